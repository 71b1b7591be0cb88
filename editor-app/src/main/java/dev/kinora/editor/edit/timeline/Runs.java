package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.recording.Effort;
import dev.kinora.editor.recording.Rehearsal;
import dev.kinora.internal.spec.ActionSpec;
import java.util.function.Supplier;

/** What the engine makes of a timeline, for the edits that depend on it. */
final class Runs {
    private final Timeline timeline;
    private final Rehearsal rehearsal;

    Runs(Timeline timeline, Assets assets) {
        this.timeline = timeline;
        this.rehearsal = new Rehearsal(
                timeline.document(),
                assets,
                tracks -> Timeline.of(timeline.document(), timeline.animation().withTracks(tracks))
                        .length());
    }

    /** An edit that plays the animation, or a refusal if all its playing together would freeze the window. */
    static Edit bounded(Supplier<Edit> edit) {
        return Effort.tolerably(edit).orElseGet(() -> Edit.Refused.because("too-long-to-play"));
    }

    /** The value that a block's property has when the block first starts. */
    Amount startOf(ActionSpec block) {
        Item item = timeline.item(block.id()).orElseThrow();
        return Amount.of(rehearsal.valueAtStart(
                timeline.animation(),
                item.id(),
                item.node(),
                PropertyFields.of(item.property().orElseThrow())));
    }

    /** The edit if it keeps the motion, and else a refusal. */
    Edit ifSameMotion(Edit edit, String refusal, String... arguments) {
        return edit instanceof Edit.Done done && !rehearsal.isSameMotion(timeline.animation(), done.animation())
                ? Edit.Refused.because(refusal, arguments)
                : edit;
    }
}
