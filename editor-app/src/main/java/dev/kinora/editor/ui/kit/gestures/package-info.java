/** How a press of the pointer becomes a click or a drag, for the stage and the timeline alike. */
@NullMarked
package dev.kinora.editor.ui.kit.gestures;

import org.jspecify.annotations.NullMarked;
