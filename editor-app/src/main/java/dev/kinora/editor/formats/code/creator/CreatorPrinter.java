package dev.kinora.editor.formats.code.creator;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.FunctionScope;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.OwnValue;
import dev.kinora.editor.formats.code.printing.PortedTrackPrinter;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Quad;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Prints actions for Creator, with its signs and with the duration before the values. */
final class CreatorPrinter extends PortedTrackPrinter {
    private static final Map<String, String> CURVE_FAMILIES = Map.of(
            "Quadratic", "quad", "Quartic", "quart", "Quintic", "quint", "Exponential", "expo", "Circle", "circ");

    private final CreatorVisibility visibility;

    CreatorPrinter(FunctionScope scope) {
        super(scope);
        this.visibility = new CreatorVisibility(context.document.nodes(), scope.animation);
    }

    @Override
    protected String builtIn(CurveType curve) {
        return "easing." + CURVE_FAMILIES.getOrDefault(curve.family(), Identifiers.lowerFirst(curve.family()))
                + curve.direction();
    }

    @Override
    protected CodeFragment supplier(CodeFragment value) {
        return value.within("() => ", "");
    }

    /** A helper takes the action's fields in order. */
    @Override
    protected CodeFragment leaf(ActionSpec action, String node) {
        if (action.writes(Property.VISIBILITY) && visibility.hasHiddenRelative(node)) {
            context.addCaveat(action, "creator-visibility");
        }
        if (action.is(Catalog.REMOVE_SELF)) {
            return context.call(action.get(Fields.CLEANUP) ? "removeAndStop" : "removeSelf");
        }
        List<Field<?>> fields = new ArrayList<>(action.type().fields());
        fields.remove(Fields.LABEL);
        Optional<CodeFragment> scale = action.is(Catalog.ANIMATE) ? contentScale(context) : Optional.empty();
        while (scale.isEmpty() && !fields.isEmpty() && !action.mentions(fields.get(fields.size() - 1))) {
            fields.remove(fields.size() - 1);
        }
        List<CodeFragment> arguments = new ArrayList<>();
        fields.forEach(field -> arguments.addAll(values(action, field)));
        scale.ifPresent(arguments::add);
        action.type().fixedGoal().ifPresent(goal -> arguments.add(PrintContext.literal(goal)));
        switch (action.type().name()) {
            case "CatmullRomBy", "CatmullRomTo" -> arguments.add(context.number(0.5f));
            case "CallFunc", "ActionFloat" -> arguments.add(ON_EVENT);
            case "ProgressTo", "ProgressFromTo" -> arguments.add(scope.valueOf(OwnValue.CLOCKWISE, node));
            default -> {}
        }
        return context.call(helperOf(action), arguments);
    }

    /** The pixels of art to a point, unless that is 1. Creator has no such setting, so the code divides by it. */
    static Optional<CodeFragment> contentScale(PrintContext context) {
        return Optional.of(context.document.settings().get(GameSettings.CONTENT_SCALE))
                .filter(scale -> scale != 1)
                .map(context::number);
    }

    static boolean fillsClockwise(NodeSpec node) {
        return !node.has(NodeFields.FILL) && !node.get(NodeFields.REVERSE);
    }

    private List<CodeFragment> values(ActionSpec action, Field<?> field) {
        if (field.equals(Fields.ANGLE)) {
            return List.of(scope.counterClockwise(action));
        }
        return switch (field.kind()) {
            case FRAMES ->
                List.of(scope.frames(
                        action,
                        name -> CodeFragment.call(Identifiers.PICTURES, name).within("", "!")));
            case NODE -> List.of(scope.variableOf(action.get(Fields.TARGET)));
            case QUAD ->
                action.get(field).equals(Quad.ZERO)
                        ? List.of()
                        : List.of(context.dialect.array(scope.values(action, field)));
            default -> scope.values(action, field);
        };
    }

    private static String helperOf(ActionSpec action) {
        return switch (action.type().name()) {
            case "FadeIn", "FadeOut" -> "fadeTo";
            case "CardinalSplineBy", "CatmullRomBy" -> "splineBy";
            case "CardinalSplineTo", "CatmullRomTo" -> "splineTo";
            case "CallFunc" -> "fireEvent";
            case "ActionFloat" -> "reportValue";
            case "StopAction" -> "stopActions";
            case "Animate" -> "animateFrames";
            default -> nameOf(action);
        };
    }
}
