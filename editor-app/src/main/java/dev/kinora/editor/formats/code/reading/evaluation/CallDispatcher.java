package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.actions.ActionObjects;
import dev.kinora.editor.formats.code.reading.branches.CurrentPath;
import dev.kinora.editor.formats.code.reading.callbacks.Callbacks;
import dev.kinora.editor.formats.code.reading.exports.CreatorExport;
import dev.kinora.editor.formats.code.reading.exports.ExportedActions;
import dev.kinora.editor.formats.code.reading.exports.ExportedMotions;
import dev.kinora.editor.formats.code.reading.exports.ExportedNodes;
import dev.kinora.editor.formats.code.reading.exports.ExportedPlays;
import dev.kinora.editor.formats.code.reading.exports.ExportedValues;
import dev.kinora.editor.formats.code.reading.nodes.NodeActions;
import dev.kinora.editor.formats.code.reading.nodes.NodeCalls;
import dev.kinora.editor.formats.code.reading.nodes.PictureCalls;
import dev.kinora.editor.formats.code.reading.nodes.SceneLookups;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Closure;
import dev.kinora.editor.formats.code.reading.vocabularies.EngineCalls;
import dev.kinora.editor.formats.code.reading.vocabularies.Vocabularies;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds out what a call means, and records each {@code runAction}. */
final class CallDispatcher {
    private static final Set<String> UNPACKERS = Set.of("unpack", "table.unpack");

    private static final Set<String> ITEM_GETTERS = Set.of("at", "front", "back", "objectAtIndex", "lastObject");
    private static final Pattern NAME = Pattern.compile("\\w{1,40}");
    private static final Pattern TIMELINE = Pattern.compile("(?i)timeline|ccs\\.load");

    final NodeCalls nodes;
    final BuiltInFunctions builtIns;
    final Vocabularies vocabularies;
    final UserFunctions functions;

    private final ReaderState state;
    private final Evaluation evaluator;
    private final ActionObjects actions;
    private final ActionConstructors constructors;
    private final ActionMethods methods;

    private final NodeActions nodeActions;
    private final ExportedPlays plays;
    private final ExportedMotions motions;
    private final CreatorExport creatorExport;

    CallDispatcher(ReaderState state, CurrentPath path, ControlFlow flow, Evaluation evaluator) {
        this.state = state;
        this.evaluator = evaluator;
        this.actions = new ActionObjects(state);
        this.nodeActions = new NodeActions(state, path, actions);
        this.nodes = new NodeCalls(state, nodeActions);
        this.plays = new ExportedPlays(state, evaluator);
        this.motions = new ExportedMotions(state, plays);
        this.creatorExport = new CreatorExport(state, actions, evaluator);
        this.functions = new UserFunctions(state, evaluator, flow, motions);
        this.builtIns = new BuiltInFunctions(state, path, functions, evaluator);
        this.constructors =
                new ActionConstructors(state, actions, new Callbacks(state, nodeActions, builtIns.getters, evaluator));
        this.methods = new ActionMethods(state, actions);
        this.vocabularies = new Vocabularies(state, new EngineCalls(nodeActions, evaluator, this::ofEngine));
    }

    Value call(SyntaxNode syntax) {
        return plays.call(syntax).orElseGet(() -> evaluated(syntax));
    }

    private Value evaluated(SyntaxNode syntax) {
        SyntaxNode callee = syntax.part(0);
        boolean isMethod = callee.is(Kind.MEMBER);
        Value first = isMethod ? receiverOf(callee.part(0)) : evaluator.valueOf(callee);
        List<String> path = new ArrayList<>();
        if (first instanceof UnknownValue unknown && unknown.isPath()) {
            path.addAll(List.of(unknown.source().split("\\.", -1)));
        }
        if (isMethod || path.isEmpty()) {
            path.add(callee.text());
        }
        List<Value> arguments = arguments(syntax);
        if (path.size() > 2 && callee.text().equals("apply") && Value.at(arguments, 1) instanceof TableValue list) {
            path.remove(path.size() - 1);
            arguments = List.copyOf(TableValue.itemsOf(list));
        }
        EvaluatedCall call = new EvaluatedCall(
                isMethod ? first : Value.Nil.NIL,
                path,
                arguments,
                syntax,
                state.source.token(callee.to() - 1).line());
        Optional<Closure> own =
                !isMethod && first instanceof Closure closure ? Optional.of(closure) : ownFunction(call);
        Optional<Value> inVocabulary =
                own.isPresent() ? Optional.empty() : creatorExport.call(call).or(() -> vocabularies.call(call));
        if (inVocabulary.isPresent()) {
            return inVocabulary.get();
        }
        if (call.name().equals("runAction")) {
            return run(call, call.owner());
        }
        if (ExportedPlays.isRun(syntax) && call.argument(1) instanceof ActionObject action) {
            if (call.argument(2) instanceof Value.Num tag) {
                action.tag = OptionalInt.of((int) tag.value());
            }
            return run(call, call.argument(0));
        }
        if (call.name().equals("addAction") && call.argument(0) instanceof ActionObject) {
            return run(call, call.argument(1));
        }
        if (call.owner() instanceof ActionObject action) {
            return methods.call(action, call);
        }
        builtIns.getters.observe(call);
        return motions.call(call, actions)
                .or(() -> own.flatMap(function -> functions.call(function, call.arguments()))
                        .map(result -> builtIns.targets.after(call, own, true, result)))
                .or(() -> newAction(call, own.isPresent()))
                .or(() -> new ExportedValues(state).call(call))
                .or(() -> ofLibrary(call))
                .orElseGet(() -> builtIns.targets.after(call, own, false, unknown(call)));
    }

    /** A function with no owner can only be a helper of an export. */
    private Optional<Value> newAction(EvaluatedCall call, boolean isOwn) {
        if (!call.isBare()) {
            return constructors.call(call);
        }
        return isOwn && !state.comments.isExported()
                ? Optional.empty()
                : new ExportedActions(actions, plays.hasPlayback).call(call);
    }

    /** Nothing can be called on null, so the game has given such a variable an object in a way that was not followed. */
    private Value receiverOf(SyntaxNode syntax) {
        Value value = evaluator.valueOf(syntax);
        return value instanceof Value.Nil && (syntax.is(Kind.NAME) || syntax.is(Kind.MEMBER))
                ? UnknownValue.named(syntax.text())
                : value;
    }

    private Optional<Value> ofEngine(EvaluatedCall call) {
        builtIns.getters.observe(call);
        return constructors.call(call).or(() -> ofLibrary(call));
    }

    /** The value of one of the engine's or the language's calls that make no action. */
    private Optional<Value> ofLibrary(EvaluatedCall call) {
        return builtIns.call(call)
                .or(() -> new SceneLookups(state).call(call))
                .or(() -> new PictureCalls(state, nodes).call(call))
                .or(() -> new ExportedNodes(state.nodeObjects, state.comments, call).read())
                .or(() -> nodes.call(call));
    }

    private List<Value> arguments(SyntaxNode call) {
        List<Value> arguments = new ArrayList<>();
        for (SyntaxNode argument : call.parts().subList(1, call.parts().size())) {
            boolean unpacks = argument.is(Kind.CALL)
                    && argument.parts().size() > 1
                    && UNPACKERS.contains(argument.part(0).text());
            Value value = evaluator.valueOf(unpacks ? argument.part(1) : argument);
            List<Value> values = unpacks || argument.is(Kind.UNARY, "...") ? TableValue.itemsOf(value) : List.of(value);
            state.limits.spend(values.size(), state.source.line(argument));
            arguments.addAll(values);
        }
        return arguments;
    }

    /** The function of the code being read that a call names, if it may be one. */
    private Optional<Closure> ownFunction(EvaluatedCall call) {
        if (call.owner() instanceof TableValue table && table.field(call.name()) instanceof Closure closure) {
            return Optional.of(closure);
        }
        boolean mayBeOwn = call.isBare()
                || call.owner() instanceof TableValue
                || call.owner().isSelf();
        return mayBeOwn && !call.name().equals("create") ? state.functions.named(call.name()) : Optional.empty();
    }

    private Value run(EvaluatedCall call, Value owner) {
        // What a called function runs is recorded when that function is read for itself.
        if (state.functions.isCalling()) {
            return call.argument(0);
        }
        state.runsSeen.set(call.syntax().part(0).to() - 1);
        // A game's own runAction may take the node first.
        boolean nodeFirst = !(call.argument(0) instanceof ActionObject) && call.argument(1) instanceof ActionObject;
        Value given = call.argument(nodeFirst ? 1 : 0);
        if (given instanceof UnknownValue unknown
                && TIMELINE.matcher(unknown.name() + " " + unknown.source()).find()) {
            state.notes.add(call.line(), "studio-timeline");
            return given;
        }
        if (!(given instanceof ActionObject || given.mayBeNode())) {
            if (!call.arguments().isEmpty()) {
                state.notes.add(call.line(), "not-read");
            }
            return given;
        }
        ActionObject action = given instanceof ActionObject actionObject
                ? actionObject
                : actions.create(actions.placeholder(given, call.line()), call.line());
        nodeActions.run(nodeFirst ? call.argument(0) : owner, action, call.line());
        return action;
    }

    private static String withoutGet(String name) {
        boolean gets = name.length() > 3 && name.startsWith("get") && Character.isUpperCase(name.charAt(3));
        return gets ? Character.toLowerCase(name.charAt(3)) + name.substring(4) : name;
    }

    private Value unknown(EvaluatedCall call) {
        new UnknownCalls(state).record(call, ownFunction(call).isPresent());
        SyntaxNode callee = call.syntax().part(0);
        // A base class's init() fails only when memory or a file is lacking.
        if (call.name().startsWith("init")
                && state.source.token(callee.to() - 2).is("::")) {
            return new Value.Flag(true);
        }
        if (ITEM_GETTERS.contains(call.name()) && callee.is(Kind.MEMBER)) {
            return state.unknown(call.syntax())
                    .called(callee.part(0).text()
                            + Arithmetic.spelled(call.argument(0)).orElse(""));
        }
        String name = call.isFactory() && call.path().size() > 1 ? call.className() : call.name();
        UnknownValue result = state.unknown(call.syntax()).called(withoutGet(name));
        // An action of another kind most likely takes its duration first, and a node is looked up by its name.
        if (call.isFactory() && call.argument(0) instanceof Value.Num first) {
            return result.guessing(first.value());
        }
        return call.arguments().stream()
                .filter(argument -> argument instanceof Value.Text text
                        && NAME.matcher(text.value()).matches())
                .findFirst()
                .map(text -> result.called(((Value.Text) text).value()))
                .orElse(result);
    }
}
