package dev.kinora.engine;

/** A callback that the {@link Scheduler} runs. */
@FunctionalInterface
public interface TickListener {
    /** Receives the scaled seconds that this call stands for. */
    void onTick(float dt);
}
