/** Where the timeline's rows, blocks and buttons lie in pixels, what is under a point, and what a time snaps to. */
@NullMarked
package dev.kinora.editor.edit.timeline.layout;

import org.jspecify.annotations.NullMarked;
