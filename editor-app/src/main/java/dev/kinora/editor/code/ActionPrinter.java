package dev.kinora.editor.code;

import dev.kinora.engine.Rgb;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.RgbDelta;
import dev.kinora.internal.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Prints the actions of one function. An action is its class's maker with its fields in order, the held action first. A
 * helper with the class's name in lower case stands in for the maker.
 */
final class ActionPrinter implements TrackPrinter {
    /** The curves whose class has "Action" in its name. */
    private static final Set<String> LATER_CURVES = Set.of("Quadratic", "Cubic", "Quartic", "Quintic", "Circle");

    private static final Map<ActionType, String> HELPER_NAMES = Map.of(
            Catalog.CALL_FUNC, "fireEvent",
            Catalog.ACTION_FLOAT, "reportValue",
            Catalog.STOP_ACTION, "stopActions",
            Catalog.ANIMATE, "animateFrames");

    private final CocosDialect dialect;
    private final Scope scope;
    private final Printing printing;

    ActionPrinter(CocosDialect dialect, Scope scope) {
        this.dialect = dialect;
        this.scope = scope;
        this.printing = scope.printing;
    }

    @Override
    public Phrase track(Track track) {

        Phrase statement = run(scope.variableOf(track.target()).text(), track, ResolvedAction.of(track))
                .building(track.id(), "");
        if (dialect.isTooComplex(statement)) {
            printing.caveats.add(Caveat.on(track.action(), "too-complex"));
        }
        return statement;
    }

    private Phrase run(String variable, Spec<?> holder, ResolvedAction top) {
        Phrase run = printing.method(variable, "runAction", action(top));
        return run.within("", holder.has(Fields.TAG) ? dialect.dot() + "setTag(" + holder.get(Fields.TAG) + ")" : "");
    }

    private Phrase action(ResolvedAction resolved) {
        ActionSpec action = resolved.spec;
        Phrase phrase;
        if (action.isComplete()) {
            NodeKind kind = printing.document
                    .nodes()
                    .find(resolved.node)
                    .map(NodeSpec::kind)
                    .orElse(NodeKind.NODE);
            dialect.caveat(action, kind).ifPresent(code -> printing.caveats.add(Caveat.on(action, code)));
            phrase = dialect.exception(resolved, this).orElseGet(() -> usual(resolved, UnaryOperator.identity()));
        } else {
            printing.caveats.add(Caveat.on(action, "faulty-action"));
            phrase = Phrase.call(dialect.actionMaker("DelayTime"), Phrase.of(dialect.seconds(action.duration())));
        }

        return scope.marked(phrase, action);
    }

    /** The code for an action in any engine, with a chance to change its first argument. */
    Phrase usual(ResolvedAction resolved, UnaryOperator<Phrase> first) {
        ActionSpec action = resolved.spec;
        if (action.is(Catalog.RUN_ACTION)) {
            return dialect.callback(
                            run(Identifiers.TARGET, action, resolved.child()).within("", dialect.terminator()))
                    .shaped(Phrase.Shape.BODY);
        }
        List<Phrase> arguments = arguments(resolved);
        if (!arguments.isEmpty()) {
            arguments.set(0, first.apply(arguments.get(0)));
        }
        if (dialect.helpers().has(helperName(action))) {
            return helper(helperName(action), arguments);
        }
        Phrase call = Phrase.call(dialect.actionMaker(className(action)), arguments);
        return action.children().size() > 1 && arguments.size() > 1 ? call.shaped(Phrase.Shape.LIST) : call;
    }

    Phrase helper(String name, List<Phrase> arguments) {
        return printing.call(name, arguments);
    }

    static String className(ActionSpec action) {
        return CurveType.named(action.get(Fields.CURVE))
                .map(curve -> "Ease" + curve.family() + (LATER_CURVES.contains(curve.family()) ? "Action" : "")
                        + curve.direction())
                .orElse(action.type().name());
    }

    static String helperName(ActionSpec action) {
        return HELPER_NAMES.getOrDefault(action.type(), Identifiers.lowerFirst(className(action)));
    }

    List<Phrase> arguments(ResolvedAction resolved) {
        ActionSpec action = resolved.spec;
        List<Field<?>> fields = new ArrayList<>(action.fields());
        fields.removeAll(List.of(Fields.LABEL, Fields.CURVE, Fields.CONTROL1, Fields.CONTROL2));
        if (!action.is(Catalog.TARGETED_ACTION) && fields.remove(Fields.ACTION)) {
            fields.add(0, Fields.ACTION);
        }
        while (!fields.isEmpty() && !action.mentions(fields.get(fields.size() - 1))) {
            fields.remove(fields.size() - 1);
        }
        List<Phrase> arguments = new ArrayList<>();
        fields.forEach(field -> arguments.addAll(argumentsFor(resolved, field)));
        if (action.is(Catalog.ACTION_FLOAT)) {
            arguments.add(scope.variableOf(resolved.node));
        }
        if (action.has(Fields.NAME)) {
            arguments.add(Phrase.of(Identifiers.ON_EVENT));
        }
        return arguments;
    }

    private List<Phrase> argumentsFor(ResolvedAction resolved, Field<?> field) {
        ActionSpec action = resolved.spec;
        Object value = action.get(field);
        Optional<Phrase> parameter = scope.parameter(action, field);
        return switch (field.kind()) {
            case SECONDS -> List.of(parameter.orElseGet(() -> Phrase.of(dialect.seconds((Float) value))));
            case NUMBER -> List.of(parameter.orElseGet(() -> printing.number((Float) value)));
            case INTEGER, BOOLEAN -> List.of(parameter.orElseGet(() -> Printing.literal(value)));
            case TEXT, CHOICE, IMAGE, CURVE -> List.of(printing.text((String) value));
            case PAIR -> pair(action, field);
            case NUMBER_OR_PAIR -> scope.parts(action, field).subList(0, scope.isSingle(action, field) ? 1 : 2);
            case POINTS -> {
                List<Phrase> points =
                        action.get(Fields.POINTS).stream().map(printing::point).toList();
                yield List.of(
                        dialect.helpers().has("pointArray")
                                ? dialect.array(points).within(helperOpening("pointArray"), ")")
                                : dialect.array(points));
            }
            case QUAD ->
                field.equals(Fields.BOUNDS)
                        ? List.of(printing.call("Rect", printing.numbers((Quad) value)))
                        : printing.numbers((Quad) value);
            case COLOR -> Printing.channels((Rgb) value);
            case COLOR_DELTA -> Printing.channels((RgbDelta) value);
            case NODE -> List.of(scope.variableOf((String) value));
            case FRAMES ->
                List.of(dialect.array(
                        action.get(Fields.FRAMES).stream().map(this::frame).toList()));
            case ACTION -> List.of(action(resolved.child()));
            case ACTIONS ->
                dialect.members(resolved.children.stream().map(this::action).toList());
        };
    }

    private String helperOpening(String name) {
        return helper(name, List.of()).open();
    }

    private List<Phrase> pair(ActionSpec action, Field<?> field) {
        if (field.equals(Fields.SKEW)) {
            return scope.parts(action, field);
        }
        if (action.writes(Property.SIZE)) {
            return List.of(printing.call("Size", scope.parts(action, field)));
        }
        if (field.equals(Fields.END)) {
            List<Phrase> path = Stream.of(Fields.CONTROL1, Fields.CONTROL2, Fields.END)
                    .map(each -> scope.point(action, each))
                    .toList();
            return List.of(dialect.helpers().has("bezierPath") ? helper("bezierPath", path) : dialect.array(path));
        }
        return List.of(scope.point(action, field));
    }

    private Phrase frame(FrameSpec frame) {
        Phrase image = printing.text(frame.image());
        return frame.units() == 1 ? image : dialect.array(List.of(image, printing.number(frame.units())));
    }
}
