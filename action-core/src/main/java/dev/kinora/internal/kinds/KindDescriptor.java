package dev.kinora.internal.kinds;

import dev.kinora.draw.Pictures;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Node;
import dev.kinora.engine.ProgressTimer;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.drawing.Figure;
import dev.kinora.internal.drawing.NodeState;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Spec;
import java.util.List;
import java.util.function.BiConsumer;

/** All that a kind of node is: its fields and defaults, its engine node, its own state and what it draws. */
public abstract class KindDescriptor {
    private static final Vec2 MIDDLE = new Vec2(0.5f, 0.5f);
    static final Vec2 NEW_SHAPE_SIZE = new Vec2(100, 100);

    private final List<Field<?>> ownFields;
    private final NodeChannels channels;

    /** {@code ownFields} are the fields that this kind uses and some other does not. */
    KindDescriptor(List<Field<?>> ownFields, NodeChannels channels) {
        this.ownFields = ownFields;
        this.channels = channels;
    }

    /** Whether a field is one of this kind's own, or one of every node. */
    public final boolean uses(Field<?> field) {
        return ownFields.contains(field) || Kinds.ALL.stream().noneMatch(kind -> kind.ownFields.contains(field));
    }

    public final NodeChannels channels() {
        return channels;
    }

    public Vec2 defaultAnchor() {
        return MIDDLE;
    }

    /** A new node with the values that make it useful at once. {@code color} tells it from its neighbours. */
    public <S extends Spec<S>> S withStartingValues(S node, Rgb color) {
        return node;
    }

    /** Whether a node takes the size of its picture or text when the document gives none. */
    public final boolean sizesItself() {
        return ownFields.contains(NodeFields.IMAGE) || ownFields.contains(NodeFields.TEXT);
    }

    /** The size that a node has when the document gives none. */
    public Vec2 ownSize(Spec<?> node, Pictures<?> pictures) {
        return Vec2.ZERO;
    }

    public final Vec2 restSize(Spec<?> node, Pictures<?> pictures) {
        return node.has(NodeFields.SIZE) ? node.get(NodeFields.SIZE) : ownSize(node, pictures);
    }

    /** Whether a node can take an action with that need. */
    public boolean meets(ActionType.Needs needs) {
        return needs == ActionType.Needs.ANY_NODE;
    }

    /** Whether a node is a particle emitter. */
    public final boolean emits() {
        return meets(ActionType.Needs.PARTICLES);
    }

    /** Whether a node's own colour stands outside the cascade, and in cocos2d-x its opacity too. */
    public boolean keepsTintToItself() {
        return false;
    }

    /** Whether a node's own opacity stands outside the cascade in that engine. */
    public final boolean keepsOpacityToItself(EngineProfile engine) {
        return keepsTintToItself() && !engine.cascadesProgressOpacity();
    }

    /** The engine's node as the document states it, without its children. */
    public final Node build(Spec<?> spec, Pictures<?> pictures, EngineProfile engine) {
        Vec2 size = restSize(spec, pictures);
        Node node = create(spec, size, pictures);
        if (node instanceof ProgressTimer progress) {
            progress.setEngine(engine);
        }
        node.setName(spec.get(NodeFields.NAME));
        node.setContentSize(size.x(), size.y());
        set(spec.get(NodeFields.POSITION), node::setPosition);
        set(spec.get(NodeFields.ROTATION), node::setRotation);
        set(spec.get(NodeFields.SCALE), node::setScale);
        set(spec.get(NodeFields.SKEW), node::setSkew);
        set(spec.get(NodeFields.ANCHOR), node::setAnchorPoint);
        node.setLocalZOrder(spec.get(NodeFields.Z));
        node.setOpacity(spec.get(NodeFields.OPACITY));
        node.setColor(spec.get(NodeFields.COLOR));
        node.setVisible(spec.get(NodeFields.VISIBLE));
        node.setCascadeOpacityEnabled(spec.get(NodeFields.CASCADE_OPACITY));
        node.setCascadeColorEnabled(spec.get(NodeFields.CASCADE_COLOR));
        return node;
    }

    private static void set(Vec2 pair, BiConsumer<Float, Float> setter) {
        setter.accept(pair.x(), pair.y());
    }

    /** The engine's node, with the values of this kind's own fields. */
    Node create(Spec<?> spec, Vec2 size, Pictures<?> pictures) {
        return new Node();
    }

    /** Whether later ticks may change a node. The actions of one removed without cleanup stay paused for good. */
    public boolean isBusy(Node node) {
        return node.isRunning() && node.getNumberOfRunningActions() > 0;
    }

    /** False for a kind that only holds other nodes. */
    public boolean draws() {
        return true;
    }

    /** What a node draws, from the back to the front. {@code scale} is device pixels to a unit of the node. */
    public abstract <P> List<Figure<P>> figures(NodeState node, Pictures<P> pictures, double scale);
}
