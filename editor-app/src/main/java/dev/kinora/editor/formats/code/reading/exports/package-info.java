/** Reads Kinora's own exported code back, by the names of its helpers. */
@NullMarked
package dev.kinora.editor.formats.code.reading.exports;

import org.jspecify.annotations.NullMarked;
