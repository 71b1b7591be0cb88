package dev.kinora.scene;

import dev.kinora.Animator;
import dev.kinora.FileWatch;
import dev.kinora.draw.DrawItem;
import dev.kinora.draw.Pictures;
import dev.kinora.draw.Surface;
import dev.kinora.engine.Director;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.drawing.Polygon;
import dev.kinora.internal.drawing.ScaledPictures;
import dev.kinora.internal.drawing.ShownNode;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.particles.ParticleSystem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The nodes of a document, alive in a game. The {@linkplain dev.kinora.scene package's description} has an example.
 *
 * <p>The game may change, move and remove the nodes, and add its own: whatever lies below the root is drawn. Use a scene
 * from the thread that ticks it.
 *
 * @param <P> the game's type of picture
 */
public final class DocumentScene<P> {
    private final Pictures<P> art;
    private final SceneNodes nodes;
    private final Animator animator;
    private SceneFile file;
    private Pictures<P> pictures;

    /**
     * Builds the nodes as the document states them.
     *
     * @throws IllegalArgumentException if a particle effect is broken, or there are too many particles
     */
    public DocumentScene(SceneFile file, Pictures<P> pictures) {
        this.file = Objects.requireNonNull(file, "file");
        art = Objects.requireNonNull(pictures, "pictures");
        this.pictures = new ScaledPictures<>(art, file.getContentScale());
        nodes = new SceneNodes(file.nodes(), this.pictures, file.getActions().getEngine());
        animator = new Animator(file.getActions()).setPictures(name -> this.pictures.frame(name));
        file.getActions().getTargets().keySet().forEach(id -> animator.bind(id, nodes.get(id)));
        animator.onReset(this::rewindEmitters);
    }

    private void rewindEmitters() {
        file.uncuedEmitters().forEach(spec -> emitterOf(spec).rewind(spec.get(NodeFields.EMITTING)));
    }

    private ParticleSystem emitterOf(NodeSpec spec) {
        return (ParticleSystem) nodes.get(spec.id());
    }

    /** Same as {@link #getLength(String, Map)}, with every parameter at the value that the file declares. */
    public float getLength(String animation) {
        return getLength(animation, Map.of());
    }

    /**
     * Returns an animation's length as the editor has it: the seconds from frame 0 until its actions have ended and the
     * last particle of the document's emitters has died, or infinity. With emitters, that is found by playing a copy of
     * the scene from Rest.
     *
     * @param parameters as for {@link Animator#play(String, Map)}
     */
    public float getLength(String animation, Map<String, ?> parameters) {
        float actions = file.getActions().getAnimation(animation).getLength(parameters);
        List<NodeSpec> emitters = SceneEmitters.of(file.nodes());
        if (emitters.isEmpty() || Float.isInfinite(actions)) {
            return actions;
        }
        DocumentScene<P> trial = new DocumentScene<>(file, art);
        Director director = new Director();
        director.getScene().addChild(trial.getRoot());
        return SceneEmitters.lengthOf(
                trial.animator.play(animation, parameters),
                emitters.stream().map(trial::emitterOf).toList(),
                director,
                file.tick());
    }

    /**
     * Returns the node that the document marks as its root, or else a plain parent of its top nodes. Animations run while
     * it is below a director's scene.
     */
    public Node getRoot() {
        return nodes.root();
    }

    /** Returns the document that the scene now shows. */
    public SceneFile getFile() {
        return file;
    }

    /**
     * Takes over a later version of the document. Nodes come, go and move with it, and take those values that differ from
     * the last version. A node stays the same object unless its kind, or a progress node's picture, has changed. Plays
     * that are running go on. If a picture cannot be loaded, this throws and changes nothing.
     */
    public void setFile(SceneFile saved) {
        Pictures<P> scaled = new ScaledPictures<>(art, saved.getContentScale());
        saved.getActions().getPictureNames().forEach(scaled::frame);
        Map<String, Node> earlier = nodes.byId();
        nodes.update(saved.nodes(), scaled, saved.getActions().getEngine());
        animator.setFile(saved.getActions());
        for (String id : saved.getActions().getTargets().keySet()) {
            if (nodes.get(id) != earlier.get(id)
                    || !file.getActions().getTargets().containsKey(id)) {
                animator.bind(id, nodes.get(id));
            }
        }
        file = saved;
        pictures = scaled;
    }

    /**
     * {@linkplain #setFile Takes over} a document whenever it is saved with changes.
     *
     * @param director the one in whose ticks the file is read
     * @param onReload called after each change, and will usually {@link Animator#reset} and play again
     */
    public FileWatch watch(Path path, Director director, Runnable onReload) {
        return new FileWatch(
                path,
                director,
                content -> {
                    SceneFile saved = SceneFile.read(content, path.toString());
                    boolean changed = !saved.showsTheSameAs(file);
                    if (changed) {
                        setFile(saved);
                    }
                    return changed;
                },
                onReload);
    }

    /**
     * Returns the node that was built for an id, wherever it has gone since.
     *
     * @throws IllegalArgumentException if the document has no such node
     */
    public Node getNode(String id) {
        return nodes.get(specOf(id).id());
    }

    /**
     * Builds a node and its subtree once more, as the document states them, for the game to add anywhere below the root.
     * {@link Animator#bind} makes animations play on it.
     *
     * @throws IllegalArgumentException if the document has no such node
     */
    public Node createCopy(String id) {
        return nodes.copy(specOf(id));
    }

    /**
     * Gives a label, or a copy of one, another text, which it keeps when the document is reloaded.
     *
     * @throws IllegalArgumentException if the node is no label of this scene
     */
    public void setText(Node label, String text) {
        nodes.setText(label, Objects.requireNonNull(text, "text"));
    }

    /** Returns whether a point of the stage, such as a click, lies in the box of a node that is shown. */
    public boolean isHit(Node node, Vec2 point) {
        boolean inScene = false;
        for (Node above = node; above != null; above = above.getParent()) {
            if (!above.isVisible()) {
                return false;
            }
            inScene |= above == getRoot();
        }
        Matrix box = node.getNodeToWorldTransform().times(Matrix.scaling(node.getWidth(), node.getHeight()));
        return inScene && Polygon.UNIT_SQUARE.mapped(box).contains(point);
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
        Map<Node, NodeSpec> specs = nodes.specs();
        Node root = nodes.root();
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
