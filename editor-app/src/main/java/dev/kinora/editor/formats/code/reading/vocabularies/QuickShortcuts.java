package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.editor.formats.code.reading.nodes.SetterNames;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.ScreenValues;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reads {@code transition}, {@code cca} and the methods that quick-cocos2d-x and the Lua framework of 3.x give nodes. */
final class QuickShortcuts {
    /** The methods that run an action, with what follows the time: by place, or by these names in a table. */
    private static final Map<String, List<String>> MOVES = Map.ofEntries(
            Map.entry("moveTo", List.of("x", "y")),
            Map.entry("moveBy", List.of("x", "y")),
            Map.entry("fadeIn", List.of()),
            Map.entry("fadeOut", List.of()),
            Map.entry("fadeTo", List.of("opacity")),
            Map.entry("rotateTo", List.of("rotation")),
            Map.entry("rotateBy", List.of("rotation")),
            Map.entry("scaleTo", List.of("scale")),
            Map.entry("scaleBy", List.of("scale")),
            Map.entry("skewTo", List.of("x", "y")),
            Map.entry("skewBy", List.of("x", "y")),
            Map.entry("tintTo", List.of("r", "g", "b")),
            Map.entry("tintBy", List.of("r", "g", "b")));

    private static final Set<String> PLACED_SPRITES = Set.of("newSprite", "newScale9Sprite");

    private final ReaderState state;
    private final EngineCalls engine;
    private final QuickActions actions;
    private final QuickFrames frames;

    QuickShortcuts(ReaderState state, EngineCalls engine) {
        this.state = state;
        this.engine = engine;
        this.actions = new QuickActions(state, engine);
        this.frames = new QuickFrames(state, engine, actions);
    }

    Optional<Value> call(EvaluatedCall call) {
        if (call.isBare()) {
            return call.name().equals("performWithDelay") ? method(onFirst(call)) : Optional.empty();
        }
        if (call.owner() instanceof QuickBuilder builder) {
            boolean runs = call.name().equals("addTo") || call.name().equals("run");
            return reported(
                    runs
                            ? builder.close(call, Nil.NIL)
                                    .map(action -> run(call.argument(0), (ActionObject) action, call))
                            : builder.call(call),
                    call);
        }
        if (call.owner() instanceof ActionObject action && call.name().equals("addTo")) {
            return Optional.of(run(call.argument(0), action, call));
        }
        if (state.source.token(call.syntax().part(0).to() - 2).is(":")) {
            boolean ofNode = call.owner().mayBeNode();
            return ofNode ? method(call) : Optional.empty();
        }
        return switch (call.nameBack(1)) {
            case "cca" ->
                call.name().equals("builder")
                        ? Optional.of(new QuickBuilder(actions, call.argument(0)))
                        : reported(
                                actions.cca(call).map(action -> engine.actions().create(action, call.line())), call);
            case "transition" -> reported(transition(call), call);
            case "display" ->
                call.name().equals("align")
                        ? method(onFirst(call))
                        : frames.call(call).or(() -> placedSprite(call));
            default -> Optional.empty();
        };
    }

    /** {@code display.newSprite} and its like take x and y after the picture. */
    private Optional<Value> placedSprite(EvaluatedCall call) {
        List<Value> place = List.of(call.argument(1), call.argument(2));
        if (!PLACED_SPRITES.contains(call.name()) || !place.stream().allMatch(part -> part.isScalar())) {
            return Optional.empty();
        }
        Optional<Value> sprite = engine.call(call);
        sprite.ifPresent(made -> engine.invoke(made, "setPosition", call, place.toArray(Value[]::new)));
        return sprite;
    }

    private Optional<Value> reported(Optional<Value> value, EvaluatedCall call) {
        if (value.isEmpty()) {
            state.notes.add(call.line(), "not-followed", String.join(".", call.path()));
        }
        return value;
    }

    /** A function's call as that of a method of its first argument. */
    private static EvaluatedCall onFirst(EvaluatedCall call) {
        return new EvaluatedCall(
                call.argument(0), call.path(), call.arguments().stream().skip(1).toList(), call.syntax(), call.line());
    }

    private Optional<Value> transition(EvaluatedCall call) {
        Value first = call.argument(0);
        int line = call.line();
        return Optional.ofNullable(
                switch (call.name()) {
                    case "sequence" -> engine.actions().create(actions.sequence(first, call), line);
                    case "create" ->
                        engine.actions()
                                .create(
                                        actions.withOptions(
                                                engine.actions().whole(first, line), call.argument(1), call),
                                        line);
                    case "newEasing" ->
                        engine.actions()
                                .create(
                                        actions.eased(
                                                engine.actions().part(first, line),
                                                call.argument(1),
                                                call.argument(2),
                                                call),
                                        line);
                    case "execute" -> execute(call);
                    case "playAnimationOnce", "playAnimationForever" -> run(first, frames.play(onFirst(call)), call);
                    case "stopTarget" -> stop(first, call);
                    case "removeAction" -> {
                        if (first instanceof ActionObject action && !state.functions.isCalling()) {
                            engine.nodes().stop(action, line);
                        }
                        yield Nil.NIL;
                    }
                    default -> MOVES.containsKey(call.name()) ? byTable(onFirst(call)) : null;
                });
    }

    private Value execute(EvaluatedCall call) {
        ActionSpec given = engine.actions().whole(call.argument(1), call.line());
        ActionSpec action = actions.withOptions(given, call.argument(2), call);
        return action.equals(given) && call.argument(1) instanceof ActionObject same
                ? run(call.argument(0), same, call)
                : run(call.argument(0), action, call);
    }

    private Optional<Value> method(EvaluatedCall call) {
        Value node = call.owner();
        Value first = call.argument(0);
        int count = call.arguments().size();
        List<String> after = MOVES.get(call.name());
        Optional<EvaluatedCall> setter = SetterNames.ofShortcut(call);
        if (after != null && count == 1 && first instanceof TableValue table && table.fields.containsKey("time")) {
            byTable(call);
        } else if (after != null && count == after.size() + 1 && first.isScalar()) {
            // With other arguments it is a method of the game's own.
            run(node, move(call, first, call.arguments().subList(1, count)), call);
        } else if (setter.isPresent()) {
            engine.call(setter.get());
        } else {
            return other(call);
        }
        return Optional.of(node);
    }

    private Optional<Value> other(EvaluatedCall call) {
        Value node = call.owner();
        Value first = call.argument(0);
        switch (call.name() + (call.arguments().isEmpty() ? "()" : "")) {
            case "center()" ->
                new ScreenValues(state.stage.size())
                        .member(UnknownValue.named("display"), "center")
                        .ifPresent(center -> engine.invoke(node, "setPosition", call, center));
            case "align" -> align(call);
            case "addTo" -> engine.invoke(first, "addChild", call, node, call.argument(1));
            case "stop()" -> stop(node, call);
            case "playAnimationOnce", "playAnimationForever" -> {
                return Optional.of(run(node, frames.play(call), call));
            }
            case "performWithDelay" -> {
                List<ActionSpec> steps = List.of(
                        engine.make("DelayTime", call, QuickActions.orElse(call.argument(1), 0)),
                        engine.make("CallFunc", call, first));
                return Optional.of(run(node, ActionSpec.sequence(steps), call));
            }
            default -> {
                return Optional.empty();
            }
        }
        return Optional.of(node);
    }

    /** The anchor is a point, or a constant such as {@code display.LEFT_TOP}. */
    private void align(EvaluatedCall call) {
        Value anchor = call.argument(0);
        String name = call.syntax().parts().stream()
                .skip(1)
                .filter(argument -> argument.is(Kind.MEMBER) && argument.part(0).is(Kind.NAME, "display"))
                .map(SyntaxNode::text)
                .findFirst()
                .orElse("");
        if (name.matches("[A-Z_]+")) {
            anchor = GeometryValues.cornerNamed(name);
        }
        engine.invoke(call.owner(), "setAnchorPoint", call, anchor);
        if (call.arguments().size() > 1) {
            engine.invoke(
                    call.owner(), "setPosition", call, onFirst(call).arguments().toArray(Value[]::new));
        }
    }

    private Value byTable(EvaluatedCall call) {
        Value given = call.argument(0);
        Function<String, Value> option = name -> given instanceof TableValue table
                ? table.field(name)
                : Arithmetic.asGuess(given).member(name);
        List<String> names = Objects.requireNonNull(MOVES.get(call.name()));
        if (names.size() == 1 && option.apply(names.get(0)) instanceof Nil) {
            names = call.name().startsWith("scale") ? List.of("scaleX", "scaleY") : List.of("rotate");
        }
        ActionSpec action = move(
                call,
                QuickActions.orElse(option.apply("time"), 0),
                names.stream().map(option).toList());
        return run(call.owner(), actions.withOptions(action, given, call), call);
    }

    private ActionSpec move(EvaluatedCall call, Value time, List<Value> goal) {
        String name = call.name();
        Property pair = Map.of("moveTo", Property.POSITION, "scaleTo", Property.SCALE, "skewTo", Property.SKEW)
                .get(name);
        if (pair != null && goal.size() == 2 && goal.contains(Nil.NIL)) {
            return ofOnePart(call, time, TweenChannel.of(pair), goal);
        }
        List<Value> arguments = new ArrayList<>(List.of(time));
        goal.forEach(part -> arguments.add(GeometryValues.scalar(QuickActions.orElse(part, 0))));
        if (name.equals("fadeTo") && arguments.get(1) instanceof Num opacity) {
            arguments.set(1, Num.of(Math.max(0, Math.min(255, opacity.value()))));
        }
        return name.startsWith("move")
                ? engine.make(name, call, time, new Parts(arguments.subList(1, 3)))
                : engine.make(name, call, arguments.toArray(Value[]::new));
    }

    /** A part that is not given stays as it is, as in a tween. */
    private ActionSpec ofOnePart(EvaluatedCall call, Value time, List<TweenChannel> channels, List<Value> goal) {
        List<TweenStep.Goal> goals = IntStream.range(0, 2)
                .filter(axis -> !(goal.get(axis) instanceof Nil))
                .mapToObj(axis ->
                        new TweenStep.Goal(channels.get(axis), GeometryValues.scalar(goal.get(axis)), Optional.empty()))
                .toList();
        if (goals.isEmpty()) {
            return engine.make("DelayTime", call, time);
        }
        TweenPose pose = new TweenPose(state, engine, state.nodeObjects.of(call.owner(), call.line()), call);
        return new TweenChanges(state, engine, new TweenStep.Change(call, time, false, goals), pose, Set.of())
                .actions()
                .get(0);
    }

    private Value run(Value node, ActionSpec action, EvaluatedCall call) {
        return run(node, engine.actions().create(action, call.line()), call);
    }

    private Value run(Value node, ActionObject action, EvaluatedCall call) {
        engine.nodes().run(node, action, call.line());
        return action;
    }

    private Value stop(Value node, EvaluatedCall call) {
        engine.invoke(node, "stopAllActions", call);
        return Nil.NIL;
    }
}
