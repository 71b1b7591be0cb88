package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.internal.spec.ActionSpec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One {@code cca.builder()}. Each function of {@code cca} is a method that adds its action to the innermost open group. */
final class QuickBuilder implements Value.Builder {
    private static final Set<String> TAKE_A_LIST = Set.of("seq", "spawn");

    /** {@code function} is the one of {@code cca} that is given the actions, and then {@code argument}. */
    private record Group(String function, Value argument, List<Value> actions) {}

    private final QuickActions quick;
    private final Deque<Group> open = new ArrayDeque<>();

    QuickBuilder(QuickActions quick, Value function) {
        this.quick = quick;
        begin(function, Nil.NIL);
    }

    private void begin(Value function, Value argument) {
        open.push(new Group(function instanceof Text name ? name.value() : "seq", argument, new ArrayList<>()));
    }

    /** The value of a method other than those that run the action. */
    Optional<Value> call(EvaluatedCall call) {
        switch (call.name()) {
            case "begin" -> begin(call.argument(0), call.argument(1));
            case "action" -> {
                return close(call, Nil.NIL);
            }
            case "done", "build" -> {
                return close(call, call.argument(0)).map(action -> this);
            }
            case "add" -> add(call.argument(0), call);
            default -> {
                return quick.cca(call).map(action -> add(made(action, call), call));
            }
        }
        return Optional.of(this);
    }

    private Value add(Value action, EvaluatedCall call) {
        if (!call.syntax().part(0).part(0).is(Kind.CALL)) {
            quick.engine().nodes().path().noteIfUncertain(call.line());
        }
        open.element().actions().add(action);
        return this;
    }

    /** Makes the innermost group's action, and adds it to the group round it. */
    Optional<Value> close(EvaluatedCall call, Value easing) {
        Group group = open.size() > 1 ? open.pop() : open.element();
        quick.state().limits.spend(group.actions().size(), call.line());
        Value all = TableValue.of(group.actions());
        List<Value> arguments = TAKE_A_LIST.contains(group.function())
                ? List.of(all)
                : List.of(made(quick.sequence(all, call), call), group.argument());
        Optional<Value> action = quick.cca(new EvaluatedCall(
                        Nil.NIL, List.of("cca", group.function()), arguments, call.syntax(), call.line()))
                .map(spec -> made(quick.eased(spec, easing, call.argument(1), call), call));
        action.ifPresent(open.element().actions()::add);
        return action;
    }

    private Value made(ActionSpec action, EvaluatedCall call) {
        return quick.engine().actions().create(action, call.line());
    }
}
