package dev.kinora.editor.edit.timeline.layout;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.StageSpan;
import java.util.ArrayList;
import java.util.List;

/** Finds the passes of repeats that overlap a time range, as offsets from the first pass.
 *
 * @param shortest shorter passes are too narrow to tell apart, so some of them are skipped
 */
record Passes(double from, double to, double shortest) {

    /** The passes of a container, including those of the groups around it. */
    List<Double> of(Container container) {
        List<Double> outer =
                container.group().map(group -> of(group.container())).orElse(List.of(0.0));
        return outer.stream()
                .flatMap(offset -> of(container.span(), offset).stream())
                .toList();
    }

    /** The passes of a span, within the outer pass at {@code offset}. The first pass is always included. */
    List<Double> of(StageSpan span, double offset) {
        List<Double> offsets = new ArrayList<>(List.of(offset));
        if (span.repeats() && (offset == 0 || !span.endless())) {
            double start = span.start() + offset;
            double stride = Math.ceil(shortest / span.pass());
            double past = Math.min(span.endless() ? Double.MAX_VALUE : span.passes(), (to - start) / span.pass());
            double first = Math.max(1, Math.floor((from - start) / span.pass() / stride)) * stride;
            for (int step = 0; first + step * stride < past; step++) {
                offsets.add(offset + (first + step * stride) * span.pass());
            }
        }
        return offsets;
    }
}
