package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.editor.formats.code.reading.actions.EndlessLoops;
import dev.kinora.editor.formats.code.reading.state.CreatorVersion;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the tween chains of Cocos Creator 2 and 3. */
final class CreatorTweens {
    private static final Map<String, String> INSTANTS =
            Map.of("show", "Show", "hide", "Hide", "removeSelf", "RemoveSelf", "destroySelf", "RemoveSelf");
    private static final Set<String> CONSTRUCTORS = Set.of("tween", "Tween", "tweenUtil");
    private static final Set<String> COMPONENT_FINDERS = Set.of("getComponent", "addComponent");
    private static final Pattern UNSEEN_COMPONENT = Pattern.compile("Collider|RigidBody|Joint|AudioSource");

    private final ReaderState state;
    private final EngineCalls engine;
    private final TweenStarts starts;

    private final List<TweenChain> chains = new ArrayList<>();

    /** The ends of the calls, among the tokens, whose tween has been started or put into another. */
    private final BitSet used = new BitSet();

    CreatorTweens(ReaderState state, EngineCalls engine) {
        this.state = state;
        this.engine = engine;
        this.starts = new TweenStarts(state, engine);
    }

    Optional<Value> call(EvaluatedCall call) {
        if (call.owner() instanceof TweenChain chain) {
            return Optional.of(method(chain, call));
        }
        boolean inNamespace = call.nameBack(1).equals("cc");
        if (CONSTRUCTORS.contains(call.name()) && (call.isBare() || inNamespace)) {
            TweenChain chain = newChain(call, state.creator == CreatorVersion.THREE || !inNamespace, call.argument(0));
            chain.aimAtOwnerOfVector(engine.evaluator());
            return Optional.of(chain);
        }
        if (call.nameBack(1).equals("Tween")) {
            starts.stop(call);
            return Optional.of(Nil.NIL);
        }
        boolean ofNode = call.owner().mayBeNode();
        if (ofNode && COMPONENT_FINDERS.contains(call.name())) {
            if (UNSEEN_COMPONENT
                    .matcher(GeometryValues.describe(call.argument(0)))
                    .find()) {
                return Optional.of(state.unknown(call.syntax()));
            }
            NodeObject node = starts.nodeOf(call.owner(), call.line());
            // A variable for the component is no name for the node.
            node.named |= !node.id.isEmpty();
            return Optional.of(node);
        }
        return Optional.empty();
    }

    private TweenChain newChain(EvaluatedCall call, boolean version3, Value target) {
        TweenChain chain = new TweenChain(call, state.animation, version3, target);
        if (!state.functions.isCalling()) {
            chains.add(chain);
        }
        return chain;
    }

    private Value method(TweenChain chain, EvaluatedCall call) {
        Value first = call.argument(0);
        switch (call.name()) {
            case "start" -> start(chain, call);
            case "stop" -> {
                if (chain.running != null && !state.functions.isCalling()) {
                    engine.nodes().stop(chain.running, call.line());
                }
            }
            case "target" -> chain.target = first;
            case "tag" -> {
                if (first instanceof Num tag) {
                    chain.tag = OptionalInt.of((int) tag.value());
                } else {
                    state.notes.add(call.line(), "unknown-tag", GeometryValues.describe(first));
                }
            }
            case "clone" -> {
                TweenChain copy =
                        newChain(call, chain.version3, first instanceof Nil && chain.version3 ? chain.target : first);
                copy.steps.add(use(chain, call.line()));
                copy.speed = chain.speed;
                return copy;
            }
            case "timeScale" -> chain.speed = GeometryValues.scalar(first);
            case "reverse" -> {
                return reverse(chain, call);
            }
            case "id" -> {}
            default ->
                link(chain, call).ifPresent(step -> {
                    // A link that is added to a variable's tween may be added under a condition, or many times.
                    if (!call.syntax().part(0).part(0).is(Kind.CALL)) {
                        engine.nodes().path().noteIfUncertain(call.line());
                    }
                    chain.steps.add(step);
                });
        }
        return chain;
    }

    /** With no argument it makes a new tween, and with another tween it adds that one's way back. */
    private TweenChain reverse(TweenChain chain, EvaluatedCall call) {
        Value given = call.arguments().isEmpty() ? chain : call.argument(0);
        Optional<TweenStep> back =
                given instanceof TweenChain other && call.arguments().size() < 2
                        ? use(other, call.line()).reversed()
                        : Optional.empty();
        if (back.isEmpty()) {
            state.notes.add(call.line(), "not-followed", call.name());
            return chain;
        }
        TweenChain result = call.arguments().isEmpty() ? newChain(call, chain.version3, chain.target) : chain;
        result.speed = chain.speed;
        result.steps.add(back.get());
        return result;
    }

    private Optional<TweenStep> link(TweenChain chain, EvaluatedCall call) {
        Value first = call.argument(0);
        Value duration = GeometryValues.scalar(first instanceof Nil ? Num.of(0) : first);
        TweenProperties properties = new TweenProperties(state, engine, call, chain);
        String instant = INSTANTS.get(call.name());
        if (instant != null) {
            return Optional.of(new TweenStep.Ready(engine.make(instant, call)));
        }
        return Optional.ofNullable(
                switch (call.name()) {
                    case "to", "by" -> properties.step(duration, call.argument(1), call.argument(2));
                    case "set" -> properties.step(Nil.NIL, first, Nil.NIL);
                    case "delay" -> new TweenStep.Ready(engine.make("DelayTime", call, duration));
                    case "call" -> new TweenStep.Ready(engine.make("CallFunc", call, first));
                    case "blink" ->
                        properties.step(engine.make("Blink", call, duration, call.argument(1)), call.argument(2));
                    case "bezierTo", "bezierBy" -> {
                        Value path = call.bezierFrom(1);
                        yield properties.step(engine.make(call.name(), call, duration, path), call.argument(4));
                    }
                    case "flipX", "flipY" -> {
                        double x = call.name().equals("flipX") ? -1 : 1;
                        yield new TweenStep.Ready(engine.make("ScaleBy", call, Num.of(0), Num.of(x), Num.of(-x)));
                    }
                    case "then", "sequence", "parallel" ->
                        new TweenStep.Group(
                                call.name().equals("parallel"),
                                call.arguments().stream()
                                        .flatMap(argument -> TableValue.itemsOf(argument).stream())
                                        .filter(inner -> !(inner instanceof Nil))
                                        .map(inner -> aimed(inner, call))
                                        .toList());
                    case "union" -> union(chain, call);
                    case "repeat" -> {
                        boolean endless = first instanceof UnknownValue && EndlessLoops.isEndless(first);
                        yield loop(chain, call, endless ? Nil.NIL : duration, call.argument(1));
                    }
                    case "repeatForever" -> loop(chain, call, Nil.NIL, first);
                    case "reverseTime" -> {
                        TweenStep body = body(chain, first, call);
                        yield new TweenStep.Backwards(body, body.writes());
                    }
                    default -> {
                        state.notes.add(call.line(), "not-followed", call.name());
                        yield call.name().equals("update")
                                ? new TweenStep.Ready(engine.make("DelayTime", call, duration))
                                : null;
                    }
                });
    }

    private TweenStep union(TweenChain chain, EvaluatedCall call) {
        if (!call.arguments().isEmpty()) {
            state.notes.add(call.line(), "tween-option", GeometryValues.describe(call.argument(0)));
        }
        TweenStep all = chain.whole();
        chain.steps.clear();
        return all;
    }

    private TweenStep loop(TweenChain chain, EvaluatedCall call, Value times, Value given) {
        TweenStep body = body(chain, given, call);
        if (times instanceof Num count && count.value() < 0) {
            state.notes.add(call.line(), "out-of-range", Fields.TIMES.name(), GeometryValues.describe(times), 0);
        }
        boolean endless = times instanceof Num count && count.value() > Fields.MAX_COUNT;
        return new TweenStep.Loop(call, endless ? Nil.NIL : times, body, body.writes());
    }

    /** The tween that is passed, or else just the link before. */
    private TweenStep body(TweenChain chain, Value given, EvaluatedCall call) {
        if (!(given instanceof Nil)) {
            return inner(given, call);
        }
        return chain.steps.isEmpty() ? chain.whole() : chain.steps.remove(chain.steps.size() - 1);
    }

    private TweenStep inner(Value given, EvaluatedCall call) {
        if (given instanceof TweenChain chain && !(chain.speed instanceof Nil)) {
            state.notes.add(call.line(), "not-followed", "timeScale");
        }
        return given instanceof TweenChain chain
                ? use(chain, call.line())
                : new TweenStep.Ready(engine.actions().part(given, call.line()));
    }

    /** Only Creator 3 plays an inner tween on a target of its own. */
    private TweenStep aimed(Value given, EvaluatedCall call) {
        TweenStep step = inner(given, call);
        return given instanceof TweenChain chain && chain.version3 && !(chain.target instanceof Nil)
                ? new TweenStep.Aimed(starts.nodeOf(chain.target, call.line()), step, step.writes())
                : step;
    }

    private TweenStep use(TweenChain chain, int line) {
        state.limits.spend(chain.steps.size(), line);
        used.set(chain.made.syntax().to());
        return chain.whole();
    }

    private void start(TweenChain chain, EvaluatedCall call) {
        TweenStep whole = use(chain, call.line());
        if (state.functions.isCalling()) {
            return;
        }
        if (chain.target instanceof Nil) {
            state.notes.add(call.line(), "tween-without-target");
            return;
        }
        if (!call.arguments().isEmpty()) {
            state.notes.add(call.line(), "tween-option", GeometryValues.describe(call.argument(0)));
        }
        if (chain.running != null) {
            engine.nodes().stop(chain.running, call.line());
        }
        NodeObject node = starts.nodeOf(chain.target, call.line());
        chain.running = starts.start(chain, whole, node, call);
        engine.nodes().run(node, chain.running, call.line());
    }

    /** A tween that nothing here starts is an animation of its own, as an action that nothing runs is. */
    void keepUnstarted() {
        for (TweenChain chain : chains) {
            int line = chain.made.line();
            if (!used.get(chain.made.syntax().to()) && !chain.steps.isEmpty()) {
                // A function that only makes it has set its start values.
                state.animation = chain.animation.runCount == 0
                        ? chain.animation
                        : state.begin(chain.animation.name, chain.made.syntax().from());
                state.parameters.startFunction();
                NodeObject node = starts.nodeOf(chain.target, line);
                engine.nodes().run(node, starts.start(chain, use(chain, line), node, chain.made), line);
                state.notes.add(line, "not-run");
            }
        }
    }
}
