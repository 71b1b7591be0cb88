package dev.kinora.editor.work;

import java.util.concurrent.atomic.AtomicInteger;

/** Work that is cancelled part of the way. */
public final class Cancelling {
    private Cancelling() {}

    /** Work that passes so many of the places where it can stop, and stops at the next. */
    public static Work after(int places) {
        AtomicInteger left = new AtomicInteger(places);
        return Work.watched(work -> {
            if (left.getAndDecrement() <= 0) {
                work.cancel();
            }
        });
    }
}
