package dev.kinora.bench;

import java.util.Locale;

/** A garbage collector. It also decides where objects lie in memory, so it matters even when nothing is allocated. */
public enum Collector {
    G1,
    PARALLEL,
    SERIAL;

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    String flag() {
        return switch (this) {
            case G1 -> "-XX:+UseG1GC";
            case PARALLEL -> "-XX:+UseParallelGC";
            case SERIAL -> "-XX:+UseSerialGC";
        };
    }
}
