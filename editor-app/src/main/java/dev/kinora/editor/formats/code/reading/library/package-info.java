/** What the languages offer for numbers, texts, points and lists, and the assignments that change them. */
@NullMarked
package dev.kinora.editor.formats.code.reading.library;

import org.jspecify.annotations.NullMarked;
