package dev.kinora.editor.playback;

import dev.kinora.editor.assets.Assets;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Plays a motion on one node, apart from any document. */
public final class MotionPoses {
    private static final int MOST_FRAMES = 600;

    private MotionPoses() {}

    /**
     * The node's pose on each frame, until the motion has ended or ten seconds have passed. Any other nodes that it or
     * the motions that it uses name are bare ones, after the first.
     */
    public static List<Pose> of(MotionSpec motion, List<MotionSpec> used, NodeSpec node, Assets assets) {
        Document scene = Document.EMPTY
                .withNodes(new NodeTree(List.of(node)))
                .withMotions(used)
                .withAnimations(List.of(motion.asAnimationOn(node.id())));
        Stream<NodeSpec> others = ActionExport.targetsOf(scene.animations().get(0)).stream()
                .filter(id -> !id.equals(node.id()))
                .map(id -> NodeSpec.of(id, NodeKind.NODE));
        return play(
                scene.withNodes(
                        new NodeTree(Stream.concat(Stream.of(node), others).toList())),
                assets);
    }

    private static List<Pose> play(Document scene, Assets assets) {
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
