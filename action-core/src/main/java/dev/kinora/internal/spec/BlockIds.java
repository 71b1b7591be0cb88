package dev.kinora.internal.spec;

import java.util.concurrent.atomic.AtomicLong;

/** Hands out the in-memory identities of blocks and tracks. They are never saved and take no part in equality. */
public final class BlockIds {
    private static final AtomicLong LAST = new AtomicLong();

    private BlockIds() {}

    public static long next() {
        return LAST.incrementAndGet();
    }
}
