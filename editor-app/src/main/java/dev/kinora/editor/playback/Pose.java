package dev.kinora.editor.playback;

import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.drawing.ShownNode;
import dev.kinora.internal.kinds.NodeChannels;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.particles.ParticleBatch;
import dev.kinora.particles.PositionType;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Every node's values at one frame. It never changes. Nodes are given by their index in {@link #nodes()}. Lengths are
 * points, angles are degrees clockwise, and opacities run from 0 to 255.
 */
public final class Pose {
    private final NodeTree nodes;
    private final int frame;
    private final int[] slots;
    private final String[] texts;
    private final List<FiredEvent> events;
    private final PoseTints tints;

    /** By node, with their birthplaces but not yet placed by their emitter. */
    private final IntFunction<ParticleBatch> particles;

    /** Filled in when asked for. Threads that race compute the same immutable values. */
    private final @Nullable Matrix[] worlds;

    Pose(NodeTree nodes, int frame, int[] slots, String[] texts, List<FiredEvent> events) {
        this(nodes, frame, slots, texts, events, node -> ParticleBatch.EMPTY);
    }

    private Pose(
            NodeTree nodes,
            int frame,
            int[] slots,
            String[] texts,
            List<FiredEvent> events,
            IntFunction<ParticleBatch> particles) {
        this.particles = particles;
        this.nodes = nodes;
        this.frame = frame;
        this.slots = slots;
        this.texts = texts;
        this.events = events.stream().sorted(FiredEvent.ORDER).toList();
        this.worlds = new Matrix[nodes.size()];
        this.tints = new PoseTints(nodes, slots);
    }

    public NodeTree nodes() {
        return nodes;
    }

    /** The frame's number, or {@link AnimationFrames#REST}. */
    public int frame() {
        return frame;
    }

    /** What fired in this frame's tick: by node, and for each node in the order of firing. */
    public List<FiredEvent> events() {
        return events;
    }

    public Vec2 position(int node) {
        return pair(node, PoseLayout.POSITION);
    }

    public Vec2 rotation(int node) {
        return pair(node, PoseLayout.ROTATION);
    }

    public Vec2 scale(int node) {
        return pair(node, PoseLayout.SCALE);
    }

    public Vec2 skew(int node) {
        return pair(node, PoseLayout.SKEW);
    }

    public Vec2 size(int node) {
        return pair(node, PoseLayout.SIZE);
    }

    public int opacity(int node) {
        return slot(node, PoseLayout.OPACITY);
    }

    public Rgb color(int node) {
        return Rgb.of(slot(node, PoseLayout.COLOR));
    }

    /** The node's own flag. A hidden or removed ancestor hides it all the same. */
    public boolean isVisible(int node) {
        return flag(node, PoseLayout.VISIBLE);
    }

    public boolean isFlippedX(int node) {
        return own(node, NodeFields.FLIP_X);
    }

    public boolean isFlippedY(int node) {
        return own(node, NodeFields.FLIP_Y);
    }

    /** The picture shown, as the document spells it, or the empty string. */
    public String image(int node) {
        return channels(node).indexOf(NodeFields.IMAGE) < 0 ? "" : own(node, NodeFields.IMAGE);
    }

    /** The text of a label, or the empty string. */
    public String text(int node) {
        return channels(node).indexOf(NodeFields.TEXT) < 0 ? "" : own(node, NodeFields.TEXT);
    }

    public int z(int node) {
        return slot(node, PoseLayout.Z);
    }

    /** What orders siblings of equal z: it is 0 until a node's z changes, and higher for each later change. */
    public int arrival(int node) {
        return slot(node, PoseLayout.ARRIVAL);
    }

    public boolean hasValue(int node) {
        return flag(node, PoseLayout.HAS_VALUE);
    }

    /** The first number of the node's kind, such as a percent, or else the last value that an {@code ActionFloat} reported on the node. */
    public float value(int node) {
        return Float.intBitsToFloat(slot(node, PoseLayout.NUMBERS));
    }

    /** Whether the node still has its parent. The children of a removed node do. */
    public boolean isAttached(int node) {
        return flag(node, PoseLayout.ATTACHED);
    }

    /** Whether neither the node nor any ancestor has been removed. */
    public boolean isOnStage(int node) {
        return node == NodeTree.NONE || (isAttached(node) && isOnStage(nodes.parentOf(node)));
    }

    /** How many actions the manager holds for the node. */
    public int running(int node) {
        return slot(node, PoseLayout.RUNNING);
    }

    public int shownOpacity(int node) {
        return tints.shownOpacity(node);
    }

    /** What a game reads as the node's opacity: its own, but the cascaded one for an Axmol progress node. */
    public int reportedOpacity(int node) {
        return tints.reportedOpacity(node);
    }

    /** The opacity to draw with. Axmol applies that of a progress node once more than it reports. */
    public int drawnOpacity(int node) {
        return tints.drawnOpacity(node);
    }

    public Rgb shownColor(int node) {
        return Rgb.of(tints.shownTint(node));
    }

    /** Takes the node's own space, whose origin is the bottom left of its box, to its parent's. */
    public Matrix local(int node) {
        return PoseLayout.local(slots, node * PoseLayout.PER_NODE, nodes.get(node));
    }

    /** Takes the node's own space to the stage, through the ancestors that it still has. */
    public Matrix world(int node) {
        Matrix world = worlds[node];
        if (world == null) {
            world = parentWorld(node).times(local(node));
            worlds[node] = world;
        }
        return world;
    }

    /** Takes the space of the node's position to the stage. */
    public Matrix parentWorld(int node) {
        int parent = nodes.parentOf(node);
        return parent == NodeTree.NONE || !isAttached(node) ? Matrix.IDENTITY : world(parent);
    }

    /** The living particles of an emitter, where they now are. Any other node has none, nor has a removed emitter. At Rest they are a still of the effect. */
    public ParticleBatch particles(int node) {
        if (!nodes.get(node).descriptor().emits() || !isOnStage(node)) {
            return ParticleBatch.EMPTY;
        }
        PositionType type = frame < 0 ? PositionType.GROUPED : NodeFields.positionTypeOf(nodes.get(node));
        return particles.apply(node).placed(type, world(node), position(node));
    }

    /** The birthplace of the particles that an emitter makes on this frame. */
    Vec2 birthplace(int node) {
        return NodeFields.positionTypeOf(nodes.get(node)) == PositionType.FREE
                ? world(node).apply(Vec2.ZERO)
                : position(node);
    }

    /** The particles of an emitter, not yet placed by it. */
    ParticleBatch unplacedParticles(int node) {
        return particles.apply(node);
    }

    Pose withParticles(Map<Integer, ParticleBatch> byNode) {
        return withParticles(node -> byNode.getOrDefault(node, ParticleBatch.EMPTY));
    }

    Pose withParticles(IntFunction<ParticleBatch> byNode) {
        return new Pose(nodes, frame, slots, texts, events, byNode);
    }

    /** This pose where frames are counted from another one. */
    Pose countedFrom(int origin) {
        return origin == 0
                ? this
                : new Pose(
                        nodes,
                        frame - origin,
                        slots,
                        texts,
                        events.stream().map(event -> event.countedFrom(origin)).toList(),
                        particles);
    }

    /** The same frame, with its events and particles, in which nodes have other values. */
    Pose withValues(int[] otherSlots, String[] otherTexts) {
        return new Pose(nodes, frame, otherSlots, otherTexts, events, particles);
    }

    /** The present value of one of {@link NodeFields}. One that no action changes reads as the document states it. */
    public <T> T get(int node, Field<T> field) {
        int pairSlot = 2 * PoseLayout.PAIRS.indexOf(field);
        if (pairSlot >= 0) {
            return field.cast(pair(node, pairSlot));
        } else if (field.equals(NodeFields.VISIBLE)) {
            return field.cast(isVisible(node));
        } else if (field.equals(NodeFields.OPACITY)) {
            return field.cast(opacity(node));
        } else if (field.equals(NodeFields.COLOR)) {
            return field.cast(color(node));
        } else if (field.equals(NodeFields.Z)) {
            return field.cast(z(node));
        }
        return own(node, field);
    }

    /** The present value of a channel of the node's kind. Any other field reads as the document states it. */
    <T> T own(int node, Field<T> field) {
        NodeChannels channels = channels(node);
        int index = channels.indexOf(field);
        if (index < 0) {
            return nodes.get(node).get(field);
        }
        return switch (field.kind()) {
            case BOOLEAN -> field.cast(flag(node, PoseLayout.FIRST_OWN_FLAG << index));
            case NUMBER -> field.cast(Float.intBitsToFloat(slot(node, PoseLayout.NUMBERS + index)));
            default -> field.cast(texts[node * PoseLayout.TEXTS_PER_NODE + index]);
        };
    }

    /** The nodes that show, from the back to the front. {@code view} takes the stage to a surface. */
    public List<ShownNode<PosedNode>> inDrawOrder(Matrix view) {
        return PosedNode.inDrawOrder(this, view);
    }

    int[] copyOfSlots() {
        return slots.clone();
    }

    String[] copyOfTexts() {
        return texts.clone();
    }

    /** A number that changes on each frame on which an emitter is started or stopped. */
    int cues(int node) {
        return flags(node) & (PoseLayout.STARTS | PoseLayout.STOPS);
    }

    int flags(int node) {
        return slot(node, PoseLayout.FLAGS);
    }

    private int slot(int node, int slot) {
        return slots[node * PoseLayout.PER_NODE + slot];
    }

    private Vec2 pair(int node, int slot) {
        return PoseLayout.pair(slot(node, slot), slot(node, slot + 1));
    }

    private boolean flag(int node, int bit) {
        return (slot(node, PoseLayout.FLAGS) & bit) != 0;
    }

    NodeChannels channels(int node) {
        return nodes.get(node).descriptor().channels();
    }
}
