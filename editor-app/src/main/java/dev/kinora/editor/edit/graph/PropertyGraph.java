package dev.kinora.editor.edit.graph;

import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One property of one node over a range of frames, as the engine played it.
 *
 * @param frames the frames that were read, in order
 * @param values the value on each of those
 * @param segments those of the whole animation, by start. Outside the range their values are only what the blocks state
 */
public record PropertyGraph(
        String node, Property property, List<Integer> frames, List<PropertyValue> values, List<GraphSegment> segments) {

    /** A curve for each component. A rotation that never skews is one curve. */
    public List<GraphCurve> curves() {
        int count = switch (property) {
            case COLOR -> 3;
            case OPACITY, PROGRESS -> 1;
            case ROTATION ->
                Stream.concat(values.stream(), segments.stream().map(GraphSegment::to))
                                .allMatch(angles -> angles.x() == angles.y())
                        ? 1
                        : 2;
            default -> 2;
        };
        return IntStream.range(0, count)
                .mapToObj(component -> new GraphCurve(node, property, component, count == 1))
                .toList();
    }

    /** The keys from one time to another, inclusive. */
    public List<GraphKey> keysBetween(double from, double to) {
        List<GraphKey> keys = new ArrayList<>();
        for (int i = 0; i < segments.size(); i++) {
            GraphSegment segment = segments.get(i);
            if (!segment.isEditable() || segment.end() < from || segment.start() > to) {
                continue;
            }
            Optional<GraphSegment> previous = i == 0 ? Optional.empty() : Optional.of(segments.get(i - 1));
            Optional<GraphSegment> next = segments.subList(i + 1, segments.size()).stream()
                    .filter(later -> !later.isMarker())
                    .findFirst();
            boolean joined = previous.filter(earlier -> earlier.isEditable()
                            && earlier.touches(segment)
                            && (!segment.item().core().has(Fields.FROM)
                                    || earlier.to().equals(segment.from())))
                    .isPresent();
            if (!joined && !segment.isMarker()) {
                keys.add(new GraphKey(node, property, segment, false, previous, next));
            }
            keys.add(new GraphKey(node, property, segment, true, previous, next));
        }
        keys.removeIf(key -> key.time() < from || key.time() > to);
        return keys;
    }

    /** The segment that plays at a time. Of several it is the one that started last. */
    public Optional<GraphSegment> segmentAt(double time) {
        return segments.stream().filter(segment -> segment.covers(time)).reduce((earlier, later) -> later);
    }

    /** The segment of which a later pass plays at a time. */
    public Optional<GraphSegment> repeatedAt(double time) {
        return segments.stream()
                .filter(segment ->
                        !segment.covers(time) && segment.covers(segment.item().inFirstPass(time)))
                .findFirst();
    }

    /** The place in {@link #frames} of the frame that is nearest to another. */
    public int nearest(double frame) {
        int found = Collections.binarySearch(frames, (int) Math.ceil(frame));
        int after = Math.min(found < 0 ? -found - 1 : found, frames.size() - 1);
        return after > 0 && frame - frames.get(after - 1) < frames.get(after) - frame ? after - 1 : after;
    }
}
