package dev.kinora.editor.formats.crossing;

import dev.kinora.editor.playback.trial.Trial;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A document, and what an export writes in its place for some engine.
 *
 * @param target has that engine. Its blocks keep their ids, which a block that is written several times gives to each copy
 */
public record Crossing(Document source, Document target) {
    /** {@code setsCascades} is whether the export, and not the game, decides which nodes cascade. */
    public static Crossing of(Document source, EngineProfile engine, boolean setsCascades) {
        if (engine == source.engine()) {
            return new Crossing(source, source);
        }
        Document written = rewritten(source.played(), engine, setsCascades);
        return new Crossing(source, withInstancesOf(source, withMotionsFor(engine, source), written));
    }

    /** A game may run a motion by itself, so one that would go wrong alone is rewritten too. */
    private static Document withMotionsFor(EngineProfile engine, Document source) {
        Document played = source.played();
        Document empty = played.withEngine(engine).withAnimations(List.of());
        Document changed = source;
        for (MotionSpec motion : source.motions().innermostFirst()) {
            AnimationSpec alone = source.alone(motion).played();
            AnimationSpec safe = rewritten(played, alone, empty);
            // A motion is one action, so it cannot take a repair that needs a further track.
            ActionSpec wanted = (safe.tracks().size() == 1 ? safe : guarded(played, alone, empty))
                    .tracks()
                    .get(0)
                    .action();
            if (!wanted.equals(changed.alone(motion).played().tracks().get(0).action())) {
                changed = changed.withMotions(changed.motions()
                        .map(each -> each.name().equals(motion.name())
                                ? each.mapAction(unused -> wanted.withFreshIds())
                                : each));
            }
        }
        return changed;
    }

    /** Gives tracks their instances back where those play rightly. In the others, the motions stay written out. */
    private static Document withInstancesOf(Document source, Document withNewMotions, Document target) {
        Map<Long, Track> before = tracksOf(source);
        Map<Long, Track> after = tracksOf(withNewMotions);
        return target.withMotions(withNewMotions.motions())
                .mapAnimations(animation -> animation.mapTracks(track -> {
                    ActionSpec own = after.getOrDefault(track.id(), track).action();
                    ActionSpec wanted = track.action();
                    // A motion whose parameter could be 0 has only had that duration raised by a millionth of a second.
                    boolean neededNoChange = before.getOrDefault(track.id(), track)
                            .action()
                            .played()
                            .equals(wanted);
                    return own.holdsInstances()
                                    && (own.played().equals(wanted)
                                            || (neededNoChange
                                                    && typesOf(own.played()).equals(typesOf(wanted))))
                            ? track.with(Fields.ACTION, own)
                            : track;
                }));
    }

    private static Map<Long, Track> tracksOf(Document document) {
        Map<Long, Track> tracks = new HashMap<>();
        document.animations().forEach(animation -> animation.tracks().forEach(track -> tracks.put(track.id(), track)));
        return tracks;
    }

    private static List<ActionType> typesOf(ActionSpec action) {
        List<ActionType> types = new ArrayList<>();
        action.forEach(part -> types.add(part.type()));
        return types;
    }

    private static Document rewritten(Document source, EngineProfile engine, boolean setsCascades) {
        EngineProfile own = source.engine();
        Document target = source.withEngine(engine);
        if (engine.cascadesProgressOpacity() && setsCascades) {
            target = ProgressCascade.cut(target);
        }
        Document empty = target.withAnimations(List.of());
        target = target.mapAnimations(animation -> rewritten(source, animation, empty));
        return own.cascadesProgressOpacity() ? ProgressCascade.copied(target) : target;
    }

    private static AnimationSpec rewritten(Document source, AnimationSpec original, Document target) {
        int frames = Trial.framesFor(source, original);
        AnimationSpec safe = guarded(source, original, target);
        return CrashGuards.of(target, FiringRepair.of(source, original, target, safe, frames), frames);
    }

    private static AnimationSpec guarded(Document source, AnimationSpec original, Document target) {
        boolean exact = target.engine().keepsZeroDuration();
        UnaryOperator<ActionSpec> rules = exact == source.engine().keepsZeroDuration()
                ? UnaryOperator.identity()
                : exact ? ToExactZero::of : FromExactZero::of;
        return CrashGuards.of(
                target, original.mapTracks(track -> track.mapAction(rules)), Trial.framesFor(source, original));
    }

    /** A warning for each block that still plays otherwise than in the preview, by more than a frame's shift. */
    public List<Message> warnings() {
        return source.engine() == target.engine()
                ? List.of()
                : new CrossingWarnings(source.played(), target.played()).find();
    }
}
