package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.internal.document.AnimationSpec;
import java.util.List;
import java.util.Optional;

/**
 * The result of changing a pose at the playhead.
 *
 * @param blocks the items that took the values
 * @param trial the values that no item took
 * @param frame where the playhead must be to show the change
 * @param refusal why Record left a value as a trial
 */
public record PoseEditResult(
        AnimationSpec animation,
        List<Long> blocks,
        List<PoseValue<?>> trial,
        int frame,
        Optional<Edit.Refused> refusal) {}
