/** Turns callbacks into blocks and events. */
@NullMarked
package dev.kinora.editor.formats.code.reading.callbacks;

import org.jspecify.annotations.NullMarked;
