package dev.kinora.editor.formats.code.cocos;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.FunctionScope;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.model.StartValues;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Spec;
import dev.kinora.internal.spec.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Prints the actions of one function. An action is a call of its class's factory with its fields in order, the wrapped
 * action first. A helper named after the class in lower case replaces the factory.
 */
public final class ActionPrinter implements Dialect.TrackPrinter {
    /** The actions that no engine has a class for. An export makes each with a helper of its name. */
    public static final Set<ActionType> WITHOUT_CLASS = Set.of(
            Catalog.SET_TEXT,
            Catalog.COUNT_TEXT,
            Catalog.SET_Z,
            Catalog.START_PARTICLES,
            Catalog.STOP_PARTICLES,
            Catalog.PLAY_SOUND);

    /** The curves whose class has "Action" in its name. */
    private static final Set<String> CURVES_NAMED_ACTION = Set.of("Quadratic", "Cubic", "Quartic", "Quintic", "Circle");

    private static final Map<ActionType, String> HELPER_NAMES = Map.of(
            Catalog.CALL_FUNC, "fireEvent",
            Catalog.ACTION_FLOAT, "reportValue",
            Catalog.STOP_ACTION, "stopActions",
            Catalog.ANIMATE, "animateFrames");

    private final CocosDialect dialect;
    private final FunctionScope scope;
    final PrintContext context;

    ActionPrinter(CocosDialect dialect, FunctionScope scope) {
        this.dialect = dialect;
        this.scope = scope;
        this.context = scope.context;
    }

    @Override
    public CodeFragment track(Track track) {
        CodeFragment statement = run(scope.variableOf(track.target()).text(), track, ResolvedAction.of(track))
                .forBlock(track.id(), "");
        if (dialect.isTooComplex(statement)) {
            context.addCaveat(track.action(), "too-complex");
        }
        return statement;
    }

    @Override
    public CodeFragment startValue(StartValues.StartValue value) {
        ResolvedAction action = ResolvedAction.of(Track.of(value.node(), value.action()));
        return context.call("showNow", scope.variableOf(value.node()), unmarked(action));
    }

    private CodeFragment run(String variable, Spec<?> holder, ResolvedAction top) {
        // Only the action is broken into lines, so that the node stays beside the call.
        CodeFragment call = dialect.playSyntax(context).onPlayback("run");
        String tag = scope.tag(holder).map(number -> ", " + number.text()).orElse("");
        CodeFragment action = mayStop(top) ? action(top).within(context.use("mayStop") + "(", ")") : action(top);
        return action.within(call.open() + variable + ", ", tag + call.close());
    }

    /** Whether this is an endless loop that may end by one of its own actions. */
    private static boolean mayStop(ResolvedAction top) {
        ResolvedAction loop = top.is(Catalog.SPEED) && top.spec.isComplete() ? top.child() : top;
        return loop.is(Catalog.REPEAT_FOREVER) && loop.spec.anyMatch(inner -> inner.is(Trait.STOPPING));
    }

    @Override
    public CodeFragment action(ResolvedAction resolved) {
        return scope.sharedOr(resolved, () -> scope.marked(unmarked(resolved), resolved.spec));
    }

    private CodeFragment unmarked(ResolvedAction resolved) {
        ActionSpec action = resolved.spec;
        CodeFragment fragment;
        if (action.isComplete()) {
            NodeKind kind = context.node(resolved.node).map(NodeSpec::kind).orElse(NodeKind.NODE);
            dialect.caveat(action, kind).ifPresent(code -> context.addCaveat(action, code));
            fragment =
                    dialect.specialCase(resolved, this).orElseGet(() -> standard(resolved, UnaryOperator.identity()));
        } else {
            context.addCaveat(action, "faulty-action");
            fragment = CodeFragment.call(
                    dialect.actionFactory("DelayTime"), CodeFragment.of(dialect.seconds(action.duration())));
        }
        return fragment;
    }

    /** The standard code for an action. {@code first} may change its first argument. */
    CodeFragment standard(ResolvedAction resolved, UnaryOperator<CodeFragment> first) {
        ActionSpec action = resolved.spec;
        if (action.is(Catalog.RUN_ACTION)) {
            return dialect.callback(
                            run(Identifiers.TARGET, action, resolved.child()).within("", dialect.syntax.terminator()))
                    .shaped(CodeFragment.Shape.BODY);
        }
        List<CodeFragment> arguments = arguments(resolved);
        if (!arguments.isEmpty()) {
            arguments.set(0, first.apply(arguments.get(0)));
        }
        if (WITHOUT_CLASS.contains(action.type()) || dialect.helpers().has(helperName(action))) {
            return context.call(helperName(action), arguments);
        }
        CodeFragment call = CodeFragment.call(dialect.actionFactory(className(action)), arguments);
        return action.children().size() > 1 && arguments.size() > 1 ? call.shaped(CodeFragment.Shape.LIST) : call;
    }

    static String className(ActionSpec action) {
        return CurveType.named(action.get(Fields.CURVE))
                .map(curve -> "Ease" + curve.family() + (CURVES_NAMED_ACTION.contains(curve.family()) ? "Action" : "")
                        + curve.direction())
                .orElse(action.type().name());
    }

    public static String helperName(ActionSpec action) {
        return HELPER_NAMES.getOrDefault(
                action.type(), Identifiers.lowerFirst(className(action)) + FunctionScope.curveSuffix(action));
    }

    /** The fields that an action's factory takes, in their order. */
    public static List<Field<?>> fieldsOf(ActionSpec action) {
        List<Field<?>> fields = new ArrayList<>(action.fields());
        fields.removeAll(List.of(Fields.LABEL, Fields.CURVE));
        if (!action.is(Catalog.TARGETED_ACTION) && fields.remove(Fields.ACTION)) {
            fields.add(0, Fields.ACTION);
        }
        return fields;
    }

    List<CodeFragment> arguments(ResolvedAction resolved) {
        ActionSpec action = resolved.spec;
        List<Field<?>> fields = fieldsOf(action);
        fields.removeAll(List.of(Fields.CONTROL1, Fields.CONTROL2));
        while (!fields.isEmpty()
                && !CurveType.isBeyondEngine(action)
                && !action.mentions(fields.get(fields.size() - 1))) {
            fields.remove(fields.size() - 1);
        }
        List<CodeFragment> arguments = new ArrayList<>();
        fields.forEach(field -> arguments.addAll(argumentsFor(resolved, field)));
        if (action.is(Catalog.ACTION_FLOAT)) {
            arguments.add(scope.variableOf(resolved.node));
        }
        if (action.has(Fields.NAME)) {
            arguments.add(CodeFragment.of(Identifiers.ON_EVENT));
        }
        return arguments;
    }

    private List<CodeFragment> argumentsFor(ResolvedAction resolved, Field<?> field) {
        ActionSpec action = resolved.spec;
        if (field.equals(Fields.BOUNDS)) {
            return List.of(context.call("Rect", scope.values(action, field)));
        }
        if (field.equals(Fields.POINTS) && dialect.helpers().has("pointArray")) {
            return List.of(scope.points(action).within(context.use("pointArray") + "(", ")"));
        }
        return switch (field.kind()) {
            case PAIR -> pair(action, field);
            case NUMBER_OR_PAIR -> scope.parts(action, field).subList(0, scope.isSingle(action, field) ? 1 : 2);
            case ACTION -> List.of(action(resolved.child()));
            case ACTIONS ->
                dialect.members(resolved.children.stream().map(this::action).toList());
            default -> scope.values(action, field);
        };
    }

    private List<CodeFragment> pair(ActionSpec action, Field<?> field) {
        if (field.equals(Fields.SKEW)) {
            return scope.parts(action, field);
        }
        if (action.writes(Property.SIZE)) {
            return List.of(context.call("Size", scope.parts(action, field)));
        }
        if (field.equals(Fields.END)) {
            List<CodeFragment> path = Stream.of(Fields.CONTROL1, Fields.CONTROL2, Fields.END)
                    .map(each -> scope.point(action, each))
                    .toList();
            return List.of(
                    dialect.helpers().has("bezierPath") ? context.call("bezierPath", path) : dialect.array(path));
        }
        return List.of(scope.point(action, field));
    }
}
