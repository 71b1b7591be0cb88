package dev.kinora.editor.playback;

import dev.kinora.editor.assets.Assets;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import java.util.ArrayList;
import java.util.List;

/** Plays a motion on one node, apart from any document. */
public final class MotionPoses {
    private static final int MOST_FRAMES = 600;

    private MotionPoses() {}

    /** The node's pose on each frame, until the motion has ended or ten seconds have passed. */
    public static List<Pose> of(MotionSpec motion, NodeSpec node, Assets assets) {
        AnimationSpec animation = motion.asAnimationOn(node.id());
        Document scene = Document.EMPTY.withNodes(new NodeTree(List.of(node))).withAnimations(List.of(animation));
        Simulation simulation = new Simulation(
                SimulationInput.ofWhole(scene, scene.animations().get(0).tracks()), assets);
        List<Pose> poses = new ArrayList<>();
        do {
            simulation.tick(scene.stage().tick());
            poses.add(simulation.pose(scene.nodes()));
        } while (simulation.isBusy() && poses.size() < MOST_FRAMES);
        return List.copyOf(poses);
    }
}
