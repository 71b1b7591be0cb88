/** What the timeline shows and where it is scrolled to. */
@NullMarked
package dev.kinora.editor.ui.timeline.view;

import org.jspecify.annotations.NullMarked;
