package dev.kinora.editor.formats.code.creator;

import dev.kinora.editor.formats.code.cocos.ActionPrinter;
import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.FunctionScope;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.model.ResolvedAction;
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
import java.util.stream.Stream;

/** Prints the actions that hold no others for Creator: as its own steps where those match, and else as helpers. */
final class CreatorLeaves {
    private static final Map<String, String> CURVE_FAMILIES = Map.of(
            "Quadratic", "quad", "Quartic", "quart", "Quintic", "quint", "Exponential", "expo", "Circle", "circ");

    private final FunctionScope scope;
    private final PrintContext context;
    private final CreatorConflicts conflicts;

    CreatorLeaves(FunctionScope scope) {
        this.scope = scope;
        this.context = scope.context;

        this.conflicts = new CreatorConflicts(context.document.nodes(), scope.animation);
    }

    /**
     * Where an action stands.
     *
     * @param isTargeted whether the node is that of a {@code TargetedAction}. Creator 3.8.5 loses the target of a tween
     *     that is nested twice, so such steps hold their node themselves
     * @param wrappers the eases and reversals that the action applies itself
     */
    private record LeafContext(String node, boolean isTargeted, List<ActionSpec> wrappers) {}

    CreatorStep step(ResolvedAction leaf, List<ActionSpec> wrappers) {
        ActionSpec action = leaf.spec;
        LeafContext where = new LeafContext(
                leaf.node, leaf.containers().stream().anyMatch(outer -> outer.is(Catalog.TARGETED_ACTION)), wrappers);
        if (action.writes(Property.VISIBILITY) && conflicts.hasHiddenRelative(where.node())) {
            context.addCaveat(action, "creator-visibility");
        }
        return builtIn(action, where)
                .orElseGet(() -> action.isInstant()
                        ? CreatorStep.calling(statement(action, scope.variableOf(where.node())))
                        : CreatorStep.whole(helper(action, where)));
    }

    private Optional<CreatorStep> builtIn(ActionSpec action, LeafContext where) {
        if (action.is(Catalog.DELAY_TIME)) {
            return Optional.of(CreatorStep.link("delay", scope.number(action, Fields.DURATION)));
        }
        boolean movedByOthers = action.writes(Property.POSITION) && conflicts.isMovedByOthers(where.node());
        if (movedByOthers || where.isTargeted()) {
            return Optional.empty();
        }
        CodeFragment node = scope.variableOf(where.node());
        if (action.has(Fields.DURATION)
                && action.duration() == 0
                && scope.parameter(action, Fields.DURATION).isEmpty()) {
            // A to() or by() of no length would take effect a frame late.
            return action.is(Catalog.SCALE_TO) && where.wrappers().isEmpty()
                    ? Optional.of(CreatorStep.link("set", object("scale", vector(action, Fields.SCALE, 1))))
                    : Optional.empty();
        }
        return Optional.ofNullable(
                switch (action.type().name()) {
                    case "MoveBy" -> change("by", action, where, "position", vector(action, Fields.DELTA, 0));
                    case "MoveTo" -> change("to", action, where, "position", position(action, node));
                    case "RotateBy" -> change("by", action, where, "angle", scope.counterClockwise(action));
                    case "ScaleTo" -> change("to", action, where, "scale", vector(action, Fields.SCALE, 1));
                    case "Place" -> CreatorStep.link("set", object("position", position(action, node)));
                    case "Show" -> CreatorStep.link("show");
                    case "Hide" -> CreatorStep.link("hide");
                    default -> null;
                });
    }

    private CreatorStep change(
            String method, ActionSpec action, LeafContext where, String property, CodeFragment value) {
        Stream<CodeFragment> arguments = Stream.concat(
                Stream.of(scope.number(action, Fields.DURATION), object(property, value)),
                curve(where).map(curve -> object("easing", curve)).stream());
        return CreatorStep.link(method, arguments.toArray(CodeFragment[]::new));
    }

    private static CodeFragment object(String property, CodeFragment value) {
        return value.within("{ " + property + ": ", " }");
    }

    private CodeFragment vector(ActionSpec action, Field<Vec2> field, float z) {
        List<CodeFragment> parts = scope.parts(action, field);
        return context.call("v3", parts.get(0), parts.get(1), context.number(z));
    }

    private CodeFragment position(ActionSpec action, CodeFragment node) {
        return context.call("at", node, scope.point(action, Fields.POSITION));
    }

    private Optional<CodeFragment> curve(LeafContext where) {
        List<CodeFragment> curves = where.wrappers().stream()
                .map(wrapper -> wrapper.is(Catalog.EASE)
                        ? scope.curve(wrapper, CreatorLeaves::easing)
                        : CodeFragment.of(context.use("backwards")))
                .toList();
        return curves.size() > 1
                ? Optional.of(context.call("compose", curves))
                : curves.stream().findFirst();
    }

    private static String easing(CurveType curve) {
        return "easing." + CURVE_FAMILIES.getOrDefault(curve.family(), Identifiers.lowerFirst(curve.family()))
                + curve.direction();
    }

    private CodeFragment statement(ActionSpec action, CodeFragment node) {
        return switch (action.type().name()) {
            case "CallFunc" ->
                CodeFragment.call(Identifiers.ON_EVENT + "?.", context.text(action.get(Fields.NAME)), node);
            case "Place" -> context.method(node.text(), "setPosition", position(action, node));
            case "Show", "Hide" -> context.call("setVisible", node, PrintContext.literal(action.is(Catalog.SHOW)));
            case "ToggleVisibility" ->
                context.call("setVisible", node, context.call("isVisible", node).within("!", ""));
            case "RemoveSelf" ->
                action.get(Fields.CLEANUP)
                        ? context.call("removeAndStop", node)
                        : context.method(node.text(), "removeFromParent");
            case "StopAction" ->
                action.has(Fields.TAG)
                        ? context.call("Tween.stopAllByTag", PrintContext.literal(action.get(Fields.TAG)), node)
                        : context.call("Tween.stopAllByTarget", node);
            default -> context.call(nameOf(action), node, PrintContext.literal(action.get(Fields.FLIP)));
        };
    }

    /** A helper takes the node, the action's fields in order, and the curve. */
    private CodeFragment helper(ActionSpec action, LeafContext where) {
        List<CodeFragment> arguments = new ArrayList<>(List.of(scope.variableOf(where.node())));
        List<Field<?>> fields = new ArrayList<>(action.type().fields());
        fields.remove(Fields.LABEL);
        while (where.wrappers().isEmpty() && !fields.isEmpty() && !action.mentions(fields.get(fields.size() - 1))) {
            fields.remove(fields.size() - 1);
        }
        fields.forEach(field -> arguments.addAll(values(action, field)));
        action.type().fixedGoal().ifPresent(goal -> arguments.add(PrintContext.literal(goal)));
        switch (action.type().name()) {
            case "CatmullRomBy", "CatmullRomTo" -> arguments.add(context.number(0.5f));
            case "ActionFloat" -> arguments.add(CodeFragment.of(Identifiers.ON_EVENT));
            case "ProgressTo", "ProgressFromTo" -> arguments.add(PrintContext.literal(fillsClockwise(where.node())));
            default -> {}
        }
        curve(where).ifPresent(arguments::add);
        return context.call(nameOf(action), arguments);
    }

    private List<CodeFragment> values(ActionSpec action, Field<?> field) {
        if (field.equals(Fields.ANGLE)) {
            return List.of(scope.counterClockwise(action));
        }
        return switch (field.kind()) {
            case FRAMES -> List.of(scope.frames(action, name -> CodeFragment.call(Identifiers.PICTURES, name)));
            case NODE ->
                List.of(
                        scope.variableOf(action.get(Fields.TARGET)),
                        context.point(context.document.stage().size()));
            case QUAD ->
                action.get(field).equals(Quad.ZERO)
                        ? List.of()
                        : List.of(context.dialect.array(scope.values(action, field)));
            default -> scope.values(action, field);
        };
    }

    private boolean fillsClockwise(String node) {
        return context.node(node)
                .map(spec -> !spec.has(NodeFields.FILL) && !spec.get(NodeFields.REVERSE))
                .orElse(true);
    }

    private static String nameOf(ActionSpec action) {
        return switch (action.type().name()) {
            case "FadeIn", "FadeOut" -> "fadeTo";
            case "CardinalSplineBy", "CatmullRomBy" -> "splineBy";
            case "CardinalSplineTo", "CatmullRomTo" -> "splineTo";
            default -> ActionPrinter.helperName(action);
        };
    }
}
