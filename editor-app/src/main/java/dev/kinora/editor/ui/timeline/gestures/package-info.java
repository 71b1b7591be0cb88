/** What the pointer does on the timeline. */
@NullMarked
package dev.kinora.editor.ui.timeline.gestures;

import org.jspecify.annotations.NullMarked;
