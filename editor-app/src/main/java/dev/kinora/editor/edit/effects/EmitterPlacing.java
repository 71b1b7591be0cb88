package dev.kinora.editor.edit.effects;

import dev.kinora.editor.edit.timeline.Insertion;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.particles.ParticleEffect;
import java.util.List;

/** Says when a new emitter starts. */
public final class EmitterPlacing {
    private EmitterPlacing() {}

    /**
     * Whether an emitter that is added on a frame, or below 0 at Rest, waits for a {@code StartParticles}. A burst always
     * does: the game then plays it with the animation, and not when it builds the screen.
     */
    public static boolean waitsForStart(ParticleEffect effect, int frame) {
        return frame >= 0 || !effect.isEndless();
    }

    /** The track that starts a new emitter on a frame. */
    public static Edit start(Timeline timeline, String node, int frame) {
        Track track = Track.of(node, ActionSpec.of(Catalog.START_PARTICLES));
        return Insertion.tracks(timeline, List.of(track), timeline.clock().timeOf(Math.max(0, frame)));
    }
}
