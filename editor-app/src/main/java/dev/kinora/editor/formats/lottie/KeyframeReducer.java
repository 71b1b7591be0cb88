package dev.kinora.editor.formats.lottie;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds few keys that pass within a tolerance of a property at every frame. */
final class KeyframeReducer {
    /** A value that holds for this many frames gets keys of its own, so that it does not drift. */
    private static final int MIN_HOLD_FRAMES = 8;

    /** A step so many times longer than those around it is a jump, which players must not show half done. */
    private static final int JUMP_RATIO = 4;

    /** A curve fits fewer frames than this whatever their values, and may swing wildly between them. */
    private static final int SHORTEST_CURVE = 4;

    /** With no ease, its value holds until the next one. */
    record Keyframe(int frame, Sample value, @Nullable KeyHandles ease) {}

    private final List<SampledProperty.Change> changes;
    private final double tolerance;
    private final List<Keyframe> keys = new ArrayList<>();

    private KeyframeReducer(SampledProperty sampled, double tolerance) {
        this.changes = sampled.changes().toList();
        this.tolerance = tolerance;
    }

    /** At least one key, for a property that is not empty. */
    static List<Keyframe> keys(SampledProperty sampled, double tolerance) {
        KeyframeReducer reducer = new KeyframeReducer(sampled, tolerance);
        reducer.reduce();
        return reducer.keys;
    }

    private void reduce() {
        hold(changes.get(0).frame(), changes.get(0).value());
        int next = 1;
        while (next < changes.size()) {
            int first = next++;
            if (isJump(first)) {
                hold(changes.get(first).frame(), changes.get(first).value());
            } else {
                while (next < changes.size() && gapBefore(next) < MIN_HOLD_FRAMES && !isJump(next)) {
                    next++;
                }
                follow(changes.get(first).frame() - 1, everyFrame(first, next));
            }
        }
    }

    private int gapBefore(int change) {
        return changes.get(change).frame() - changes.get(change - 1).frame();
    }

    private double step(int change) {
        return changes.get(change).value().distanceTo(changes.get(change - 1).value());
    }

    private boolean isJump(int change) {
        double before = change > 1 && gapBefore(change) == 1 ? step(change - 1) : 0;
        double after = change + 1 < changes.size() && gapBefore(change + 1) == 1 ? step(change + 1) : 0;
        return changes.get(change).cut()
                || step(change) > Math.max(2 * tolerance, JUMP_RATIO * Math.max(before, after));
    }

    /** The values over a run of changes, from the frame before its first. */
    private List<Sample> everyFrame(int first, int end) {
        List<Sample> values = new ArrayList<>(
                List.of(changes.get(first - 1).value(), changes.get(first).value()));
        for (int change = first + 1; change < end; change++) {
            values.addAll(Collections.nCopies(
                    gapBefore(change) - 1, changes.get(change - 1).value()));
            values.add(changes.get(change).value());
        }
        return values;
    }

    private void follow(int firstFrame, List<Sample> values) {
        int from = 0;
        while (from < values.size() - 1) {
            List<Sample> ahead = values.subList(from, values.size());
            int span = longestSpan(ahead);
            KeyHandles ease = fit(ahead.subList(0, span + 1)).orElse(KeyHandles.LINEAR);
            add(new Keyframe(firstFrame + from, values.get(from).rounded(tolerance), ease));
            from += span;
        }
        hold(firstFrame + from, values.get(from));
    }

    /** The longest span that one key fits. Doubling and then bisecting keeps the work near the length of that span. */
    private int longestSpan(List<Sample> ahead) {
        int fits = 1;
        int fails = ahead.size();
        int tried = SHORTEST_CURVE;
        while (fits + 1 < fails) {
            tried = Math.min(tried, fails - 1);
            if (fit(ahead.subList(0, tried + 1)).isPresent()) {
                fits = tried;
            } else {
                fails = tried;
            }
            tried = fails == ahead.size() ? 2 * fits : (fits + fails) / 2;
        }
        return fits;
    }

    /** An ease from the first value to the last, as they will be written, that passes near all those between. */
    private Optional<KeyHandles> fit(List<Sample> values) {
        Sample from = values.get(0).rounded(tolerance);
        Sample to = values.get(values.size() - 1).rounded(tolerance);
        if (passes(KeyHandles.LINEAR, from, to, values)) {
            return Optional.of(KeyHandles.LINEAR);
        }
        double travel = from.distanceTo(to);
        if (values.size() <= SHORTEST_CURVE || travel == 0) {
            return Optional.empty();
        }
        double[] progress = values.stream()
                .mapToDouble(value -> value.progressBetween(from, to))
                .toArray();
        return Optional.of(KeyHandles.through(progress, tolerance / travel))
                .filter(ease -> passes(ease, from, to, values));
    }

    private boolean passes(KeyHandles ease, Sample from, Sample to, List<Sample> values) {
        int span = values.size() - 1;
        return IntStream.range(1, span)
                .allMatch(step -> values.get(step).distanceTo(from, to, ease.at(step / (double) span)) <= tolerance);
    }

    private void hold(int frame, Sample value) {
        add(new Keyframe(frame, value.rounded(tolerance), null));
    }

    /** A key that starts a movement takes the place of one that held its frame. */
    private void add(Keyframe key) {
        if (!keys.isEmpty() && keys.get(keys.size() - 1).frame() == key.frame()) {
            keys.remove(keys.size() - 1);
        }
        keys.add(key);
    }
}
