package dev.kinora.editor.playback;

import dev.kinora.editor.assets.Assets;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import java.util.Optional;

/** An animation played straight through on one manager, as a game plays it, with ticks of any length. It keeps no frames. */
public final class Playback {
    private final NodeTree nodes;
    private final Simulation performance;

    public Playback(Document document, AnimationSpec animation, Assets assets) {
        nodes = document.nodes();
        performance = new Simulation(SimulationInput.ofWhole(document, animation.tracks()), assets);
    }

    /** Plays one tick and returns the frame after it. The first gives frame 0. */
    public Pose tick(float seconds) {
        performance.tick(seconds);
        return performance.pose(nodes);
    }

    /** Whether any action is left to step. */
    public boolean isBusy() {
        return performance.isBusy();
    }

    public Optional<Runaway> runaway() {
        return performance.runaway();
    }
}
