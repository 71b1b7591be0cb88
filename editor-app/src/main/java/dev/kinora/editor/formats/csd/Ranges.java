package dev.kinora.editor.formats.csd;

import dev.kinora.editor.edit.document.Names;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Chooses the runs of frames that become animations. */
final class Ranges {
    private Ranges() {}

    /** The file's named ranges, and then its whole timeline if they leave out a key that changes something. */
    static List<Range> of(StudioFile file, Notes notes) {
        List<Range> ranges = new ArrayList<>();
        Set<String> names = new HashSet<>();
        Map<String, String> lastTwins = new HashMap<>();
        BitSet covered = new BitSet();
        for (Range range : file.ranges()) {
            String wanted = range.name().isBlank() ? "animation" : range.name();
            String name = Names.unique(lastTwins.getOrDefault(wanted, wanted), names::contains);
            names.add(name);
            lastTwins.put(wanted, name);
            if (!name.equals(range.name())) {
                notes.add("", range.source(), "renamed-range", range.name(), name);
            }
            int first = Math.max(0, range.first());
            int last = Math.max(first, range.last());
            if (first != range.first() || last != range.last()) {
                notes.add("", range.source(), "odd-range", name, range.first(), range.last(), first, last);
            }
            ranges.add(new Range(name, first, last, range.source()));
            covered.set(first, last + 1);
        }
        List<Key<?>> left = file.keysByTag().values().stream()
                .flatMap(NodeKeys::changes)
                .filter(key -> !covered.get(key.frame()))
                .toList();
        if (!left.isEmpty()
                || (ranges.isEmpty()
                        && (file.duration() > 0 || !file.keysByTag().isEmpty()))) {
            String name = Names.unique("timeline", names::contains);
            int last = left.stream().mapToInt(Key::frame).reduce(file.duration(), Math::max);
            if (!ranges.isEmpty()) {
                notes.add(
                        "", left.get(0).source(), "outside-ranges", left.get(0).frame(), name);
            }
            ranges.add(new Range(name, 0, last, file.animation()));
        }
        return ranges;
    }
}
