package dev.kinora.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Timers in order of priority, then of scheduling. Changes made during a run take no timer's turn away. */
final class TimerList {
    private static final Comparator<Slot> BY_PRIORITY = Comparator.comparingInt(slot -> slot.priority);

    private final List<Slot> slots = new ArrayList<>();
    private boolean changed;

    /** A place in the list, which is emptied at once and taken out before the next run. */
    final class Slot {
        private final int priority;
        private @Nullable Timer timer;

        private Slot(Timer timer) {
            this.timer = timer;
            priority = timer.priority;
        }

        void vacate() {
            timer = null;
            changed = true;
        }
    }

    void add(Timer timer) {
        Slot slot = new Slot(timer);
        timer.slot = slot;
        slots.add(slot);
        changed = true;
    }

    void run(float dt) {
        if (changed) {
            changed = false;
            slots.removeIf(slot -> slot.timer == null);
            slots.sort(BY_PRIORITY);
        }
        int present = slots.size();
        for (int i = 0; i < present; i++) {
            Timer timer = slots.get(i).timer;
            if (timer != null) {
                timer.advance(dt);
            }
        }
    }
}
