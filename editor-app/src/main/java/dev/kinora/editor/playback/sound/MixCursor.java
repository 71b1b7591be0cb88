package dev.kinora.editor.playback.sound;

import dev.kinora.editor.assets.sound.Sound;

/** Moves through a plan, and adds up what is heard on the way. */
final class MixCursor {
    /** A sound that is entered or left in its middle fades for so long, since a sudden step is heard as a click. */
    static final double FADE_SECONDS = 0.004;

    /** As many as the engine plays at once. */
    private static final int MAX_VOICES = 32;

    /** Less than this part of a frame is rounding. */
    private static final double ROUNDING = 1e-6;

    private MixPlan plan;
    private double entry;
    private long framesSinceEntry;

    MixCursor(MixPlan plan, double time) {
        this.plan = plan;
        entry = time;
    }

    MixPlan plan() {
        return plan;
    }

    /** Goes on from the same time by another plan of the same speed. */
    void setPlan(MixPlan changed) {
        plan = changed;
    }

    double time() {
        return entry + framesSinceEntry * step();
    }

    private double step() {
        return plan.speed() / SoundSink.RATE;
    }

    private double framesLeft() {
        return Math.max(0, Math.ceil((plan.end() - time()) / step() - ROUNDING));
    }

    boolean isDone() {
        return !plan.loops() && framesLeft() == 0;
    }

    void fadeOut() {
        plan = plan.endingAt(time() + FADE_SECONDS * plan.speed());
    }

    /** How far it is past a time, by the shorter way round the loop. */
    double leadOver(double time) {
        double lead = time() - time;
        return plan.loops() ? Math.IEEEremainder(lead, plan.end() - plan.loopStart()) : lead;
    }

    /** Adds the next frames to a mix, in which left and right alternate. */
    void addTo(float[] mix) {
        int frames = mix.length / 2;
        for (int done = 0; done < frames && !isDone(); ) {
            if (framesLeft() == 0) {
                entry = plan.loopStart();
                framesSinceEntry = 0;
            }
            int count = (int) Math.max(1, Math.min(frames - done, framesLeft()));
            addSounds(mix, done, count);
            framesSinceEntry += count;
            done += count;
        }
    }

    private void addSounds(float[] mix, int first, int count) {
        plan.sounds().stream()
                .filter(timed -> timed.isHeardIn(time(), time() + (count - 1) * step()))
                .limit(MAX_VOICES)
                .forEach(timed -> plan.store()
                        .atHand(timed.path())
                        .ifPresent(sound -> addSound(mix, first, count, timed, sound)));
    }

    private void addSound(float[] mix, int first, int count, TimedSound timed, Sound sound) {
        double fade = FADE_SECONDS * plan.speed();
        for (int frame = 0; frame < count; frame++) {
            double time = time() + frame * step();
            double gain = timed.volume()
                    * (timed.start() < entry ? Math.min(1, (time - entry) / fade) : 1)
                    * (timed.end() > plan.end() ? Math.min(1, (plan.end() - time) / fade) : 1);
            double place = (time - timed.start()) * sound.rate();
            int before = (int) Math.floor(place);
            for (int side = 0; side < 2; side++) {
                int sample = sound.sample(before, side);
                double between = sample + (sound.sample(before + 1, side) - sample) * (place - before);
                mix[(first + frame) * 2 + side] += (float) (gain * between);
            }
        }
    }
}
