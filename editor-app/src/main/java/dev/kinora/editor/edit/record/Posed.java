package dev.kinora.editor.edit.record;

import dev.kinora.internal.document.AnimationSpec;
import java.util.List;

/**
 * What comes of a change of pose in time.
 *
 * @param blocks the items that took the values
 * @param trial the values that no item took
 * @param frame where the playhead must be to show the change
 */
public record Posed(AnimationSpec animation, List<Long> blocks, List<PoseValue<?>> trial, int frame) {
    public Posed {
        blocks = List.copyOf(blocks);
        trial = List.copyOf(trial);
    }
}
