package dev.kinora.scene;

import dev.kinora.draw.Pictures;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Node;
import dev.kinora.engine.ProgressTimer;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.drawing.Figure;
import dev.kinora.internal.drawing.NodeState;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.particles.ParticleBatch;
import dev.kinora.particles.ParticleSystem;
import java.util.List;
import java.util.Map;

/** A game's live node, as drawing reads it. */
record GameNode(Node node, NodeSpec spec, Matrix world) implements NodeState {
    // What stands in for the document on a node that the game made. A shape shows its picture, if it has one.
    private static final NodeSpec PLAIN = NodeSpec.of("", NodeKind.NODE);
    private static final NodeSpec SPRITE = NodeSpec.of("", NodeKind.RECT);
    private static final NodeSpec PROGRESS = NodeSpec.of("", NodeKind.PROGRESS);
    private static final NodeSpec PARTICLES = NodeSpec.of("", NodeKind.PARTICLES);

    static GameNode of(Node node, Matrix world, Map<Node, NodeSpec> specs) {
        NodeSpec standIn = node instanceof Sprite ? SPRITE : node instanceof ProgressTimer ? PROGRESS : PLAIN;
        return new GameNode(
                node, specs.getOrDefault(node, node instanceof ParticleSystem ? PARTICLES : standIn), world);
    }

    List<GameNode> children(Map<Node, NodeSpec> specs) {
        return node.getChildren().stream()
                .map(child -> of(child, world.times(child.getNodeToParentTransform()), specs))
                .toList();
    }

    @Override
    public <T> T get(Field<T> field) {
        T present = spec.descriptor().channels().read(node, field);
        return present == null ? spec.get(field) : present;
    }

    @Override
    public Vec2 size() {
        return new Vec2(node.getWidth(), node.getHeight());
    }

    @Override
    public Vec2 anchor() {
        return new Vec2(node.getAnchorX(), node.getAnchorY());
    }

    @Override
    public int z() {
        return node.getLocalZOrder();
    }

    @Override
    public int arrival() {
        return node.getOrderOfArrival();
    }

    @Override
    public boolean isShown() {
        return node.isVisible();
    }

    @Override
    public int shownOpacity() {
        return node instanceof ProgressTimer progress ? progress.getDrawnOpacity() : node.getDisplayedOpacity();
    }

    @Override
    public Rgb shownColor() {
        return node.getDisplayedColor();
    }

    @Override
    public ParticleBatch particles() {
        return node instanceof ParticleSystem emitter ? emitter.getParticles() : ParticleBatch.EMPTY;
    }

    @Override
    public <P> List<Figure<P>> figures(Pictures<P> pictures, double scale) {
        return spec.descriptor().figures(this, pictures, scale);
    }
}
