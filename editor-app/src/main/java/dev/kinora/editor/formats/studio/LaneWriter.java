package dev.kinora.editor.formats.studio;

import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.formats.studio.source.ImportLimits;
import dev.kinora.internal.spec.ActionSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Lays out one property of one node in one animation: its blocks in order of time, with delays between them. */
final class LaneWriter {
    /** A lane that ends this near to its range's end needs no hold. */
    static final double MIN_HOLD = 1e-3;

    private static final double TICK = 1.0 / 60;

    /** A block, which is made only when its length is settled. */
    private record Piece(double start, double end, Function<Float, ActionSpec> action) {}

    private final ImportLimits limits;
    private final List<Piece> pieces = new ArrayList<>();
    private boolean changesValue;
    private double held;

    LaneWriter(ImportLimits limits) {
        this.limits = limits;
    }

    /**
     * A time slightly before another, by enough that the tick due then is sure to have passed it. The engine's time is
     * a sum of floats, and reaches 2 s only on frame 121. That does not show in a tween, but a step would be a frame
     * late.
     */
    static double justBefore(double seconds) {
        double sumOfTicks = seconds / TICK * Math.ulp((float) seconds) / 2;
        double splitsOfSequence = 3e-6 + seconds * 4e-6;
        double early = seconds - Math.min(TICK / 2, sumOfTicks + splitsOfSequence);
        return Math.max(0, Math.floor(early * 1e5) / 1e5);
    }

    /** Notes that the lane changes the node's rest value, and does not merely restate it. */
    void markChanging() {
        changesValue = true;
    }

    boolean changesValue() {
        return changesValue;
    }

    boolean isEmpty() {
        return pieces.isEmpty();
    }

    double end() {
        return pieces.isEmpty() ? 0 : pieces.get(pieces.size() - 1).end();
    }

    void marker(double time, ActionSpec instant) {
        double due = justBefore(time);
        add(due, due, seconds -> instant);
    }

    /** A change at once, for which the engine has no instant. It is a very short block that ends before the tick. */
    void jump(double time, Function<Float, ActionSpec> action) {
        double due = justBefore(time);
        add(Math.max(0, due - Times.STEP), Math.max(Times.STEP, due), action);
    }

    void block(double start, double end, Function<Float, ActionSpec> action) {
        add(Math.rint(start * 1e6) / 1e6, Math.rint(end * 1e6) / 1e6, action);
    }

    /** Makes the lane last until a time, if it does not yet. */
    void holdUntil(double time) {
        held = justBefore(time);
    }

    private void add(double start, double end, Function<Float, ActionSpec> action) {
        limits.spend(ImportLimits.Item.BLOCKS, 1);
        double from = start;
        if (start < end()) {
            Piece before = pieces.remove(pieces.size() - 1);
            from = start > before.start() ? start : before.end();
            pieces.add(new Piece(before.start(), from, before.action()));
        }
        pieces.add(new Piece(from, Math.max(from, end), action));
    }

    ActionSpec action() {
        List<ActionSpec> actions = new ArrayList<>();
        double time = 0;
        for (Piece piece : pieces) {
            addDelay(piece.start() - time, actions);
            actions.add(piece.action().apply(Times.stored(piece.end() - piece.start())));
            time = piece.end();
        }
        if (held - time > MIN_HOLD) {
            addDelay(held - time, actions);
        }
        return ActionSpec.inTurn(actions);
    }

    private void addDelay(double seconds, List<ActionSpec> actions) {
        if (Times.stored(seconds) > 0) {
            limits.spend(ImportLimits.Item.BLOCKS, 1);
            actions.add(ActionSpec.delay(Times.stored(seconds)));
        }
    }
}
