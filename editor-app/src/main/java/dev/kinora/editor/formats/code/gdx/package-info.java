/** Prints Java for libGDX. */
@NullMarked
package dev.kinora.editor.formats.code.gdx;

import org.jspecify.annotations.NullMarked;
