/** An animation while one edit changes it, and the outcome of the edit. */
@NullMarked
package dev.kinora.editor.edit.timeline.draft;

import org.jspecify.annotations.NullMarked;
