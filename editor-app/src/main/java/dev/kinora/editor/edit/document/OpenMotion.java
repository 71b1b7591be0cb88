package dev.kinora.editor.edit.document;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A motion that is being edited in place. It is shown as an animation on one node, so that every edit of an animation
 * serves, and each edit is written back at once. That animation is kept beside the motion, which has no tracks.
 *
 * @param instance the id of the block in the document's animation by which it was opened, or {@link Location#NO_BLOCK}
 * @param start where that instance starts, in stage seconds
 * @param outer the open motion from inside which this one was opened
 */
public record OpenMotion(
        MotionSpec motion,
        String node,
        AnimationSpec shown,
        long instance,
        double start,
        @Nullable OpenMotion outer) {

    public static OpenMotion of(
            Document document,
            MotionSpec motion,
            String node,
            long instance,
            double start,
            @Nullable OpenMotion outer) {
        // The brackets keep it apart from an animation of the same name.
        AnimationSpec shown = motion.asAnimationOn(node)
                .with(Fields.NAME, "(" + motion.name() + ")")
                .filterTracks(track -> !track.action().equals(ActionSpec.delay(0)));
        return new OpenMotion(motion, node, document.derivedValues().resolve(shown), instance, start, outer);
    }

    public String name() {
        return motion.name();
    }

    /** What plays round the open motion: the animation with a wait in place of the instance, unless that is gone. */
    public Optional<AnimationSpec> surroundingsIn(AnimationSpec animation) {
        float length =
                shown.tracks().stream().map(track -> track.action().duration()).reduce(0f, Math::max);
        AnimationSpec without =
                animation.mapActions(block -> block.id() == instance ? ActionSpec.delay(length) : block);
        return Optional.of(without).filter(changed -> !changed.equals(animation));
    }

    /** This in another state of the document, unless the motion or the node is gone. It follows a renaming. */
    @SuppressWarnings("ReferenceEquality")
    public Optional<OpenMotion> in(Document document) {
        return document.motions()
                .find(name())
                .or(() -> document.motions().all().stream()
                        .filter(other -> other.action().id() == motion.action().id())
                        .findFirst())
                .filter(found -> document.hasTarget(node))
                .map(found ->
                        found == motion && shown.tracks().stream().allMatch(track -> document.hasTarget(track.target()))
                                ? showing(motion, document.derivedValues().resolve(shown))
                                : of(document, found, node, instance, start, outer));
    }

    private OpenMotion showing(MotionSpec now, AnimationSpec animation) {
        return new OpenMotion(now, node, animation, instance, start, outer);
    }

    /** A document in which the motion has changed, and the motion as it is open there. */
    public record Written(Document document, OpenMotion open) {}

    /** Writes an edit of {@link #shown} into the motion. Its new goals follow Rest, unless the motion's goals are all fixed. */
    public Written write(Document document, AnimationSpec edited) {
        AnimationSpec resolved = document.derivedValues().resolve(edited);
        if (resolved.equals(shown)) {
            return new Written(document, showing(motion, resolved));
        }
        AnimationSpec tied = RestTies.of(document, motion, node) == RestTies.State.FIXED
                ? resolved
                : RestTies.tyingNewGoals(document, shown, resolved);
        Document changed = MotionEdits.replace(withRenamedParameter(document, tied), name(), tied, node);
        return new Written(changed, showing(changed.motions().find(name()).orElseThrow(), tied));
    }

    /** A parameter that has another name in the same place was renamed, and the instances keep their arguments for it. */
    private Document withRenamedParameter(Document document, AnimationSpec edited) {
        List<String> before = List.copyOf(shown.parameters().keySet());
        List<String> after = List.copyOf(edited.parameters().keySet());
        for (int i = 0; before.size() == after.size() && i < before.size(); i++) {
            if (!after.contains(before.get(i)) && !before.contains(after.get(i))) {
                return MotionEdits.renameParameter(document, name(), before.get(i), after.get(i));
            }
        }
        return document;
    }
}
