/** The timeline panel. */
@NullMarked
package dev.kinora.editor.ui.timeline;

import org.jspecify.annotations.NullMarked;
