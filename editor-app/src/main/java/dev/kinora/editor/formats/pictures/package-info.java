/** Exports that are painted: GIF, PNG frames and sprite sheets. */
@NullMarked
package dev.kinora.editor.formats.pictures;

import org.jspecify.annotations.NullMarked;
