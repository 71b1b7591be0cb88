package dev.kinora.scene;

import dev.kinora.Animator;
import dev.kinora.draw.DrawItem;
import dev.kinora.draw.Pictures;
import dev.kinora.draw.Surface;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Node;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.drawing.ScaledPictures;
import dev.kinora.internal.drawing.ShownNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;

/**
 * The nodes of a document, alive in a game. The {@linkplain dev.kinora.scene package's description} has an example.
 *
 * <p>The game may change, move and remove the nodes, and add its own: whatever lies below the root is drawn. Use a scene
 * from the thread that ticks it.
 *
 * @param <P> the game's type of picture
 */
public final class DocumentScene<P> {
    private final SceneFile file;
    private final Pictures<P> pictures;
    private final Node root = new Node();
    private final Map<String, Node> nodesById = new HashMap<>();
    private final Animator animator;

    /** Weak, so that copies which the game has dropped can go. */
    private final Map<Node, NodeSpec> specs = new WeakHashMap<>();

    /** Builds the nodes as the document states them, below a new root. */
    public DocumentScene(SceneFile file, Pictures<P> pictures) {
        this.file = Objects.requireNonNull(file, "file");
        this.pictures = new ScaledPictures<>(Objects.requireNonNull(pictures, "pictures"), file.getContentScale());
        file.nodes().roots().forEach(spec -> root.addChild(build(spec)));
        specs.forEach((node, spec) -> nodesById.put(spec.id(), node));
        animator = new Animator(file.getActions()).setPictures(this.pictures::frame);
        file.getActions().getTargets().keySet().forEach(id -> animator.bind(id, getNode(id)));
    }

    private Node build(NodeSpec spec) {
        Node node = spec.descriptor().build(spec, pictures);
        specs.put(node, spec);
        spec.children().forEach(child -> node.addChild(build(child)));
        return node;
    }

    /** Returns the parent of the document's top nodes. Animations run while it is below a director's scene. */
    public Node getRoot() {
        return root;
    }

    /**
     * Returns the node that was built for an id, wherever it has gone since.
     *
     * @throws IllegalArgumentException if the document has no such node
     */
    public Node getNode(String id) {
        return Objects.requireNonNull(nodesById.get(specOf(id).id()));
    }

    /**
     * Builds a node and its subtree once more, as the document states them, for the game to add anywhere below the root.
     * {@link Animator#bind} makes animations play on it.
     *
     * @throws IllegalArgumentException if the document has no such node
     */
    public Node createCopy(String id) {
        return build(specOf(id));
    }

    private NodeSpec specOf(String id) {
        return file.nodes()
                .find(id)
                .orElseThrow(() -> new IllegalArgumentException(file + " has no node \"" + id + "\""));
    }

    /** Returns the animator that plays the document's animations on these nodes. */
    public Animator getAnimator() {
        return animator;
    }

    /**
     * Returns what the nodes show at present, from the back to the front.
     *
     * @param view takes the stage to the surface: {@link Matrix#IDENTITY} for one with y up, or {@link Matrix#yDown}
     * @param pixelScale device pixels to a unit of the surface, for sharp labels
     */
    public List<DrawItem<P>> getDrawList(Matrix view, double pixelScale) {
        List<DrawItem<P>> items = new ArrayList<>();
        GameNode top = GameNode.of(root, root.getNodeToWorldTransform(), specs);
        for (ShownNode<GameNode> shown : ShownNode.inDrawOrder(List.of(top), node -> node.children(specs), view)) {
            shown.draw(pictures, pixelScale, items::add);
        }
        return items;
    }

    /** Paints the {@linkplain #getDrawList draw list} on a surface. */
    public void paint(Surface<P> surface, Matrix view) {
        surface.drawAll(getDrawList(view, surface.pixelScale()));
    }
}
