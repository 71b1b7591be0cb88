package dev.kinora.editor.formats.conversion;

import dev.kinora.editor.playback.trial.Trial;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionSpec;
import java.util.function.UnaryOperator;

/** Rewrites one animation, whose motions are written out, for another engine. */
final class AnimationConversion {

    private final Document source;
    private final AnimationSpec original;
    private final Document target;
    private final int frames;
    private final AnimationSpec guarded;

    /** {@code target} gives the engine and the nodes. */
    AnimationConversion(Document source, AnimationSpec original, Document target) {
        this.source = source;
        this.original = original;
        this.target = target;
        frames = Trial.framesFor(source, original);
        boolean exact = target.engine().keepsZeroDuration();
        UnaryOperator<ActionSpec> rules = exact == source.engine().keepsZeroDuration()
                ? UnaryOperator.identity()
                : exact ? ToExactZero::of : FromExactZero::of;
        guarded = CrashGuards.of(target, original.mapTracks(track -> track.mapAction(rules)), frames);
    }

    /** The same tracks, safe from crashes and hangs. */
    AnimationSpec guarded() {
        return guarded;
    }

    /** Also with events that fire as in the preview, which may take further tracks. */
    AnimationSpec repaired() {
        return CrashGuards.of(target, FiringRepair.of(source, original, target, guarded, frames), frames);
    }
}
