package dev.kinora.editor.formats.studio;

import dev.kinora.editor.edit.document.UnusedNames;
import dev.kinora.editor.formats.studio.source.FrameRange;
import dev.kinora.editor.formats.studio.source.NodeKeys;
import dev.kinora.editor.formats.studio.source.StudioFile;
import dev.kinora.editor.formats.studio.source.StudioKey;
import dev.kinora.editor.formats.studio.source.StudioNotes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Chooses the runs of frames that become animations. */
final class AnimationRanges {
    private AnimationRanges() {}

    /** The file's named ranges, and then its whole timeline if they leave out a key that changes something. */
    static List<FrameRange> of(StudioFile file, StudioNotes notes) {
        List<FrameRange> ranges = new ArrayList<>();
        UnusedNames names = new UnusedNames();
        BitSet covered = new BitSet();
        for (FrameRange range : file.ranges()) {
            String name = names.claim(range.name().isBlank() ? "animation" : range.name());
            if (!name.equals(range.name())) {
                notes.add("", range.source(), "renamed-range", range.name(), name);
            }
            int first = Math.max(0, range.first());
            int last = Math.max(first, range.last());
            if (first != range.first() || last != range.last()) {
                notes.add("", range.source(), "odd-range", name, range.first(), range.last(), first, last);
            }
            ranges.add(new FrameRange(name, first, last, range.source()));
            covered.set(first, last + 1);
        }
        List<StudioKey<?>> uncovered = file.keysByTag().values().stream()
                .flatMap(NodeKeys::changes)
                .filter(key -> !covered.get(key.frame()))
                .toList();
        if (!uncovered.isEmpty()
                || (ranges.isEmpty()
                        && (file.duration() > 0 || !file.keysByTag().isEmpty()))) {
            String name = names.claim("timeline");
            int last = uncovered.stream().mapToInt(StudioKey::frame).reduce(file.duration(), Math::max);
            if (!ranges.isEmpty()) {
                StudioKey<?> key = uncovered.get(0);
                notes.add("", key.source(), "outside-ranges", key.frame(), name);
            }
            ranges.add(new FrameRange(name, 0, last, file.animation()));
        }
        return ranges;
    }
}
