/** Follows code as if running it, and hands each call to the package that knows it. */
@NullMarked
package dev.kinora.editor.formats.code.reading.evaluation;

import org.jspecify.annotations.NullMarked;
