/** The value graph without a window: curves read from stored frames, their keys and handles, and the edits of those. */
@NullMarked
package dev.kinora.editor.edit.graph;

import org.jspecify.annotations.NullMarked;
