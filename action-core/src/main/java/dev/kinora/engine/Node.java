package dev.kinora.engine;

import dev.kinora.internal.math.DrawOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A member of the scene tree, with the properties that actions change. It draws nothing itself: a game draws it
 * through {@code dev.kinora.scene}, reads it when it draws, or overrides its setters to pass changes on to its own objects.
 *
 * <p>The origin is at the bottom left, y points up and angles are degrees clockwise. A node <em>runs</em> while it is
 * below a {@link Director}'s scene. Its actions and timers wait until it enters, and pause when it leaves.
 */
public class Node {
    private static final float SIZE_TOLERANCE = Math.ulp(1f);

    @Nullable
    Node parent;

    @Nullable
    Node firstChild;

    @Nullable
    Node lastChild;

    @Nullable
    Node previousSibling;

    @Nullable
    Node nextSibling;

    /** The director whose scene this node is in, or was last in. */
    @Nullable
    Director director;

    @Nullable
    ActionEntry entry;

    List<Timer> timers = List.of();
    boolean running;
    boolean leaving;

    /** Whether the node is running and has been told that its entering has finished. */
    boolean settled;

    /** The opacity that was last set. */
    int opacity = Cascade.OPAQUE;

    /** Stored by {@link Cascade}, never derived, so that a removed node keeps them. */
    int cascadedOpacity = Cascade.OPAQUE;

    int cascadedColor = Cascade.WHITE;

    /** How many times {@link #reorder} has moved one of the children. */
    int reorders;

    /** The parent's {@link #reorders} when this node was added. */
    int addedAt;

    /** See {@link #getOrderOfArrival}. */
    int arrival;

    private String name = "";
    private int localZOrder;
    private float positionX;
    private float positionY;
    private float rotationX;
    private float rotationY;
    private float scaleX = 1;
    private float scaleY = 1;
    private float skewX;
    private float skewY;
    private float anchorX;
    private float anchorY;
    private float width;
    private float height;
    private int color = Cascade.WHITE;
    private boolean visible = true;
    private boolean cascadesOpacity;
    private boolean cascadesColor;

    /** Creates a visible, opaque, white node of no size at the origin. */
    public Node() {}

    Node(SpriteFrame picture) {
        width = picture.getWidth();
        height = picture.getHeight();
        anchorX = 0.5f;
        anchorY = 0.5f;
    }

    /** Returns the name, which is empty unless set. */
    public final String getName() {
        return name;
    }

    /** Sets the name by which {@link #getChildByName} finds this node. It need not be unique. */
    public final void setName(String name) {
        this.name = Objects.requireNonNull(name, "name");
    }

    /** Returns the anchor's x in the parent's coordinates. */
    public final float getPositionX() {
        return positionX;
    }

    /** Returns the anchor's y in the parent's coordinates. */
    public final float getPositionY() {
        return positionY;
    }

    /** Puts the anchor at a point, measured from the bottom left of the parent's box. */
    public void setPosition(float x, float y) {
        positionX = x;
        positionY = y;
    }

    /** Returns the first angle of the rotation pair, which is the rotation when both are equal. */
    public final float getRotationX() {
        return rotationX;
    }

    /** Returns the second angle of the rotation pair. */
    public final float getRotationY() {
        return rotationY;
    }

    /** Sets the rotation in degrees, clockwise. */
    public final void setRotation(float degrees) {
        setRotation(degrees, degrees);
    }

    /** Sets the engine's rotation-skew pair: {@code x} turns the node's vertical axis, {@code y} its horizontal one. */
    public void setRotation(float x, float y) {
        rotationX = x;
        rotationY = y;
    }

    /** Returns the horizontal scale. */
    public final float getScaleX() {
        return scaleX;
    }

    /** Returns the vertical scale. */
    public final float getScaleY() {
        return scaleY;
    }

    /** Sets both scales. */
    public final void setScale(float scale) {
        setScale(scale, scale);
    }

    /** Sets the scale about the anchor; 1 is the natural size. */
    public void setScale(float x, float y) {
        scaleX = x;
        scaleY = y;
    }

    /** Returns the horizontal skew in degrees. */
    public final float getSkewX() {
        return skewX;
    }

    /** Returns the vertical skew in degrees. */
    public final float getSkewY() {
        return skewY;
    }

    /** Sets the skew in degrees. */
    public void setSkew(float x, float y) {
        skewX = x;
        skewY = y;
    }

    /** Returns the anchor's x as a share of the width. */
    public final float getAnchorX() {
        return anchorX;
    }

    /** Returns the anchor's y as a share of the height. */
    public final float getAnchorY() {
        return anchorY;
    }

    /** Sets the point that the node is placed by and turns about, as shares of its size. */
    public void setAnchorPoint(float x, float y) {
        anchorX = x;
        anchorY = y;
    }

    /** Returns the content width, before scaling. */
    public final float getWidth() {
        return width;
    }

    /** Returns the content height, before scaling. */
    public final float getHeight() {
        return height;
    }

    /** Sets the size of the node's box. As in the engine, a change below 2<sup>-23</sup> on both axes is ignored. */
    public void setContentSize(float width, float height) {
        if (!(Math.abs(width - this.width) < SIZE_TOLERANCE && Math.abs(height - this.height) < SIZE_TOLERANCE)) {
            this.width = width;
            this.height = height;
        }
    }

    /** Returns whether this node is itself shown. A hidden ancestor hides it all the same. */
    public final boolean isVisible() {
        return visible;
    }

    /** Shows or hides the node and its subtree. Actions run either way. */
    public void setVisible(boolean visible) {
        this.visible = visible;
    }

    /** Returns the drawing order among siblings. */
    public final int getLocalZOrder() {
        return localZOrder;
    }

    /**
     * Sets the drawing order among siblings: higher is in front, and below zero is behind the parent. Among those of
     * equal z, the node has the place that it was added in.
     */
    public void setLocalZOrder(int z) {
        localZOrder = z;
        arrival = addedAt;
    }

    /** Sets z as the engine does: a node whose z changes comes in front of the siblings that already have the new one. */
    public final void reorder(int z) {
        if (z != localZOrder) {
            setLocalZOrder(z);
            if (parent != null) {
                arrival = ++parent.reorders;
            }
        }
    }

    /** Returns what orders siblings of equal z: higher is in front, and equals are in the order of adding. */
    public final int getOrderOfArrival() {
        return arrival;
    }

    /** Returns the map from this node's own coordinates, whose origin is the bottom left of its box, to its parent's. */
    public final Matrix getNodeToParentTransform() {
        return Matrix.ofNode(
                new Vec2(positionX, positionY),
                new Vec2(rotationX, rotationY),
                new Vec2(scaleX, scaleY),
                new Vec2(skewX, skewY),
                new Vec2(anchorX * width, anchorY * height));
    }

    /** Returns the map from this node's own coordinates through every ancestor that it has. */
    public final Matrix getNodeToWorldTransform() {
        Matrix transform = getNodeToParentTransform();
        for (Node ancestor = parent; ancestor != null; ancestor = ancestor.parent) {
            transform = ancestor.getNodeToParentTransform().times(transform);
        }
        return transform;
    }

    /** Returns where a point of this node's own coordinates lies in its parent's. */
    public final Vec2 convertToParentSpace(Vec2 point) {
        return getNodeToParentTransform().apply(point);
    }

    /** Returns where a point of this node's own coordinates lies after every ancestor that it has. */
    public final Vec2 convertToWorldSpace(Vec2 point) {
        return getNodeToWorldTransform().apply(point);
    }

    /** Returns the node's own opacity, from 0 to 255. An Axmol {@link ProgressTimer} gives its cascaded one. */
    public final int getOpacity() {
        return reportedOpacity();
    }

    /** Returns the opacity that was last set, whatever the node and the engine. */
    public final int getOwnOpacity() {
        return opacity;
    }

    /** Sets the node's own opacity, from 0 to 255. */
    public void setOpacity(int opacity) {
        if ((opacity & ~Cascade.OPAQUE) != 0) {
            throw new IllegalArgumentException("opacity runs from 0 to 255, not " + opacity);
        }
        this.opacity = opacity;
        if (!keepsOpacityToItself()) {
            Cascade.ownOpacity(this);
        }
    }

    /** Returns the opacity to draw with, after cascading. A removed node keeps the one that it last had. */
    public final int getDisplayedOpacity() {
        return pictureOpacity();
    }

    /** Returns whether the children's opacity is multiplied by this node's. */
    public final boolean isCascadeOpacityEnabled() {
        return cascadesOpacity;
    }

    /** Sets whether the children's opacity is multiplied by this node's. It is off at first. */
    public final void setCascadeOpacityEnabled(boolean enabled) {
        cascadesOpacity = enabled;
        Cascade.opacityToChildren(this);
    }

    /** Returns the node's own colour. */
    public final Rgb getColor() {
        return Rgb.of(color);
    }

    /** Returns the node's own colour as {@code 0xRRGGBB}, allocating nothing. */
    public final int getPackedColor() {
        return color;
    }

    /** Sets the colour that the node's picture is multiplied by. */
    public final void setColor(Rgb color) {
        setPackedColor(color.packed());
    }

    /** Sets the colour as {@code 0xRRGGBB}. Higher bits are ignored. */
    public void setPackedColor(int color) {
        this.color = color & Cascade.WHITE;
        if (!keepsColorToItself()) {
            Cascade.color(this);
        }
    }

    /** Returns the colour to draw with, after cascading. A removed node keeps the one that it last had. */
    public final Rgb getDisplayedColor() {
        return Rgb.of(getPackedDisplayedColor());
    }

    /** Returns {@link #getDisplayedColor} as {@code 0xRRGGBB}, allocating nothing. */
    public final int getPackedDisplayedColor() {
        return keepsColorToItself() ? color : cascadedColor;
    }

    /** Returns whether the children's colour is multiplied by this node's. */
    public final boolean isCascadeColorEnabled() {
        return cascadesColor;
    }

    /** Sets whether the children's colour is multiplied by this node's. It is off at first. */
    public final void setCascadeColorEnabled(boolean enabled) {
        cascadesColor = enabled;
        Cascade.colorToChildren(this);
    }

    /** Returns the parent, or null. */
    public final @Nullable Node getParent() {
        return parent;
    }

    /** Returns an unmodifiable snapshot of the children, in the order of adding. */
    public final List<Node> getChildren() {
        if (firstChild == null) {
            return List.of();
        }
        List<Node> children = new ArrayList<>();
        for (Node child = firstChild; child != null; child = child.nextSibling) {
            children.add(child);
        }
        return Collections.unmodifiableList(children);
    }

    /** Returns an unmodifiable snapshot of the children from back to front: by z, then by arrival. */
    public final List<Node> getChildrenInDrawOrder() {
        return DrawOrder.backToFront(getChildren(), Node::getLocalZOrder, Node::getOrderOfArrival);
    }

    /** Returns the first child of that name, or null. */
    public final @Nullable Node getChildByName(String name) {
        Node child = firstChild;
        while (child != null && !child.name.equals(name)) {
            child = child.nextSibling;
        }
        return child;
    }

    /**
     * Adds a child, which enters the scene if this node is running.
     *
     * @throws IllegalArgumentException if it already has a parent, or is this node or an ancestor
     */
    public final void addChild(Node child) {
        NodeLifecycle.add(this, child, null);
    }

    /** Same as {@link #addChild}, for a child that is to have {@code index} others before it, or all if there are fewer. */
    public final void addChildAtIndex(Node child, int index) {
        Node next = firstChild;
        for (int passed = 0; passed < index && next != null; passed++) {
            next = next.nextSibling;
        }
        NodeLifecycle.add(this, child, next);
    }

    /** Removes this node from its parent, with cleanup. */
    public final void removeFromParent() {
        removeFromParentAndCleanup(true);
    }

    /**
     * Removes this node from its parent, if it has one. Each of these goes through the subtree, parents first, before
     * the parent link is cut: {@link #onExitTransitionDidStart}, {@link #onExit}, {@link #cleanup}.
     *
     * @param cleanup whether the subtree loses its actions and timers; if not, they wait, paused, for it to return
     */
    public final void removeFromParentAndCleanup(boolean cleanup) {
        NodeLifecycle.remove(this, cleanup);
    }

    /** Removes the actions and timers of this node and its subtree, parents first. */
    public final void cleanup() {
        NodeLifecycle.cleanup(this);
    }

    /** Returns whether this node is in a director's scene. */
    public final boolean isRunning() {
        return running;
    }

    /** Runs when the node has entered a scene and resumed, before its children do. */
    protected void onEnter() {}

    /** Runs when the whole of an added subtree has entered. */
    protected void onEnterTransitionDidFinish() {}

    /** Runs when the node is about to leave the scene, while the whole of its subtree still runs. */
    protected void onExitTransitionDidStart() {}

    /** Runs when the node has paused and stopped running, before its children do. It still has its parent. */
    protected void onExit() {}

    /** Runs when {@link #cleanup} has taken the node's actions and timers. */
    protected void onCleanup() {}

    /**
     * Starts an action on this node and returns it. If the node is not running, the action waits until it is.
     *
     * @throws IllegalStateException if that action object is already running
     */
    public final <A extends Action> A runAction(A action) {
        ActionManager manager = entry != null ? entry.manager : director != null ? director.getActionManager() : null;
        ActionEntry.add(action, this, !running, manager);
        return action;
    }

    /** Removes one of this node's actions, leaving the node as it is now. Null or any other action is ignored. */
    public final void stopAction(@Nullable Action action) {
        if (entry != null && action != null) {
            entry.remove(action);
        }
    }

    /** Removes all this node's actions, leaving the node as it is now. */
    public final void stopAllActions() {
        if (entry != null) {
            entry.removeAll();
        }
    }

    /** Removes the first action with {@code tag}, which must not be {@link Action#INVALID_TAG}. */
    public final void stopActionByTag(int tag) {
        stopAction(getActionByTag(tag));
    }

    /** Removes every action with {@code tag}, which must not be {@link Action#INVALID_TAG}. */
    public final void stopAllActionsByTag(int tag) {
        ActionManager.requireValid(tag);
        if (entry != null) {
            entry.removeMatching(tag, 0);
        }
    }

    /** Removes every action whose flags share a bit with {@code flags}. */
    public final void stopActionsByFlags(int flags) {
        if (entry != null) {
            entry.removeMatching(Action.INVALID_TAG, flags);
        }
    }

    /** Returns the first action with {@code tag}, which must not be {@link Action#INVALID_TAG}, or null. */
    public final @Nullable Action getActionByTag(int tag) {
        ActionManager.requireValid(tag);
        return entry == null ? null : entry.firstByTag(tag);
    }

    /** Returns how many top-level actions this node has, paused or not. */
    public final int getNumberOfRunningActions() {
        return entry == null ? 0 : entry.count();
    }

    /** Returns how many top-level actions have {@code tag}, which must not be {@link Action#INVALID_TAG}. */
    public final int getNumberOfRunningActionsByTag(int tag) {
        ActionManager.requireValid(tag);
        return entry == null ? 0 : entry.countByTag(tag);
    }

    /** Pauses the actions and timers that this node now has. Its children carry on. */
    public final void pause() {
        if (entry != null) {
            entry.paused = true;
        }
        timers.forEach(Timer::pause);
    }

    /** Resumes this node's actions and timers. */
    public final void resume() {
        if (entry != null) {
            entry.paused = false;
        }
        timers.forEach(Timer::resume);
    }

    /** Same as {@link Scheduler#scheduleUpdate}, for a callback that runs, pauses and is cleaned up with this node. */
    public final Timer scheduleUpdate(TickListener callback, int priority) {
        return own(Timer.update(callback, priority));
    }

    /** Same as {@link Scheduler#schedule}, for a callback that runs, pauses and is cleaned up with this node. */
    public final Timer schedule(TickListener callback, float interval, int repeat, float delay) {
        return own(Timer.repeating(callback, interval, repeat, delay));
    }

    /** Same as {@link Scheduler#scheduleOnce}, for a callback that runs, pauses and is cleaned up with this node. */
    public final Timer scheduleOnce(TickListener callback, float delay) {
        return schedule(callback, 0, 0, delay);
    }

    /** Ends all this node's updates and timers. */
    public final void unscheduleAllCallbacks() {
        timers.forEach(Timer::unschedule);
        timers = List.of();
    }

    /** Returns what {@link #getOpacity} gives. */
    int reportedOpacity() {
        return opacity;
    }

    /** Returns what {@link #getDisplayedOpacity} gives. */
    int pictureOpacity() {
        return cascadedOpacity;
    }

    /** Returns whether the node's own opacity stands outside the cascade. */
    boolean keepsOpacityToItself() {
        return false;
    }

    /** Returns whether the node's own colour stands outside the cascade. */
    boolean keepsColorToItself() {
        return false;
    }

    private Timer own(Timer timer) {
        if (timers.isEmpty()) {
            timers = new ArrayList<>();
        } else if (Integer.bitCount(timers.size()) == 1) {
            // Sweeping only at powers of two keeps scheduling many timers linear.
            timers.removeIf(old -> !old.isScheduled());
        }
        timers.add(timer);
        return running && director != null ? director.getScheduler().add(timer) : timer;
    }
}
