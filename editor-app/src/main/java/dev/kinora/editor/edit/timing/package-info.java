/** Edits of the timing of a whole animation, built on those of the timeline. */
@NullMarked
package dev.kinora.editor.edit.timing;

import org.jspecify.annotations.NullMarked;
