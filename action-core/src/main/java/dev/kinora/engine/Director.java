package dev.kinora.engine;

/**
 * A running scene with its scheduler and action manager. Directors share nothing, so a program may have many.
 *
 * <pre>{@code
 * Director director = new Director();
 * Node hero = new Node();
 * director.getScene().addChild(hero);
 * hero.runAction(new MoveBy(1, new Vec2(100, 0)));
 * director.tick(1f / 60); // from the game's loop
 * }</pre>
 */
public final class Director {
    private final ActionManager actionManager = new ActionManager();
    private final Scheduler scheduler = new Scheduler(actionManager);
    private final TimerList beforeUpdate = new TimerList();
    private final TimerList afterUpdate = new TimerList();
    private final Node scene = new Node();
    private boolean paused;
    private boolean ticking;

    /** Creates a director whose scene is empty and running. */
    public Director() {
        NodeLifecycle.enter(scene, this);
        NodeLifecycle.finishEntering(scene);
    }

    /** Returns the root node. A node runs while it is somewhere below this one. */
    public Node getScene() {
        return scene;
    }

    /** Returns the scheduler, which has the time scale and the game's own updates and timers. */
    public Scheduler getScheduler() {
        return scheduler;
    }

    /** Returns the manager of the scene's actions. */
    public ActionManager getActionManager() {
        return actionManager;
    }

    /**
     * Runs one pass of the main loop, of {@code dt} seconds: the listeners before, the scheduler, the listeners after.
     * It does nothing while paused.
     *
     * @throws IllegalStateException if called from inside a tick
     */
    public void tick(float dt) {
        if (ticking) {
            throw new IllegalStateException("the Director cannot tick from inside its own tick");
        }
        if (paused) {
            return;
        }
        ticking = true;
        try {
            beforeUpdate.run(dt);
            scheduler.update(dt);
            afterUpdate.run(dt);
        } finally {
            ticking = false;
        }
    }

    /** Makes later ticks do nothing. */
    public void pause() {
        paused = true;
    }

    /** Lets ticks run again. The time spent paused is not made up. */
    public void resume() {
        paused = false;
    }

    /** Returns whether ticks are being ignored. */
    public boolean isPaused() {
        return paused;
    }

    /** Calls back with the unscaled time before each tick's update, until the result is unscheduled. */
    public Timer addBeforeUpdateListener(TickListener listener) {
        return listen(beforeUpdate, listener);
    }

    /** Calls back with the unscaled time after each tick's update, until the result is unscheduled. */
    public Timer addAfterUpdateListener(TickListener listener) {
        return listen(afterUpdate, listener);
    }

    private static Timer listen(TimerList list, TickListener listener) {
        Timer timer = Timer.update(listener, 0);
        list.add(timer);
        return timer;
    }
}
