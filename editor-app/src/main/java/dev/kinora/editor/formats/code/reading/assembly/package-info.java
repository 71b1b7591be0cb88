/** Makes the document from what the functions run and set: its tracks, nodes and Rest values. */
@NullMarked
package dev.kinora.editor.formats.code.reading.assembly;

import org.jspecify.annotations.NullMarked;
