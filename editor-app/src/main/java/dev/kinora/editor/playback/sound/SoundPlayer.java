package dev.kinora.editor.playback.sound;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Feeds the mix to a sink. The sink is opened shortly before a sound and closed shortly after the last, so that nothing
 * runs in silence. Safe on any thread.
 */
public final class SoundPlayer {
    private static final int BLOCK_FRAMES = SoundSink.RATE / 100;

    /** The sink stays open through this much silence, so that scrubbing does not open it at every frame. */
    private static final int QUIET_BLOCKS = 40;

    /** A device takes a while to open. */
    private static final double LEAD_SECONDS = 0.2;

    /** Sound and picture run on different clocks. Once they are this far apart, the sound jumps to the picture. */
    private static final double MAX_DRIFT_SECONDS = 0.12;

    private final SoundSink sink;
    private final Executor output;
    private final Executor loader;
    private final Runnable onNoDevice;
    private final List<MixCursor> fading = new ArrayList<>();
    private final Set<String> loaded = new HashSet<>();
    private @Nullable MixCursor current;
    private Runnable onEnd = () -> {};
    private double volume = 1;
    private boolean running;
    private boolean open;
    private boolean refused;
    private int quietBlocks;

    /**
     * Makes a silent player.
     *
     * @param output runs one job at a time, which lasts as long as there is sound
     * @param loader decodes the sounds that are not in memory
     * @param onNoDevice is called on the output's thread, whenever the sink fails
     */
    public SoundPlayer(SoundSink sink, Executor output, Executor loader, Runnable onNoDevice) {
        this.sink = sink;
        this.output = output;
        this.loader = loader;
        this.onNoDevice = onNoDevice;
    }

    /** Sets the factor of the whole mix. */
    public synchronized void setVolume(double factor) {
        volume = factor;
    }

    /** Plays from a time, in place of what was playing. {@code ended} is called, on any thread, if it reaches its end. */
    public synchronized void play(MixPlan plan, double time, Runnable ended) {
        stop();
        onEnd = ended;
        current = new MixCursor(plan, time);
        prepare(current);
    }

    /**
     * Keeps in step with a picture. Call it for each frame that is shown, and whenever the plan changes.
     *
     * @param frameSeconds how long a frame lasts, which is how exact {@code time} is
     */
    public synchronized void follow(MixPlan plan, double time, double frameSeconds) {
        MixCursor cursor = current;
        if (cursor == null || cursor.plan().speed() != plan.speed()) {
            play(plan, time, () -> {});
            return;
        }
        cursor.setPlan(plan);
        double buffered = open ? SoundSink.BUFFER_SECONDS * plan.speed() : 0;
        double behind = -cursor.leadOver(time + buffered);
        boolean outOfStep = Math.abs(behind) > MAX_DRIFT_SECONDS * plan.speed() + frameSeconds;
        // Until the sink is open, it costs nothing to keep up through silence.
        if (outOfStep
                || (!open && plan.heardAfter(cursor.time(), Math.max(0, behind)).isEmpty())) {
            fadeOut();
            cursor = new MixCursor(plan, time + buffered);
            current = cursor;
        }
        prepare(cursor);
    }

    public synchronized void stop() {
        fadeOut();
        onEnd = () -> {};
        loaded.clear();
        refused = false;
    }

    private void fadeOut() {
        if (current != null && open) {
            current.fadeOut();
            fading.add(current);
        }
        current = null;
    }

    private static List<TimedSound> coming(MixCursor cursor) {
        return cursor.plan()
                .heardAfter(cursor.time(), LEAD_SECONDS * cursor.plan().speed());
    }

    private void prepare(MixCursor cursor) {
        List<TimedSound> coming = coming(cursor);
        MixPlan plan = cursor.plan();
        for (TimedSound sound : coming) {
            if (plan.store().atHand(sound.path()).isEmpty() && loaded.add(sound.path())) {
                loader.execute(() -> plan.store().load(sound.path()));
            }
        }
        if (!coming.isEmpty() && !running && !refused) {
            running = true;
            quietBlocks = 0;
            output.execute(this::feed);
        }
    }

    private void feed() {
        float[] mix = new float[BLOCK_FRAMES * 2];
        short[] block = new short[mix.length];
        try {
            sink.open();
            while (fill(mix, block)) {
                sink.write(block);
            }
        } catch (IOException noDevice) {
            giveUp();
            onNoDevice.run();
        } finally {
            sink.close();
        }
    }

    private synchronized void giveUp() {
        running = false;
        open = false;
        refused = true;
        fading.clear();
        onEnd.run();
    }

    /** Mixes the next block, or returns false once it has been quiet for long enough. */
    private synchronized boolean fill(float[] mix, short[] block) {
        MixCursor cursor = current;
        boolean quiet = fading.isEmpty() && (cursor == null || coming(cursor).isEmpty());
        quietBlocks = quiet ? quietBlocks + 1 : 0;
        open = quietBlocks <= QUIET_BLOCKS;
        running = open;
        if (!open) {
            return false;
        }
        Arrays.fill(mix, 0);
        fading.forEach(each -> each.addTo(mix));
        fading.removeIf(MixCursor::isDone);
        if (cursor != null && !cursor.isDone()) {
            cursor.addTo(mix);
            if (cursor.isDone()) {
                onEnd.run();
            }
        }
        for (int i = 0; i < mix.length; i++) {
            block[i] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(mix[i] * volume)));
        }
        return true;
    }
}
