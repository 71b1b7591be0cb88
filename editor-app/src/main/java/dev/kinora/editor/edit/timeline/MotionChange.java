package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.internal.document.Motions;

/** An edit of the timeline, with the motions that the document is to have after it. */
public record MotionChange(Motions motions, Edit edit) {}
