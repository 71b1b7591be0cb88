package dev.kinora.editor.edit.document;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A motion that is being edited in place. It is shown as an animation on one node, so that every edit of an animation
 * serves, and each edit is written back at once. That animation is kept beside the motion, which has no tracks. Its
 * parameters have the values that the instance gives them.
 *
 * @param block the id of the instance by which it was opened, or {@link Location#NO_BLOCK}
 * @param start where that instance starts, in stage seconds
 * @param outer the open motion in which that instance stands, if it is in no animation
 */
public record OpenMotion(
        MotionSpec motion,
        String node,
        AnimationSpec shown,
        long block,
        double start,
        @Nullable OpenMotion outer) {

    public static OpenMotion of(
            Document document, MotionSpec motion, String node, long block, double start, @Nullable OpenMotion outer) {
        // The brackets keep it apart from an animation of the same name.
        AnimationSpec shown = motion.asAnimationOn(node)
                .with(Fields.NAME, "(" + motion.name() + ")")
                .filterTracks(track -> !track.action().equals(ActionSpec.delay(0)));
        return new OpenMotion(motion, node, shown, block, start, outer).resolvedIn(document);
    }

    public String name() {
        return motion.name();
    }

    /** How many motions are open, one inside another. */
    public int depth() {
        return outer == null ? 1 : outer.depth() + 1;
    }

    /** The id of the outermost instance, which is a block of the document's animation, or {@link Location#NO_BLOCK}. */
    public long instance() {
        return outer == null ? block : outer.instance();
    }

    /** What plays round the open motion: the animation with a wait in place of the instance, unless that is gone. */
    public Optional<AnimationSpec> surroundingsIn(AnimationSpec animation) {
        float length =
                shown.tracks().stream().map(track -> track.action().duration()).reduce(0f, Math::max);
        long instance = instance();
        AnimationSpec without = animation.mapActions(each -> each.id() == instance ? ActionSpec.delay(length) : each);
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
                                ? resolvedIn(document)
                                : of(document, found, node, block, start, outer));
    }

    private OpenMotion resolvedIn(Document document) {
        Map<String, ParameterValue> played = new LinkedHashMap<>(motion.parameters());
        opener(document).ifPresent(opener -> played.putAll(opener.argumentsFor(motion)));
        AnimationSpec given = played.equals(shown.parameters()) ? shown : shown.withParameters(played);
        return showing(motion, document.derivedValues().resolve(given));
    }

    private OpenMotion showing(MotionSpec now, AnimationSpec animation) {
        return new OpenMotion(now, node, animation, block, start, outer);
    }

    private Optional<OpeningInstance> opener(Document document) {
        return OpeningInstance.find(document, block, outer);
    }

    /** A document in which the motion has changed, and the motion as it is open there. */
    public record Written(Document document, OpenMotion open) {}

    /**
     * Writes an edit of {@link #shown} into the motion. Its new goals follow Rest, unless the motion's goals are all
     * fixed. A changed parameter goes to where its value came from: the instance, or else the motion.
     */
    public Written write(Document document, AnimationSpec edited) {
        AnimationSpec resolved = document.derivedValues().resolve(edited);
        if (resolved.equals(shown)) {
            return new Written(document, showing(motion, resolved));
        }
        AnimationSpec tied = RestTies.of(document, motion, node) == RestTies.State.FIXED
                ? resolved
                : RestTies.tyingNewGoals(document, shown, resolved);
        Document renamed = withRenamedParameter(document, tied);
        MotionSpec before = renamed.motions().find(name()).orElseThrow();
        Map<String, ParameterValue> declared = new LinkedHashMap<>(tied.parameters());
        Map<String, ParameterValue> arguments = new LinkedHashMap<>();
        opener(renamed)
                .ifPresent(opener -> opener.argumentsFor(before).forEach((parameter, given) -> {
                    ParameterValue now = declared.get(parameter);
                    if (now != null && !now.equals(given)) {
                        arguments.put(parameter, now);
                    }
                    if (now != null && now.pair() == given.pair()) {
                        declared.put(parameter, before.parameters().get(parameter));
                    }
                }));
        Document replaced = MotionEdits.replace(renamed, name(), tied.withParameters(declared), node);
        Document changed = arguments.isEmpty()
                ? replaced
                : opener(replaced).map(opener -> opener.giving(arguments)).orElse(replaced);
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
