package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.model.StartValues;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Spec;
import dev.kinora.internal.spec.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Prints tracks for an engine whose own actions cannot be set to a time by what holds them, so that the file brings its
 * own. The exported code calls these {@code Motion}s, which are not the document's motions. The containers are alike in
 * each such engine, and a subclass prints the rest.
 */
public abstract class PortedTrackPrinter implements Dialect.TrackPrinter {
    protected static final CodeFragment ON_EVENT = CodeFragment.of(Identifiers.ON_EVENT);

    /** Other types use their own name. */
    private static final Map<ActionType, String> NAMES = Map.of(
            Catalog.DELAY_TIME, "delay",
            Catalog.SPAWN, "parallel",
            Catalog.TARGETED_ACTION, "targeting",
            Catalog.SPEED, "timeScale",
            Catalog.REPEAT_FOREVER, "forever");

    protected final FunctionScope scope;
    protected final PrintContext context;
    private final ForeignCaveats caveats;

    protected PortedTrackPrinter(FunctionScope scope) {
        this.scope = scope;
        this.context = scope.context;
        this.caveats = new ForeignCaveats(scope);
    }

    /** The motion for an action that holds no others, on the node with that id. */
    protected abstract CodeFragment leaf(ActionSpec action, String node);

    /** The engine's name for a curve that has no helper. */
    protected abstract String builtIn(CurveType curve);

    /** A function without arguments that gives a value. */
    protected abstract CodeFragment supplier(CodeFragment value);

    @Override
    public CodeFragment track(Track track) {
        List<CodeFragment> arguments =
                new ArrayList<>(List.of(scope.variableOf(track.target()), action(ResolvedAction.of(track))));
        arguments.addAll(tagOf(track));
        return CodeFragment.call(Identifiers.PLAYBACK + ".run", arguments).forBlock(track.id(), "");
    }

    @Override
    public CodeFragment startValue(StartValues.StartValue value) {
        return context.call("showNow", scope.variableOf(value.node()), leaf(value.action(), value.node()));
    }

    protected static String nameOf(ActionSpec action) {
        return NAMES.getOrDefault(
                action.type(), Identifiers.lowerFirst(action.type().name()));
    }

    private List<CodeFragment> tagOf(Spec<?> holder) {
        return scope.tag(holder).stream().toList();
    }

    @Override
    public CodeFragment action(ResolvedAction resolved) {
        return scope.sharedOr(resolved, () -> inPlace(resolved));
    }

    private CodeFragment inPlace(ResolvedAction resolved) {
        ActionSpec action = resolved.spec;
        if (!action.isComplete()) {
            context.addCaveat(action, "faulty-action");
            return scope.marked(context.call("delay", context.number(action.duration())), action);
        }
        if (action.is(Catalog.REPEAT_FOREVER) && !resolved.isStepped()) {
            return context.call("nothing").forBlock(action.id(), "RepeatForever never plays inside another action");
        }
        if (action.writes(Property.EMITTING)) {
            context.addCaveat(action, "no-emitters");
            return scope.marked(context.call("nothing"), action);
        }
        caveats.check(action, resolved.node);
        if (action.is(Catalog.PLAY_SOUND)) {
            return scope.marked(sound(action), action);
        }
        return scope.marked(action.children().isEmpty() ? leaf(action, resolved.node) : container(resolved), action);
    }

    private CodeFragment sound(ActionSpec action) {
        return context.call(
                "playSound",
                CodeFragment.of(Identifiers.SOUNDS),
                context.text(action.get(Fields.SOUND)),
                scope.number(action, Fields.VOLUME));
    }

    private CodeFragment container(ResolvedAction resolved) {
        ActionSpec action = resolved.spec;
        List<CodeFragment> arguments = new ArrayList<>();
        if (action.is(Catalog.RUN_ACTION)) {
            arguments.add(supplier(action(resolved.child())));
            arguments.addAll(tagOf(action));
            return context.call("runAction", arguments);
        }
        if (action.is(Catalog.EASE)) {
            arguments.add(scope.curve(action, this::builtIn));
        } else if (action.has(Fields.TARGET)) {
            arguments.add(scope.variableOf(action.get(Fields.TARGET)));
        }
        Stream.of(Fields.TIMES, Fields.SPEED)
                .filter(action::has)
                .forEach(field -> arguments.add(scope.number(action, field)));
        resolved.children.forEach(child -> arguments.add(action(child)));
        CodeFragment call = context.call(nameOf(action), arguments);
        if (action.is(Catalog.REPEAT_FOREVER) && action.anyMatch(inner -> inner.is(Trait.STOPPING))) {
            return context.call("mayStop", call);
        }
        return action.children().size() > 1 ? call.shaped(CodeFragment.Shape.LIST) : call;
    }
}
