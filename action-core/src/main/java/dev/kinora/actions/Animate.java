package dev.kinora.actions;

import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.Node;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.SpriteFrame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows pictures in turn on a sprite, which takes on the size of each. On any other node it only takes time. */
public final class Animate extends ActionInterval {
    private final List<AnimationFrame> frames;
    private final float delay;
    private final int loops;
    private final boolean restore;

    /** The share of a loop at which each frame begins. */
    private final float[] beginnings;

    private @Nullable SpriteFrame original;
    private int next;
    private int loop;

    /** Shows each picture once, for {@code delay} seconds, and stays on the last. */
    public Animate(List<SpriteFrame> pictures, float delay) {
        this(pictures.stream().map(picture -> new AnimationFrame(picture, 1)).toList(), delay, 1, false);
    }

    /**
     * Creates a frame animation.
     *
     * @param delay the seconds that one unit of a frame lasts
     * @param loops how many times the frames are played
     * @param restore whether the sprite's own picture comes back at the end
     */
    public Animate(List<AnimationFrame> frames, float delay, int loops, boolean restore) {
        super(totalUnits(frames) * delay * ArgumentChecks.count("Animate's loops", loops));
        this.frames = List.copyOf(frames);
        this.delay = delay;
        this.loops = loops;
        this.restore = restore;
        float units = totalUnits(frames);
        float loopTime = units * delay;
        beginnings = new float[frames.size()];
        float unitsBefore = 0;
        for (int i = 0; i < beginnings.length; i++) {
            beginnings[i] = (unitsBefore * (loopTime / units)) / loopTime;
            unitsBefore += this.frames.get(i).getDelayUnits();
        }
    }

    private static float totalUnits(List<AnimationFrame> frames) {
        float units = 0;
        for (AnimationFrame frame : frames) {
            units += frame.getDelayUnits();
        }
        return units;
    }

    @Override
    protected void onStart(Node target) {
        next = 0;
        loop = 0;
        original = target instanceof Sprite sprite ? sprite.getSpriteFrame() : null;
    }

    @Override
    protected void onUpdate(Node target, float t) {
        float inLoop = t;
        if (t < 1) {
            inLoop = t * loops;
            if ((int) inLoop > loop) {
                next = 0;
                loop++;
            }
            inLoop %= 1;
        }
        if (target instanceof Sprite sprite) {
            while (next < beginnings.length && beginnings[next] <= inLoop) {
                sprite.setSpriteFrame(frames.get(next++).getSpriteFrame());
            }
        }
    }

    @Override
    protected void onStop(Node target) {
        if (restore && original != null && target instanceof Sprite sprite) {
            sprite.setSpriteFrame(original);
        }
    }

    @Override
    public Animate clone() {
        return alike(new Animate(frames, delay, loops, restore));
    }

    @Override
    public Animate reverse() {
        List<AnimationFrame> backwards = new ArrayList<>(frames);
        Collections.reverse(backwards);
        return alike(new Animate(backwards, delay, loops, restore));
    }
}
