package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Fields;
import java.util.function.Function;

/** Prints the curve of an {@code Ease} for an engine that has some of them under other names, and helpers for the rest. */
public final class CurvePrinter {
    private CurvePrinter() {}

    /** {@code builtIn} spells a curve as the engine does. It is asked for those that have no helper. */
    public static CodeFragment print(FunctionScope scope, ActionSpec ease, Function<CurveType, String> builtIn) {
        PrintContext context = scope.context;
        CurveType curve = CurveType.named(ease.get(Fields.CURVE)).orElseThrow();
        boolean byRate = curve.family().equals(CurveType.RATE_FAMILY);
        String helper = byRate ? "rate" + curve.direction() : Identifiers.lowerFirst(curve.name());
        if (ease.has(Fields.CURVE_POINTS)) {
            return context.call(helper, context.numbers(ease.get(Fields.CURVE_POINTS)));
        }
        if (curve.field().isPresent()) {
            return context.call(helper, scope.number(ease, byRate ? Fields.RATE : Fields.PERIOD));
        }
        return CodeFragment.of(context.use(context.dialect.helpers().has(helper) ? helper : builtIn.apply(curve)));
    }
}
