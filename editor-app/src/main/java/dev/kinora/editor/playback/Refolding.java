package dev.kinora.editor.playback;

import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.List;

/**
 * Nests long sequences for an {@link EditProbe}. The engine folds a list into pairs, and each tick divides its time once for every
 * later block, so a flat list takes the square of its length to play. Nested, it takes the same course, rounding aside.
 */
final class Refolding {
    /** Up to this many blocks, a sequence is played exactly as it is written. */
    private static final int MOST_FLAT = 128;

    private static final int NESTED = 16;

    private Refolding() {}

    static List<Track> of(List<Track> tracks) {
        return tracks.stream().map(track -> track.mapAction(Refolding::of)).toList();
    }

    private static ActionSpec of(ActionSpec action) {
        // Where time can run backwards, the nesting decides which blocks start again.
        if (action.is(Catalog.EASE) || action.is(Catalog.REVERSE_TIME)) {
            return action;
        }
        ActionSpec refolded = action.mapChildren(Refolding::of);
        List<ActionSpec> children = refolded.children();
        if (!action.is(Catalog.SEQUENCE) || children.size() <= MOST_FLAT) {
            return refolded;
        }
        // The last block stays outermost, where the engine waits for a final instant.
        int last = children.size() - 1;
        return refolded.with(Fields.ACTIONS, List.of(nested(children.subList(0, last)), children.get(last)));
    }

    private static ActionSpec nested(List<ActionSpec> blocks) {
        if (blocks.size() <= NESTED) {
            return ActionSpec.inTurn(blocks);
        }
        List<ActionSpec> parts = new ArrayList<>();
        for (int from = 0; from < blocks.size(); from += NESTED) {
            parts.add(nested(blocks.subList(from, Math.min(blocks.size(), from + NESTED))));
        }
        return nested(parts);
    }

    /** The most pairs that the time passes through on its way to a block. Each costs a division, and rounds. */
    static int depth(ActionSpec action) {
        return action.children().size()
                + action.children().stream().mapToInt(Refolding::depth).max().orElse(0);
    }
}
