package dev.kinora.editor.formats.crossing;

import dev.kinora.editor.playback.trial.Trial;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Message;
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
        return new Crossing(source, withInstancesOf(source, rewritten(source.played(), engine, setsCascades)));
    }

    /** Gives the tracks that needed no change their instances back. In the others, the motions stay written out. */
    private static Document withInstancesOf(Document source, Document target) {
        Map<Long, Track> written = new HashMap<>();
        source.animations().forEach(animation -> animation.tracks().forEach(track -> written.put(track.id(), track)));
        return target.withMotions(source.motions())
                .mapAnimations(animation -> animation.mapTracks(track -> {
                    ActionSpec own = written.getOrDefault(track.id(), track).action();
                    return own.holdsInstances() && own.played().equals(track.action())
                            ? track.with(Fields.ACTION, own)
                            : track;
                }));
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
        boolean exact = target.engine().keepsZeroDuration();
        UnaryOperator<ActionSpec> rules = exact == source.engine().keepsZeroDuration()
                ? UnaryOperator.identity()
                : exact ? ToExactZero::of : FromExactZero::of;
        int frames = Trial.framesFor(source, original);
        AnimationSpec safe = CrashGuards.of(target, original.mapTracks(track -> track.mapAction(rules)), frames);
        return CrashGuards.of(target, FiringRepair.of(source, original, target, safe, frames), frames);
    }

    /** A warning for each block that still plays otherwise than in the preview, by more than a frame's shift. */
    public List<Message> warnings() {
        return source.engine() == target.engine()
                ? List.of()
                : new CrossingWarnings(source.played(), target.played()).find();
    }
}
