package dev.kinora.editor.formats.code.creator;

import dev.kinora.editor.formats.code.cocos.ActionPrinter;
import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CurvePrinter;
import dev.kinora.editor.formats.code.printing.ForeignCaveats;
import dev.kinora.editor.formats.code.printing.FunctionScope;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.RgbDelta;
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
    private final PrintContext printing;
    private final ForeignCaveats caveats;
    private final CreatorConflicts overlaps;

    CreatorLeaves(FunctionScope scope, ForeignCaveats caveats) {
        this.scope = scope;
        this.printing = scope.printing;
        this.caveats = caveats;
        this.overlaps = new CreatorConflicts(printing.document.nodes(), scope.animation);
    }

    /**
     * Where an action stands.
     *
     * @param isBorrowed whether the node is that of a {@code TargetedAction}. Creator 3.8.5 loses the target of a tween
     *     that is nested twice, so such steps hold their node themselves
     * @param wrappers the eases and reversals that the action applies itself
     */
    private record Setting(String node, boolean isBorrowed, List<ActionSpec> wrappers) {}

    CreatorStep step(ResolvedAction leaf, List<ActionSpec> wrappers) {
        ActionSpec action = leaf.spec;
        Setting setting = new Setting(
                leaf.node, leaf.containers().stream().anyMatch(outer -> outer.is(Catalog.TARGETED_ACTION)), wrappers);
        if (action.writes(Property.VISIBILITY) && overlaps.hasHiddenKin(setting.node())) {
            caveats.add(action, "creator-visibility");
        }
        return builtIn(action, setting)
                .orElseGet(() -> action.isInstant()
                        ? CreatorStep.calling(statement(action, scope.variableOf(setting.node())))
                        : CreatorStep.whole(helper(action, setting)));
    }

    private Optional<CreatorStep> builtIn(ActionSpec action, Setting setting) {
        if (action.is(Catalog.DELAY_TIME)) {
            return Optional.of(CreatorStep.link("delay", scope.number(action, Fields.DURATION)));
        }
        boolean pushed = action.writes(Property.POSITION) && overlaps.isPushed(setting.node());
        if (pushed || setting.isBorrowed()) {
            return Optional.empty();
        }
        CodeFragment node = scope.variableOf(setting.node());
        if (action.has(Fields.DURATION)
                && action.duration() == 0
                && scope.parameter(action, Fields.DURATION).isEmpty()) {
            // A to() or by() of no length would take effect a frame late.
            return action.is(Catalog.SCALE_TO) && setting.wrappers().isEmpty()
                    ? Optional.of(CreatorStep.link("set", object("scale", vector(action, Fields.SCALE, 1))))
                    : Optional.empty();
        }
        return Optional.ofNullable(
                switch (action.type().name()) {
                    case "MoveBy" -> change("by", action, setting, "position", vector(action, Fields.DELTA, 0));
                    case "MoveTo" -> change("to", action, setting, "position", position(action, node));
                    case "RotateBy" -> change("by", action, setting, "angle", scope.counterClockwise(action));
                    case "ScaleTo" -> change("to", action, setting, "scale", vector(action, Fields.SCALE, 1));
                    case "Place" -> CreatorStep.link("set", object("position", position(action, node)));
                    case "Show" -> CreatorStep.link("show");
                    case "Hide" -> CreatorStep.link("hide");
                    default -> null;
                });
    }

    private CreatorStep change(String method, ActionSpec action, Setting setting, String property, CodeFragment value) {
        Stream<CodeFragment> arguments = Stream.concat(
                Stream.of(scope.number(action, Fields.DURATION), object(property, value)),
                curve(setting).map(curve -> object("easing", curve)).stream());
        return CreatorStep.link(method, arguments.toArray(CodeFragment[]::new));
    }

    private static CodeFragment object(String property, CodeFragment value) {
        return value.within("{ " + property + ": ", " }");
    }

    private CodeFragment vector(ActionSpec action, Field<Vec2> field, float z) {
        List<CodeFragment> parts = scope.parts(action, field);
        return printing.call("v3", parts.get(0), parts.get(1), printing.number(z));
    }

    private CodeFragment position(ActionSpec action, CodeFragment node) {
        return printing.call("at", node, scope.point(action, Fields.POSITION));
    }

    private Optional<CodeFragment> curve(Setting setting) {
        List<CodeFragment> curves = setting.wrappers().stream()
                .map(wrapper -> wrapper.is(Catalog.EASE)
                        ? CurvePrinter.print(scope, wrapper, CreatorLeaves::easing)
                        : CodeFragment.of(printing.use("backwards")))
                .toList();
        return curves.size() > 1
                ? Optional.of(printing.call("compose", curves))
                : curves.stream().findFirst();
    }

    private static String easing(CurveType curve) {
        return "easing." + CURVE_FAMILIES.getOrDefault(curve.family(), Identifiers.lowerFirst(curve.family()))
                + curve.direction();
    }

    private CodeFragment statement(ActionSpec action, CodeFragment node) {
        return switch (action.type().name()) {
            case "CallFunc" ->
                CodeFragment.call(Identifiers.ON_EVENT + "?.", printing.text(action.get(Fields.NAME)), node);
            case "Place" -> printing.method(node.text(), "setPosition", position(action, node));
            case "Show", "Hide" -> printing.call("setVisible", node, PrintContext.literal(action.is(Catalog.SHOW)));
            case "ToggleVisibility" ->
                printing.call(
                        "setVisible", node, printing.call("isVisible", node).within("!", ""));
            case "RemoveSelf" ->
                action.get(Fields.CLEANUP)
                        ? printing.call("removeAndStop", node)
                        : printing.method(node.text(), "removeFromParent");
            case "StopAction" ->
                action.has(Fields.TAG)
                        ? printing.call("Tween.stopAllByTag", PrintContext.literal(action.get(Fields.TAG)), node)
                        : printing.call("Tween.stopAllByTarget", node);
            default -> printing.call(nameOf(action), node, PrintContext.literal(action.get(Fields.FLIP)));
        };
    }

    /** A helper takes the node, the action's fields in order, and the curve. */
    private CodeFragment helper(ActionSpec action, Setting setting) {
        List<CodeFragment> arguments = new ArrayList<>(List.of(scope.variableOf(setting.node())));
        List<Field<?>> fields = new ArrayList<>(action.type().fields());
        fields.remove(Fields.LABEL);
        while (setting.wrappers().isEmpty() && !fields.isEmpty() && !action.mentions(fields.get(fields.size() - 1))) {
            fields.remove(fields.size() - 1);
        }
        fields.forEach(field -> arguments.addAll(values(action, field)));
        action.type().fixedGoal().ifPresent(goal -> arguments.add(PrintContext.literal(goal)));
        switch (action.type().name()) {
            case "CatmullRomBy", "CatmullRomTo" -> arguments.add(printing.number(0.5f));
            case "ActionFloat" -> arguments.add(CodeFragment.of(Identifiers.ON_EVENT));
            case "ProgressTo", "ProgressFromTo" -> arguments.add(PrintContext.literal(fillsClockwise(setting.node())));
            default -> {}
        }
        curve(setting).ifPresent(arguments::add);
        return printing.call(nameOf(action), arguments);
    }

    private List<CodeFragment> values(ActionSpec action, Field<?> field) {
        Object value = action.get(field);
        Optional<CodeFragment> parameter = scope.parameter(action, field);
        return switch (field.kind()) {
            case SECONDS, NUMBER -> List.of(parameter.orElseGet(() -> printing.number((Float) value)));
            case PAIR -> List.of(scope.point(action, field));
            case NUMBER_OR_PAIR ->
                field.equals(Fields.ANGLE) ? List.of(scope.counterClockwise(action)) : scope.parts(action, field);
            case POINTS -> List.of(array(action.get(Fields.POINTS).stream().map(printing::point)));
            case FRAMES -> List.of(array(action.get(Fields.FRAMES).stream().map(this::frame)));
            case COLOR -> PrintContext.channels((Rgb) value);
            case COLOR_DELTA -> PrintContext.channels((RgbDelta) value);
            case TEXT -> List.of(printing.text((String) value));
            case NODE ->
                List.of(
                        scope.variableOf((String) value),
                        printing.point(printing.document.stage().size()));
            case QUAD ->
                value.equals(new Quad(0, 0, 0, 0))
                        ? List.of()
                        : List.of(array(printing.numbers((Quad) value).stream()));
            default -> List.of(parameter.orElseGet(() -> PrintContext.literal(value)));
        };
    }

    private CodeFragment frame(FrameSpec frame) {
        CodeFragment picture = CodeFragment.call(Identifiers.PICTURES, printing.text(frame.image()));
        return frame.units() == 1 ? picture : array(Stream.of(picture, printing.number(frame.units())));
    }

    private CodeFragment array(Stream<CodeFragment> elements) {
        return printing.dialect.array(elements.toList());
    }

    private boolean fillsClockwise(String node) {
        return printing.document
                .nodes()
                .find(node)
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
