package dev.kinora.editor.edit.timeline.lanes;

import dev.kinora.editor.playback.emitters.EmitterSpan;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Property;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One stretch in which an emitter emits, as it is played, with the markers that cause it. Times are in stage seconds,
 * and infinite where there is no end in view.
 *
 * @param stop when it stops emitting
 * @param end when its last particle is gone
 * @param longest the seconds after which the effect stops by itself
 * @param fromRest whether the node's {@code emitting} starts it, and no marker
 */
public record Burst(
        String node,
        double start,
        double stop,
        double end,
        double longest,
        boolean fromRest,
        Optional<Long> startMarker,
        Optional<Long> stopMarker) {

    /** Pairs an emitter's played spans with its markers. */
    public static List<Burst> allOf(Timeline timeline, String node, ParticleEffect effect, List<EmitterSpan> spans) {
        float fps = timeline.fps();
        List<Item> markers = timeline.writers(node, Property.EMITTING);
        double longest = effect.isEndless() ? Double.POSITIVE_INFINITY : Math.max(0, effect.get(EffectKey.DURATION));
        List<Burst> bursts = new ArrayList<>();
        int next = 0;
        for (EmitterSpan span : spans) {
            // A marker fires on its frame, or on the next where the sum of ticks falls short.
            while (next < markers.size() && !span.fromRest() && frameOf(markers.get(next), fps) < span.start() - 1) {
                next++;
            }
            Optional<Item> start = Optional.empty();
            for (;
                    next < markers.size() && !span.fromRest() && frameOf(markers.get(next), fps) <= span.start();
                    next++) {
                if (markers.get(next).core().is(Catalog.START_PARTICLES)) {
                    start = Optional.of(markers.get(next++));
                    break;
                }
            }
            Optional<Item> stop = (start.isPresent() || span.fromRest()) && next < markers.size()
                    ? Optional.of(markers.get(next))
                            .filter(marker -> marker.core().is(Catalog.STOP_PARTICLES))
                    : Optional.empty();
            double stopTime = stop.filter(marker -> Math.abs(frameOf(marker, fps) - span.stop()) <= 1)
                    .map(Item::start)
                    .orElse(timeOf(span.stop(), fps));
            bursts.add(new Burst(
                    node,
                    start.map(Item::start).orElse(timeOf(span.start(), fps)),
                    stopTime,
                    Math.max(stopTime, timeOf(span.end(), fps)),
                    longest,
                    span.fromRest(),
                    start.map(Item::id),
                    stop.map(Item::id)));
        }
        return bursts;
    }

    private static int frameOf(Item marker, float fps) {
        return Times.frameReaching(marker.start(), fps);
    }

    private static double timeOf(int frame, float fps) {
        return frame == EmitterSpan.LATER ? Double.POSITIVE_INFINITY : Times.ofFrame(frame, fps);
    }

    /** Whether no marker stands at its start, as in a later pass of a loop. It cannot be edited on its own. */
    public boolean isGhost() {
        return !fromRest && startMarker.isEmpty();
    }

    public List<Long> markers() {
        return Stream.concat(startMarker.stream(), stopMarker.stream()).toList();
    }
}
