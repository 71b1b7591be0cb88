package dev.kinora.editor.edit.timeline.layout;

import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.List;

/** Which wrappers show as chips, and how wide. */
public final class ChipSizes {
    static final double GAP = 2;
    private static final double ICON_WIDTH = 18;
    private static final double LETTER_WIDTH = 6.5;
    private static final int MAX_LETTERS = 8;

    private ChipSizes() {}

    /** The wrappers that show as chips: all but a {@code RunAction} that only serves to start a loop late. */
    static List<ActionSpec> shown(Wrapped action) {
        return action.wrappers().stream()
                .filter(wrapper -> !wrapper.is(Catalog.RUN_ACTION)
                        || wrapper.has(Fields.TAG)
                        || !wrapper.get(Fields.ACTION).needsRoot())
                .toList();
    }

    /** A chip's text. A chip without text shows an icon. */
    public static String text(ActionSpec wrapper) {
        if (wrapper.is(Catalog.REPEAT)) {
            return "×" + wrapper.get(Fields.TIMES);
        }
        if (wrapper.is(Catalog.SPEED)) {
            return Math.round(wrapper.get(Fields.SPEED) * 100) + "%";
        }
        return wrapper.is(Catalog.TARGETED_ACTION) ? "→" + wrapper.get(Fields.TARGET) : "";
    }

    static double width(ActionSpec wrapper) {
        int letters = Math.min(text(wrapper).length(), MAX_LETTERS);
        return letters == 0 ? ICON_WIDTH : Math.ceil(10 + letters * LETTER_WIDTH);
    }
}
