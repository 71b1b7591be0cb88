/** Paints the timeline. */
@NullMarked
package dev.kinora.editor.ui.timeline.painting;

import org.jspecify.annotations.NullMarked;
