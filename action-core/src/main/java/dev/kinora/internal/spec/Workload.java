package dev.kinora.internal.spec;

import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The most that an action can ask of a machine in one tick. A few lines of nested repeats could otherwise keep a game
 * busy for hours, or fill its memory.
 *
 * @param updates how many updates of actions the busiest tick takes
 * @param builds how many running actions are made for it, at its start or in one tick
 * @param reversals how deep {@code ReverseTime} nests in it
 */
public record Workload(double updates, double builds, int reversals) {
    public static final int MAX_UPDATES = 10_000_000;
    public static final int MAX_BUILDS = 1_000_000;

    /** Each {@code ReverseTime} copies all that it holds twice over. */
    public static final int MAX_REVERSALS = 8;

    /** The most actions that one node may run at once when a {@code RunAction} adds another. */
    public static final int MAX_RUNNING = 10_000;

    public static final Workload NONE = new Workload(0, 0, 0);

    /** The tick of a stage at 1 fps, which also covers a game that stalls. */
    private static final double LONGEST_TICK = 1;

    private static final Texts TEXT = Texts.named("dev.kinora.internal.check.problems");

    public static Workload of(ActionSpec action) {
        Tally tally = new Tally();
        tally.add(action.played(), LONGEST_TICK, 1, 1, 0);
        return new Workload(tally.updates, tally.builds, tally.reversals);
    }

    public static Workload sideBySide(Stream<ActionSpec> actions) {
        return actions.map(Workload::of).reduce(NONE, Workload::plus);
    }

    /** The load of two actions that run side by side. */
    public Workload plus(Workload other) {
        return new Workload(updates + other.updates, builds + other.builds, Math.max(reversals, other.reversals));
    }

    /** Throws {@code IllegalStateException} if this is past a limit. */
    public void requireWithinLimits() {
        excess().ifPresent(excess -> {
            throw new IllegalStateException(excess);
        });
    }

    /** The limit that this is past, in English, if it is past one. */
    public Optional<String> excess() {
        return exceeded().map(limit -> limit.text(Locale.ROOT));
    }

    /** The limit that this is past, as a message whose argument is its number. */
    public Optional<Message> exceeded() {
        if (reversals > MAX_REVERSALS) {
            return Optional.of(TEXT.error("too-many-reversals", MAX_REVERSALS));
        }
        if (updates > MAX_UPDATES) {
            return Optional.of(TEXT.error("too-many-updates", MAX_UPDATES));
        }
        return builds > MAX_BUILDS ? Optional.of(TEXT.error("too-many-builds", MAX_BUILDS)) : Optional.empty();
    }

    private static final class Tally {
        double updates;
        double builds;
        int reversals;

        /** Counts an action that is played {@code passes} times and made {@code copies} times in a tick of {@code seconds}. */
        void add(ActionSpec action, double seconds, double passes, double copies, int reversed) {
            updates += passes;
            builds += copies;
            reversals = Math.max(reversals, reversed);
            List<ActionSpec> children = action.children();
            if (children.isEmpty()) {
                return;
            }
            double reach = skipsTime(action) ? Double.POSITIVE_INFINITY : seconds;
            if (action.is(Catalog.SPEED)) {
                reach *= Math.max(1, Math.abs(action.get(Fields.SPEED)));
            }
            double rounds = 1;
            if (action.is(Catalog.REPEAT)) {
                float round = children.get(0).duration();
                double fit = round > 0 && Float.isFinite(round) ? reach / round : Double.POSITIVE_INFINITY;
                rounds = Math.max(1, Math.min(action.get(Fields.TIMES), fit));
            }
            boolean reverses = action.is(Catalog.REVERSE_TIME);
            double made = action.is(Catalog.RUN_ACTION) ? passes : reverses ? 2 * copies : copies;
            for (ActionSpec child : children) {
                add(child, reach, passes * rounds, made, reversed + (reverses ? 1 : 0));
            }
        }

        /** Whether one tick can take an action from its start to its end, however long it is. */
        private static boolean skipsTime(ActionSpec action) {
            return action.is(Catalog.EASE)
                    || action.is(Catalog.REVERSE_TIME)
                    || !Float.isFinite(action.duration())
                    || action.children().stream().anyMatch(child -> child.duration() < 0);
        }
    }
}
