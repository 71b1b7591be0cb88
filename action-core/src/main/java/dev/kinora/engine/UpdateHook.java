package dev.kinora.engine;

/** Watches or takes over the updates of one action. See {@link Action#setUpdateHook}. */
@FunctionalInterface
public interface UpdateHook {
    /**
     * Runs before each update of {@code action}.
     *
     * @param t the progress that the action is about to show
     * @return true to take the update over, so that the action itself does nothing; false to let it run
     */
    boolean onUpdate(Action action, float t);
}
