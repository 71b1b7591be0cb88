package dev.kinora.editor.ui.stage.painting;

import dev.kinora.draw.Surface;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.edit.stage.OnionSkin;
import dev.kinora.editor.paint.ScenePainter;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.state.AnimationLength;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.internal.document.NodeTree;
import java.util.BitSet;
import java.util.List;

/** The onion skin: the selected nodes and their descendants as they are on other frames, red before and green after. */
final class OnionSkinPainter {
    private static final Rgb BEFORE = Rgb.of(0xff5252);
    private static final Rgb AFTER = Rgb.of(0x3ddc84);
    private static final double NEAREST_ALPHA = 0.5;
    private static final double FARTHEST_ALPHA = 0.18;

    private final StageView view;
    private final BitSet nodes = new BitSet();

    OnionSkinPainter(StageView view) {
        this.view = view;
        NodeTree tree = view.pose().nodes();
        if (view.options().onion.get()) {
            view.selected().stream().map(tree::indexOf).forEach(node -> nodes.set(node, tree.subtreeEnd(node)));
        }
    }

    boolean shows(int node) {
        return nodes.get(node);
    }

    void paint(ScenePainter painter, Matrix toSurface, Surface<Picture> surface) {
        if (nodes.isEmpty()) {
            return;
        }
        EditorState state = view.state();

        Pose now = view.pose();
        OnionSkin skin = view.options().onionSkin();
        int last = state.preview().length().map(AnimationLength::limit).orElse(now.frame());
        List<OnionSkin.Ghost> ghosts =
                skin.ghosts(now.frame(), last, state.editing().timeline(), this::moves);
        List<Pose> poses =
                view.poses(ghosts.stream().map(OnionSkin.Ghost::frame).toList());
        for (int index = 0; index < poses.size(); index++) {
            OnionSkin.Ghost ghost = ghosts.get(index);
            Pose then = poses.get(index);
            double age = (Math.abs(ghost.step()) - 1.0) / Math.max(1, skin.count() - 1);
            painter.paintGhost(
                    then,
                    node -> shows(node) && differs(then, now, node),
                    ghost.step() < 0 ? BEFORE : AFTER,
                    NEAREST_ALPHA + (FARTHEST_ALPHA - NEAREST_ALPHA) * age,
                    toSurface,
                    surface);
        }
    }

    /** Whether the blocks of a node show in the ghosts: it is one of them, or carries one. */
    private boolean moves(String id) {
        NodeTree tree = view.pose().nodes();
        int node = tree.indexOf(id);
        return node != NodeTree.NONE && !nodes.get(node, tree.subtreeEnd(node)).isEmpty();
    }

    /** A ghost right under its node would only discolour it. */
    private static boolean differs(Pose then, Pose now, int node) {
        return !now.isOnStage(node)
                || !then.world(node).equals(now.world(node))
                || !then.image(node).equals(now.image(node));
    }
}
