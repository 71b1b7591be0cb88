/** Pictures, atlases and labels, as plain pixels and sizes. */
@NullMarked
package dev.kinora.editor.assets;

import org.jspecify.annotations.NullMarked;
