/** What the reader knows while it reads one text, and what it records for each function. */
@NullMarked
package dev.kinora.editor.formats.code.reading.state;

import org.jspecify.annotations.NullMarked;
