package dev.kinora.editor.edit.timing;

import dev.kinora.editor.edit.keying.KeyActions;
import dev.kinora.editor.edit.timeline.Insertion;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;

/** Played backwards, an {@code Animate} stops on its first picture. The one that showed before it takes a block of its own. */
final class EarlierPictures {

    private EarlierPictures() {}

    /**
     * @param played the frames of the original
     * @param length the time of the original at which the reversed copy starts
     */
    static Timeline addedTo(Timeline reversed, Timeline original, AnimationFrames played, double length) {
        double oneFrame = Times.ofFrame(1, original.fps());
        Timeline copy = reversed;
        for (Item item : original.items()) {
            int node = original.document().nodes().indexOf(item.node());
            if (node < 0 || !replacesStillPicture(original, item, item.start() - oneFrame)) {
                continue;
            }
            Object earlier = played.poseWithoutParticles(Times.frameReaching(item.start(), original.fps()) - 1)
                    .get(node, Property.PICTURE.field());
            if (!earlier.equals("")
                    && !earlier.equals(item.core().get(Fields.FRAMES).get(0).image())) {
                ActionSpec key = KeyActions.setting(Property.PICTURE, earlier, oneFrame);
                Edit added = Insertion.drop(copy, new Destination.OnNode(item.node()), key, length - item.start());
                copy = added instanceof Edit.Done done ? copy.next(done.animation()) : copy;
            }
        }
        return copy;
    }

    /** Whether an item changes a picture for good, and nothing else changes it from {@code before} until then. */
    private static boolean replacesStillPicture(Timeline timeline, Item item, double before) {
        ActionSpec core = item.core();
        return core.is(Catalog.ANIMATE)
                && !core.get(Fields.FRAMES).isEmpty()
                && !core.get(Fields.RESTORE)
                && !item.container().isWarped()
                && !Times.before(before, 0)
                && timeline.writers(item.node(), Property.PICTURE).stream()
                        .noneMatch(other ->
                                Times.before(other.start(), item.start()) && Times.before(before, other.end()));
    }
}
