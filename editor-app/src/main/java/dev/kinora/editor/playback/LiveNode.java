package dev.kinora.editor.playback;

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
final class LiveNode {
    private final Node node;

    /** The node whose shown tint is the one that cascades from here. A progress node shows another, so it gets a child. */
    private final Node tintProbe;

    /** The flags that no action changes. */
    private final int fixedFlags;

    private boolean reported;
    private float value;

    LiveNode(NodeSpec spec, Assets assets) {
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
            flips = bit(spec.get(NodeFields.FLIP_X), PoseLayout.FLIP_X)
                    | bit(spec.get(NodeFields.FLIP_Y), PoseLayout.FLIP_Y);
        }
        fixedFlags = flips
                | bit(node.isCascadeOpacityEnabled(), PoseLayout.CASCADES_OPACITY)
                | bit(node.isCascadeColorEnabled(), PoseLayout.CASCADES_COLOR);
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
        PoseLayout.putPair(row, at + PoseLayout.POSITION, node.getPositionX(), node.getPositionY());
        PoseLayout.putPair(row, at + PoseLayout.ROTATION, node.getRotationX(), node.getRotationY());
        PoseLayout.putPair(row, at + PoseLayout.SCALE, node.getScaleX(), node.getScaleY());
        PoseLayout.putPair(row, at + PoseLayout.SKEW, node.getSkewX(), node.getSkewY());
        PoseLayout.putPair(row, at + PoseLayout.SIZE, node.getWidth(), node.getHeight());
        boolean attached = node.getParent() != null;
        int flags = fixedFlags
                | bit(node.isVisible(), PoseLayout.VISIBLE)
                | bit(attached, PoseLayout.ATTACHED)
                | bit(reported || node instanceof ProgressTimer, PoseLayout.HAS_VALUE);
        if (node instanceof Sprite sprite) {
            flags |= bit(sprite.isFlippedX(), PoseLayout.FLIP_X) | bit(sprite.isFlippedY(), PoseLayout.FLIP_Y);
        }
        row[at + PoseLayout.FLAGS] = flags;
        row[at + PoseLayout.VALUE] =
                Float.floatToIntBits(node instanceof ProgressTimer progress ? progress.getPercentage() : value);
        row[at + PoseLayout.OPACITY] = node.getOpacity();
        row[at + PoseLayout.COLOR] = node.getPackedColor();
        row[at + PoseLayout.RUNNING] = node.getNumberOfRunningActions();
        row[at + PoseLayout.KEPT_TINT] =
                attached ? 0 : tintProbe.getDisplayedOpacity() << 24 | tintProbe.getPackedDisplayedColor();
    }
}
