package dev.kinora.editor.formats.studio;

import dev.kinora.editor.formats.studio.source.FrameRange;
import dev.kinora.editor.formats.studio.source.ImportLimits;
import dev.kinora.editor.formats.studio.source.InnerAction;
import dev.kinora.editor.formats.studio.source.StudioFile;
import dev.kinora.editor.formats.studio.source.StudioKey;
import dev.kinora.editor.formats.studio.source.StudioNotes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Works out when a nested file's timeline runs, from the keys of the node that nests it. */
record NestedPlayback(
        FileInstance.Member host, FileInstance inner, int outerDuration, StudioNotes notes, ImportLimits limits) {

    private List<StudioKey<InnerAction>> keys() {
        List<StudioKey<InnerAction>> keys = host.keys().innerActions;
        return keys.isEmpty() ? List.of(new StudioKey<>(0, InnerAction.WAIT, host.source())) : keys;
    }

    /** Reports a nested file that has motion but that no key starts. In a game, code would start it. */
    void noteIfIdle() {
        boolean idle = keys().stream().allMatch(key -> key.value().mode() == InnerAction.Mode.STILL);
        if (idle
                && inner.members.stream()
                        .anyMatch(member -> member.keys().changes().findAny().isPresent())) {
            notes.add(host.node().id(), host.source(), "not-played", fileName());
        }
    }

    /** The nested file's segments in one animation, given those of the file around it. */
    List<TimelineSegment> segments(List<TimelineSegment> outerSegments) {
        List<TimelineSegment> segments = new ArrayList<>();
        for (TimelineSegment outer : outerSegments) {
            List<StudioKey<InnerAction>> entered = outer.entered(keys());
            limits.spend(ImportLimits.Item.KEYS, entered.size());
            for (int i = 0; i < entered.size(); i++) {
                boolean isLast = i == entered.size() - 1;
                double start =
                        i == 0 ? outer.start() : outer.timeOf(entered.get(i).frame());
                double end =
                        isLast ? outer.end() : outer.timeOf(entered.get(i + 1).frame());
                if (isLast || end > start) {
                    addSegments(entered.get(i), start, end, isLast && outer.isFinal(), segments);
                }
            }
        }
        return segments;
    }

    private void addSegments(
            StudioKey<InnerAction> key, double start, double end, boolean isFinal, List<TimelineSegment> segments) {
        InnerAction action = key.value();
        Optional<FrameRange> range = action.mode() == InnerAction.Mode.STILL ? Optional.empty() : rangeOf(key);
        if (range.isEmpty()) {
            segments.add(new TimelineSegment(start, end, action.frame(), action.frame(), inner.rate, false, isFinal));
            return;
        }
        int first = Math.max(0, range.get().first());
        // The engine shortens the range by as many frames as it would overrun the outer timeline.
        int last = first + Math.max(0, Math.min(range.get().last() - first, outerDuration - key.frame()));
        boolean loops = action.mode() == InnerAction.Mode.LOOP && last > first;
        double period = (last - first + 1) / inner.rate;
        double limit = end + (isFinal ? TimelineSegment.SAME_TIME : -TimelineSegment.SAME_TIME);
        int pass = 0;
        for (; loops && start + (pass + 1) * period < limit; pass++) {
            limits.spend(ImportLimits.Item.KEYS, 1);
            segments.add(new TimelineSegment(
                    start + pass * period, start + (pass + 1) * period, first, last, inner.rate, true, false));
        }
        TimelineSegment closing =
                new TimelineSegment(Math.min(end, start + pass * period), end, first, last, inner.rate, true, isFinal);
        segments.add(closing);
        if (isFinal && (loops || closing.reached() < last)) {
            notes.add(host.node().id(), host.source(), "cut-short", fileName());
        }
    }

    private Optional<FrameRange> rangeOf(StudioKey<InnerAction> key) {
        StudioFile file = inner.file;
        String name = key.value().range();
        if (name.isEmpty()) {
            return Optional.of(new FrameRange(name, 0, file.duration(), file.animation()));
        }
        limits.spend(ImportLimits.Item.KEYS, file.ranges().size());
        Optional<FrameRange> range = file.ranges().stream()
                .filter(named -> named.name().equals(name))
                .findFirst();
        if (range.isEmpty()) {
            notes.add(host.node().id(), key.source(), "no-such-range", fileName(), name);
        }
        return range;
    }

    private Path fileName() {
        return inner.file.root().file().getFileName();
    }
}
