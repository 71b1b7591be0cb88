/** The open document, its history, the selection, the playhead and the named commands. Needs no window. */
@NullMarked
package dev.kinora.editor.state;

import org.jspecify.annotations.NullMarked;
