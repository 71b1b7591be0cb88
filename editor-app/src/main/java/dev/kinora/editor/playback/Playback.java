package dev.kinora.editor.playback;

import dev.kinora.editor.assets.Assets;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import java.util.Optional;

/** An animation played straight through on one manager, as a game plays it, with ticks of any length. It keeps no frames. */
public final class Playback {
    private final NodeTree nodes;
    private final Simulation simulation;

    public Playback(Document document, AnimationSpec animation, Assets assets) {
        nodes = document.nodes();
        simulation = new Simulation(SimulationInput.ofWhole(document, animation.tracks()), assets);
    }

    /** Plays one tick and returns the frame after it. The first gives frame 0. */
    public Pose tick(float seconds) {
        simulation.tick(seconds);
        return simulation.pose(nodes);
    }

    /** Whether any action is left to step. */
    public boolean isBusy() {
        return simulation.isBusy();
    }

    public Optional<Runaway> runaway() {
        return simulation.runaway();
    }
}
