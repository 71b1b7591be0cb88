package dev.kinora.editor.ui.timeline.view;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.lanes.Burst;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.state.AsyncQuery;
import dev.kinora.editor.state.EditorState;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.particles.ParticleEffect;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The bursts of the emitters as the preview plays them. Until a heavy effect has been played, they are those found last. */
final class PlayedBursts {
    /** Bursts are found this much at a time, so that panning and playing seldom ask again. */
    private static final double STEP_SECONDS = 20;

    private static final double MAX_SECONDS = 600;

    private final EditorState state;
    private final AsyncQuery<Map<String, List<Burst>>> query;
    private Map<String, List<Burst>> latest = Map.of();

    PlayedBursts(EditorState state) {
        this.state = state;
        query = state.preview().question();
        state.opened().listen(() -> latest = Map.of());
    }

    Map<String, List<Burst>> upTo(double seconds) {
        Timeline timeline = state.editing().timeline();
        AnimationFrames frames = state.preview().frames();
        Assets assets = state.preview().assets();
        int last = (int) (timeline.fps()
                * Math.min(MAX_SECONDS, Math.ceil(Math.max(1, seconds) / STEP_SECONDS) * STEP_SECONDS));
        latest = query.ask(List.of(frames, last), work -> find(timeline, frames.within(work), assets, last))
                .orElse(latest);
        return latest;
    }

    private static Map<String, List<Burst>> find(Timeline timeline, AnimationFrames frames, Assets assets, int last) {
        Map<String, List<Burst>> bursts = new HashMap<>();
        NodeTree nodes = frames.document().nodes();
        for (int index = 0; index < nodes.size(); index++) {
            NodeSpec node = nodes.get(index);
            if (node.descriptor().emits()) {
                ParticleEffect effect = assets.effect(node.get(NodeFields.EFFECT));
                bursts.put(node.id(), Burst.allOf(timeline, node.id(), effect, frames.emitterSpans(index, last)));
            }
        }
        return bursts;
    }
}
