package dev.kinora.editor.formats.code.reading.callbacks;

import dev.kinora.editor.formats.code.reading.actions.ActionWords;
import dev.kinora.editor.formats.code.reading.nodes.NodeActions;
import dev.kinora.editor.formats.code.reading.nodes.SetterNames;
import dev.kinora.editor.formats.code.reading.state.DefinedFunctions;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.LinearValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Closure;
import dev.kinora.editor.formats.code.reading.values.Value.Flag;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Text;
import dev.kinora.editor.formats.code.reading.values.VariableScope;
import dev.kinora.editor.formats.code.reading.values.VariableScope.Variable;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns the statements of a callback that an instant can do into blocks: sounds, setters and removals. */
final class CallbackBlocks {
    private static final Set<String> REMOVALS = Set.of("removeFromParent", "removeFromParentAndCleanup", "removeSelf");

    /** These are no nodes, though they too can be active. */
    private static final Pattern PHYSICS = Pattern.compile("(?i).*(?:rigid_?body|collider|joint)");

    /**
     * @param blocks with nothing for the rest
     * @param rest the statements that only the game can carry out
     * @param restAt how many of the blocks come before them
     */
    record Split(List<ActionSpec> blocks, List<SyntaxNode> rest, int restAt) {}

    private final ReaderState state;
    private final NodeActions nodeActions;
    private final Evaluation evaluator;
    private final Predicate<SyntaxNode> runs;
    private final Predicate<SyntaxNode> mayLeave;

    CallbackBlocks(ReaderState state, NodeActions nodeActions, Evaluation evaluator) {
        this.state = state;
        this.nodeActions = nodeActions;
        this.evaluator = evaluator;
        this.runs = state.source.mentioning(ActionWords::runs);
        this.mayLeave = state.source.mentioning("return"::equals);
    }

    /** A function of JavaScript that is called with another object for {@code this}. */
    static Closure withThis(Closure closure, Value object) {
        if (object instanceof Nil || object.isSelf()) {
            return closure;
        }
        VariableScope scope = closure.scope().newBlock();
        scope.declare(UnknownValue.SELF, "", object);
        return new Closure(closure.function(), scope);
    }

    /** To be called with the callback's variables. */
    Split split(SyntaxNode function) {
        List<String> arguments = DefinedFunctions.argumentsOf(function).stream()
                .map(SyntaxNode::text)
                .toList();
        // What the game passes or works out when it calls. The first argument is the node that runs the callback.
        Set<String> ofTheGame = new HashSet<>(arguments);
        UnknownValue own = UnknownValue.of("the node of " + function.from());
        arguments.stream().findFirst().ifPresent(name -> state.variables.scope.declare(name, "", own));
        List<ActionSpec> blocks = new ArrayList<>();
        List<ActionSpec> removals = new ArrayList<>();
        List<SyntaxNode> rest = new ArrayList<>();
        int restAt = 0;
        boolean sure = true;
        for (SyntaxNode statement : StatementEffects.statementsOf(function)) {
            state.limits.spend(statement.to() - statement.from(), state.source.line(statement));
            Optional<ActionSpec> block = sure ? blockOf(statement, own, ofTheGame) : Optional.empty();
            if (block.isPresent()) {
                // A node that is removed runs no more blocks.
                (block.get().anyMatch(action -> action.is(Catalog.REMOVE_SELF)) ? removals : blocks).add(block.get());
                // Before an action that the callback runs, a setter is that animation's start value too.
                if (!runs.test(function)) {
                    state.implied.madeBlock(statement);
                }
            } else if (isLookup(statement, ofTheGame)) {
                state.variables.scope.declare(
                        statement.text(),
                        "",
                        UnknownValue.heldBy(evaluator.valueOf(statement.last()), statement.text()));
            } else if (!statement.is(Kind.CALL)
                    || !CallbackNames.LOG.matcher(statement.part(0).text()).matches()) {
                restAt = rest.isEmpty() ? blocks.size() : restAt;
                rest.add(statement);
                sure &= statement.is(Kind.CALL) || !mayLeave.test(statement);
                StatementEffects.addChanged(statement, ofTheGame);
            }
        }
        blocks.addAll(removals);
        return new Split(blocks, rest, restAt);
    }

    /** Whether a statement only gives a name to something, such as the audio engine or a child. */
    private boolean isLookup(SyntaxNode statement, Set<String> ofTheGame) {
        return statement.is(Kind.DECLARATION)
                && statement.parts().size() > 1
                && StatementEffects.isPlain(statement.last(), 0)
                && (isCastOfArgument(statement.last()) || !mentions(statement.last(), ofTheGame));
    }

    private static boolean isCastOfArgument(SyntaxNode value) {
        return value.is(Kind.NAME) || (value.is(Kind.UNARY) && value.part(0).is(Kind.NAME));
    }

    private boolean mentions(SyntaxNode syntax, Set<String> names) {
        return IntStream.range(syntax.from(), syntax.to())
                .anyMatch(at -> state.source.token(at).isIn(names));
    }

    /**
     * The block for a method that is given with its object, as in {@code CC_CALLBACK_0(Node::setVisible, coin, false)}.
     *
     * @param binder the call that has both among its arguments, in either order, and then the method's own
     */
    Optional<ActionSpec> ofBound(String method, SyntaxNode binder) {
        List<SyntaxNode> written = binder.parts();
        if (written.size() < 3) {
            return Optional.empty();
        }
        SyntaxNode object = written.get(mentions(written.get(1), Set.of(method)) ? 2 : 1);
        List<SyntaxNode> parts = new ArrayList<>(written.subList(3, written.size()));
        parts.add(0, new SyntaxNode(Kind.MEMBER, method, List.of(object), object.from(), object.to()));
        return blockOf(new SyntaxNode(Kind.CALL, "", parts, binder.from(), binder.to()), Nil.NIL, Set.of());
    }

    private Optional<ActionSpec> blockOf(SyntaxNode statement, Value own, Set<String> ofTheGame) {
        boolean assigns = statement.is(Kind.ASSIGNMENT, "") && state.language() == SourceLanguage.JS;
        if (!assigns && !statement.is(Kind.CALL)) {
            return Optional.empty();
        }
        SyntaxNode callee = statement.part(0);
        String name = assigns ? SetterNames.ofProperty(callee.text()).orElse(null) : callee.text();
        List<SyntaxNode> written =
                statement.parts().subList(1, statement.parts().size());
        boolean switchesPhysics = assigns
                && callee.is(Kind.MEMBER, "active")
                && PHYSICS.matcher(callee.part(0).text()).matches();
        if (name == null
                || switchesPhysics
                || !written.stream().allMatch(argument -> StatementEffects.isPlain(argument, 0))) {
            return Optional.empty();
        }
        if (name.equals("removeChild") && !written.isEmpty()) {
            return on(
                    written.get(0),
                    own,
                    ofTheGame,
                    node -> valuesOf(written.subList(1, written.size()), ofTheGame)
                            .flatMap(this::removal));
        }
        if (SoundCalls.plays(name)) {
            return valuesOf(written, ofTheGame).flatMap(values -> SoundCalls.blockOf(name, values, state.language()));
        }
        boolean removes = REMOVALS.contains(name)
                || (name.equals("destroy")
                        && callee.is(Kind.MEMBER)
                        && callee.part(0).is(Kind.MEMBER, "node"));
        // A method that the file defines is the game's own.
        boolean isShortcut = state.language() == SourceLanguage.LUA
                && callee.is(Kind.MEMBER)
                && SetterNames.isShortcut(name)
                && state.functions.named(name).isEmpty();
        if (!removes && !isShortcut && !name.startsWith("set")) {
            return Optional.empty();
        }
        Function<Value, Optional<ActionSpec>> block =
                node -> valuesOf(written, ofTheGame).flatMap(values -> {
                    EvaluatedCall call = new EvaluatedCall(
                            node, List.of(callee.text()), values, statement, state.source.line(statement));
                    Optional<EvaluatedCall> setter = assigns
                            ? SetterNames.ofProperty(call)
                            : isShortcut ? SetterNames.ofShortcut(call) : Optional.of(call);
                    return removes ? removal(values) : setter.flatMap(nodeActions::instantOf);
                });
        if (callee.is(Kind.MEMBER)) {
            return on(
                    assigns && name.equals("setString") ? nodeOfComponent(callee.part(0)) : callee.part(0),
                    own,
                    ofTheGame,
                    block);
        }
        return state.language() == SourceLanguage.CPP && callee.is(Kind.NAME)
                ? block.apply(Nil.NIL).map(action -> on(Nil.NIL, action, state.source.line(statement)))
                : Optional.empty();
    }

    private static SyntaxNode nodeOfComponent(SyntaxNode component) {
        return component.is(Kind.CALL) && component.part(0).is(Kind.MEMBER, "getComponent")
                ? component.part(0).part(0)
                : component;
    }

    private Optional<ActionSpec> on(
            SyntaxNode receiver, Value own, Set<String> ofTheGame, Function<Value, Optional<ActionSpec>> block) {
        if (!StatementEffects.isPlain(receiver, 0)) {
            return Optional.empty();
        }
        Variable otherThis = state.variables.scope.find(UnknownValue.SELF);
        boolean isOtherThis = otherThis != null && receiver.is(Kind.NAME, UnknownValue.SELF);
        Value node = otherThis != null && isOtherThis ? otherThis.value : evaluator.valueOf(receiver);
        if (node instanceof UnknownValue unknown && unknown.source().equals(GeometryValues.describe(own))) {
            return block.apply(node);
        }
        boolean isKnown = node.mayBeNode()
                && !mentions(receiver, ofTheGame)
                && (otherThis == null || isOtherThis || !mentions(receiver, Set.of(UnknownValue.SELF)));
        return isKnown
                ? block.apply(node).map(action -> on(node, action, state.source.line(receiver)))
                : Optional.empty();
    }

    private ActionSpec on(Value node, ActionSpec action, int line) {
        return state.implied.on(state.nodeObjects.of(node, line), action);
    }

    /** The values of arguments, if they are the same whenever the callback comes. */
    private Optional<List<Value>> valuesOf(List<SyntaxNode> arguments, Set<String> ofTheGame) {
        if (arguments.stream().anyMatch(argument -> mentions(argument, ofTheGame))) {
            return Optional.empty();
        }
        return Optional.of(arguments.stream().map(evaluator::valueOf).toList())
                .filter(values -> values.stream()
                        .allMatch(value ->
                                value instanceof Text || value instanceof Flag || LinearValue.isSteady(value)));
    }

    private Optional<ActionSpec> removal(List<Value> arguments) {
        ActionSpec removal = ActionSpec.of(Catalog.REMOVE_SELF);
        return arguments.isEmpty()
                ? Optional.of(removal)
                : Arithmetic.truth(arguments.get(0), state.language())
                        .map(cleans -> cleans ? removal : removal.with(Fields.CLEANUP, false));
    }
}
