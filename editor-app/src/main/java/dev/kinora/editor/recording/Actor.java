package dev.kinora.editor.recording;

import dev.kinora.editor.assets.Assets;
import dev.kinora.engine.Node;
import dev.kinora.engine.ProgressTimer;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import java.util.function.BiConsumer;

/** A document's node alive in the engine. */
final class Actor {
    private final Node node;

    /** The node whose shown tint is the one that cascades from here. A progress node shows another, so it gets a child. */
    private final Node tintProbe;

    /** The flags that no action changes. */
    private final int fixedFlags;

    private boolean reported;
    private float value;

    Actor(NodeSpec spec, Assets assets) {
        Vec2 size = spec.has(NodeFields.SIZE) ? spec.get(NodeFields.SIZE) : assets.ownSize(spec);
        node = create(spec, size, assets);
        node.setContentSize(size.x(), size.y());
        set(spec.get(NodeFields.POSITION), node::setPosition);
        set(spec.get(NodeFields.ROTATION), node::setRotation);
        set(spec.get(NodeFields.SCALE), node::setScale);
        set(spec.get(NodeFields.SKEW), node::setSkew);
        set(spec.get(NodeFields.ANCHOR), node::setAnchorPoint);
        node.setOpacity(spec.get(NodeFields.OPACITY));
        node.setColor(spec.get(NodeFields.COLOR));
        node.setVisible(spec.get(NodeFields.VISIBLE));
        node.setCascadeOpacityEnabled(spec.get(NodeFields.CASCADE_OPACITY));
        node.setCascadeColorEnabled(spec.get(NodeFields.CASCADE_COLOR));
        int flips = 0;
        if (node instanceof Sprite sprite) {
            sprite.setFlippedX(spec.get(NodeFields.FLIP_X));
            sprite.setFlippedY(spec.get(NodeFields.FLIP_Y));
        } else {
            flips = bit(spec.get(NodeFields.FLIP_X), Slots.FLIP_X) | bit(spec.get(NodeFields.FLIP_Y), Slots.FLIP_Y);
        }
        fixedFlags = flips
                | bit(node.isCascadeOpacityEnabled(), Slots.CASCADES_OPACITY)
                | bit(node.isCascadeColorEnabled(), Slots.CASCADES_COLOR);
        if (node instanceof ProgressTimer progress) {
            progress.setPercentage(spec.get(NodeFields.PERCENT));
            tintProbe = new Node();
            node.addChild(tintProbe);
        } else {
            tintProbe = node;
        }
    }

    private static Node create(NodeSpec spec, Vec2 size, Assets assets) {
        String image = spec.get(NodeFields.IMAGE);
        SpriteFrame blank = new SpriteFrame("", size.x(), size.y());
        return switch (spec.kind()) {
            case NODE, LABEL -> new Node();
            case RECT, ELLIPSE -> new Sprite(blank);
            case SPRITE -> new Sprite(frame(image, assets));
            case PROGRESS -> new ProgressTimer(image.isEmpty() ? blank : frame(image, assets));
        };
    }

    static SpriteFrame frame(String image, Assets assets) {
        Vec2 size = assets.size(image);
        return new SpriteFrame(image, size.x(), size.y());
    }

    private static void set(Vec2 pair, BiConsumer<Float, Float> setter) {
        setter.accept(pair.x(), pair.y());
    }

    private static int bit(boolean on, int bit) {
        return on ? bit : 0;
    }

    Node node() {
        return node;
    }

    void report(float reportedValue) {
        reported = true;
        value = reportedValue;
    }

    /** Whether it has actions that will be stepped. Those of a node removed without cleanup stay paused for good. */
    boolean isBusy() {
        return node.isRunning() && node.getNumberOfRunningActions() > 0;
    }

    String image() {
        if (node instanceof Sprite sprite) {
            return sprite.getSpriteFrame().getName();
        }
        return node instanceof ProgressTimer progress
                ? progress.getSpriteFrame().getName()
                : "";
    }

    /** Writes every slot but the picture's, starting at {@code at}. */
    void capture(int[] row, int at) {
        Slots.putPair(row, at + Slots.POSITION, node.getPositionX(), node.getPositionY());
        Slots.putPair(row, at + Slots.ROTATION, node.getRotationX(), node.getRotationY());
        Slots.putPair(row, at + Slots.SCALE, node.getScaleX(), node.getScaleY());
        Slots.putPair(row, at + Slots.SKEW, node.getSkewX(), node.getSkewY());
        Slots.putPair(row, at + Slots.SIZE, node.getWidth(), node.getHeight());
        boolean attached = node.getParent() != null;
        int flags = fixedFlags
                | bit(node.isVisible(), Slots.VISIBLE)
                | bit(attached, Slots.ATTACHED)
                | bit(reported || node instanceof ProgressTimer, Slots.HAS_VALUE);
        if (node instanceof Sprite sprite) {
            flags |= bit(sprite.isFlippedX(), Slots.FLIP_X) | bit(sprite.isFlippedY(), Slots.FLIP_Y);
        }
        row[at + Slots.FLAGS] = flags;
        row[at + Slots.VALUE] =
                Float.floatToIntBits(node instanceof ProgressTimer progress ? progress.getPercentage() : value);
        row[at + Slots.OPACITY] = node.getOpacity();
        row[at + Slots.COLOR] = node.getPackedColor();
        row[at + Slots.RUNNING] = node.getNumberOfRunningActions();
        row[at + Slots.KEPT_TINT] =
                attached ? 0 : tintProbe.getDisplayedOpacity() << 24 | tintProbe.getPackedDisplayedColor();
    }
}
