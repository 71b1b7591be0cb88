/** The value graph, which lies over the lanes and shares their ruler, zoom and playhead. */
@NullMarked
package dev.kinora.editor.ui.timeline.graph;

import org.jspecify.annotations.NullMarked;
