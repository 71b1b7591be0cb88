package dev.kinora.internal.model;

import dev.kinora.engine.Label;
import dev.kinora.engine.Node;
import dev.kinora.engine.ProgressTimer;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Property;
import dev.kinora.particles.ParticleSystem;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Some properties of a game's node, as they were when each was first noted. */
public final class NodeSnapshot {
    /** Those that set the size too. */
    private static final List<Property> SIZING = List.of(Property.PICTURE, Property.TEXT);

    private final Map<Property, Object> values = new EnumMap<>(Property.class);

    /** Notes those properties that it has no value of yet. A picture or text brings its own size, so that is noted with it. */
    public NodeSnapshot note(Node node, Collection<Property> properties) {
        for (Property property : properties) {
            values.computeIfAbsent(property, unused -> read(node, property));
        }
        if (!Collections.disjoint(properties, SIZING)) {
            values.computeIfAbsent(Property.SIZE, size -> read(node, size));
        }
        return this;
    }

    public void forget(Property property) {
        values.remove(property);
    }

    /** Keeps only what is different in another snapshot. */
    public NodeSnapshot changedFrom(NodeSnapshot earlier) {
        Object size = values.get(Property.SIZE);
        values.entrySet().removeAll(earlier.values.entrySet());
        if (size != null && !Collections.disjoint(values.keySet(), SIZING)) {
            values.put(Property.SIZE, size);
        }
        return this;
    }

    public void restore(Node node) {
        for (Property property : SIZING) {
            Object value = values.get(property);
            if (value != null) {
                write(node, property, value);
            }
        }
        values.forEach((property, value) -> {
            if (!SIZING.contains(property)) {
                write(node, property, value);
            }
        });
    }

    /** The present value, or null if the node has no such property. */
    public static @Nullable Object read(Node node, Property property) {
        return switch (property) {
            case POSITION -> new Vec2(node.getPositionX(), node.getPositionY());
            case ROTATION -> new Vec2(node.getRotationX(), node.getRotationY());
            case SCALE -> new Vec2(node.getScaleX(), node.getScaleY());
            case SKEW -> new Vec2(node.getSkewX(), node.getSkewY());
            case SIZE -> new Vec2(node.getWidth(), node.getHeight());
            case OPACITY -> node.getOwnOpacity();
            case COLOR -> node.getColor();
            case VISIBILITY -> node.isVisible();
            case FLIP_X -> node instanceof Sprite sprite ? sprite.isFlippedX() : null;
            case FLIP_Y -> node instanceof Sprite sprite ? sprite.isFlippedY() : null;
            case PICTURE -> node instanceof Sprite sprite ? sprite.getSpriteFrame() : null;
            case EMITTING -> node instanceof ParticleSystem emitter ? emitter.isActive() : null;
            case PROGRESS -> node instanceof ProgressTimer progress ? progress.getPercentage() : null;
            case TEXT -> node instanceof Label label ? label.getText() : null;
            case Z -> node.getLocalZOrder();
        };
    }

    /** Sets a property, if the node has it, to a value of its field's type. A picture is a {@link SpriteFrame}. */
    public static void write(Node node, Property property, Object value) {
        if (read(node, property) == null) {
            return;
        }
        switch (property) {
            case POSITION -> set(value, node::setPosition);
            case ROTATION -> set(value, node::setRotation);
            case SCALE -> set(value, node::setScale);
            case SKEW -> set(value, node::setSkew);
            case SIZE -> set(value, node::setContentSize);
            case OPACITY -> setOpacity(node, (Integer) value);
            case COLOR -> node.setColor((Rgb) value);
            case VISIBILITY -> node.setVisible((Boolean) value);
            case FLIP_X -> ((Sprite) node).setFlippedX((Boolean) value);
            case FLIP_Y -> ((Sprite) node).setFlippedY((Boolean) value);
            case PICTURE -> ((Sprite) node).setSpriteFrame((SpriteFrame) value);
            case EMITTING -> ((ParticleSystem) node).rewind((Boolean) value);
            case PROGRESS -> ((ProgressTimer) node).setPercentage((Float) value);
            case TEXT -> ((Label) node).setText((String) value);
            case Z -> node.setLocalZOrder((Integer) value);
        }
    }

    /** Below an Axmol progress node, only an opacity that is passed down again shows as it does in a new scene. */
    private static void setOpacity(Node node, int opacity) {
        node.setOpacity(opacity);
        if (node.getParent() instanceof ProgressTimer parent) {
            parent.setCascadeOpacityEnabled(parent.isCascadeOpacityEnabled());
        }
    }

    private static void set(Object pair, BiConsumer<Float, Float> setter) {
        setter.accept(((Vec2) pair).x(), ((Vec2) pair).y());
    }
}
