package dev.kinora.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kinora.actions.DelayTime;
import dev.kinora.internal.Allocation;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SchedulerTest extends Fixture {
    private final Scheduler scheduler = director.getScheduler();

    private TickListener say(String word) {
        return dt -> log.add(word);
    }

    @Test
    void aTickRunsListenersActionsUpdatesByPriorityAndTimersInOrder() {
        director.addAfterUpdateListener(say("after"));
        scheduler.schedule(say("timer"), 0, Timer.FOREVER, 0);
        scheduler.scheduleUpdate(say("late"), 5);
        scheduler.scheduleUpdate(say("late too"), 5);
        scheduler.scheduleUpdate(say("early"), Integer.MIN_VALUE);
        node().runAction(logging("action"));
        director.addBeforeUpdateListener(say("before"));
        tick();
        assertThat(tick()).containsExactly("before", "action", "early", "late", "late too", "timer", "after");
    }

    @Test
    void theTimeScaleReachesActionsAndUpdates() {
        scheduler.setTimeScale(2);
        ActionInterval action = node().runAction(new DelayTime(9));
        scheduler.scheduleUpdate(dt -> log.add("" + dt), 0);
        tick();
        assertThat(tick()).containsExactly("0.5");
        assertThat(action.getElapsed()).isEqualTo(1e-6f + 0.5f);
    }

    @Test
    void aPausedDirectorDoesNothing() {
        director.addBeforeUpdateListener(say("before"));
        node().runAction(logging("action"));
        director.pause();
        assertThat(tick()).isEmpty();
        director.resume();
        assertThat(tick()).containsExactly("before", "action");
    }

    @Test
    void aTimerWaitsItsDelayThenRepeatsAtItsInterval() {
        Timer timer = scheduler.schedule(say("ring"), 0.5f, 2, 0.75f);
        assertThat(Stream.generate(() -> tick().size()).limit(10).toList())
                .containsExactly(0, 0, 0, 1, 0, 1, 0, 1, 0, 0);
        assertThat(timer.isScheduled()).isFalse();
    }

    @Test
    void aLongTickLosesNoCalls() {
        scheduler.schedule(say("often"), 0.0625f, Timer.FOREVER, 0);
        scheduler.scheduleOnce(say("once"), 0.0625f);
        tick();
        assertThat(tick()).containsExactly("often", "often", "often", "often", "once");
    }

    @Test
    void callbacksMayScheduleAndUnschedule() {
        Timer doomed = scheduler.scheduleUpdate(say("doomed"), 1);
        scheduler.scheduleUpdate(say("kept"), 2);
        scheduler.scheduleUpdate(
                dt -> {
                    if (doomed.isScheduled()) {
                        doomed.unschedule();
                        scheduler.scheduleUpdate(say("new"), -1);
                    }
                },
                0);
        assertThat(tick()).containsExactly("kept");
        assertThat(tick()).containsExactly("new", "kept");
    }

    @Test
    void steadyListenersUpdatesAndTimersAllocateNothing() {
        director.addBeforeUpdateListener(dt -> {});
        director.addAfterUpdateListener(dt -> {});
        scheduler.scheduleUpdate(dt -> {}, 0);
        node().schedule(dt -> {}, 0.1f, Timer.FOREVER, 0);
        assertThat(Allocation.bytesOfSteadyTicks(director)).isZero();
    }

    @Test
    void aPausedTimerLosesNoTime() {
        Timer timer = scheduler.scheduleOnce(say("ring"), 0.5f);
        tick();
        tick();
        timer.pause();
        assertThat(tick()).isEmpty();
        timer.resume();
        assertThat(tick()).containsExactly("ring");
    }

    @Test
    void refusesNegativeTimes() {
        assertThatIllegalArgumentException().isThrownBy(() -> scheduler.scheduleOnce(say("never"), -1));
    }
}
