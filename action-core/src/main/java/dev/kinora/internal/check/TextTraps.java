package dev.kinora.internal.check;

import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Counts;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** Finds the texts that a label will not show as their blocks state them. */
record TextTraps(NodeTree nodes, PictureCheck pictures, ProblemCollector collector) {
    /** The part of the way that ExponentialIn covers. */
    private static final double EXPONENTIAL_END = 0.999;

    void check(PropertyWriters channel) {
        if (channel.property != Property.TEXT) {
            return;
        }
        for (ResolvedAction block : channel.writers) {
            nodes.find(channel.node).ifPresent(label -> checkGlyphs(block, label));
            if (block.is(Catalog.COUNT_TEXT)) {
                checkDigits(block);
                checkEnd(block);
            }
        }
    }

    /** What is wrong with the font whatever the text is said once, at the label. */
    private void checkGlyphs(ResolvedAction block, NodeSpec label) {
        String font = label.get(NodeFields.FONT);
        if (pictures.fontCaveat(font, "").isEmpty()) {
            pictures.fontCaveat(font, charactersOf(block.spec))
                    .ifPresent(caveat -> collector.add(Rule.FONT_DIFFERS, block, caveat));
        }
    }

    /** A count passes every digit, unless it is a short one between two numbers that the file states. */
    private static String charactersOf(ActionSpec action) {
        if (action.is(Catalog.SET_TEXT)) {
            return action.get(Fields.TEXT);
        }
        StringBuilder shown = new StringBuilder(Counts.textAt(action, Fields.TO));
        double unit = Math.pow(10, -action.get(Fields.DECIMALS));
        double from = action.get(Fields.FROM);
        double change = action.get(Fields.TO) - from;
        for (int step = 0; step < 10 && step * unit <= Math.abs(change); step++) {
            shown.append(Counts.styleOf(action).format(from + Math.copySign(step * unit, change)));
        }
        boolean byGame = action.derivation(Fields.FROM).isPresent()
                || action.derivation(Fields.TO).isPresent();
        return byGame ? shown + "0123456789" : shown.toString();
    }

    /** Finds an end with more digits than a float holds: it is no round number of seven digits. */
    private void checkDigits(ResolvedAction block) {
        for (Field<Float> end : List.of(Fields.TO, Fields.FROM)) {
            float value = block.spec.get(end);
            if (Float.isFinite(value) && Math.ulp(value) * Math.pow(10, block.spec.get(Fields.DECIMALS)) > 1) {
                String shown = Counts.textAt(block.spec, end);
                double stated =
                        new BigDecimal(value).round(MathContext.DECIMAL32).doubleValue();
                if (!shown.equals(Counts.styleOf(block.spec).format(stated))) {
                    collector.addAt(Rule.COUNT_INEXACT, block, end.name(), shown);
                    return;
                }
            }
        }
    }

    private void checkEnd(ResolvedAction block) {
        ResolvedAction ease = block.parent;
        if (ease != null && ease.is(Catalog.EASE) && ease.spec.get(Fields.CURVE).equals("ExponentialIn")) {
            double from = block.spec.get(Fields.FROM);
            String last =
                    Counts.styleOf(block.spec).format(from + (block.spec.get(Fields.TO) - from) * EXPONENTIAL_END);
            String goal = Counts.textAt(block.spec, Fields.TO);
            if (!last.equals(goal) || block.spec.derivation(Fields.TO).isPresent()) {
                collector.add(Rule.COUNT_STOPS_SHORT, block);
            }
        }
    }
}
