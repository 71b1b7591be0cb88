/** The particle effects that Kinora offers to start from, and the textures that it draws for them. */
@NullMarked
package dev.kinora.editor.assets.starters;

import org.jspecify.annotations.NullMarked;
