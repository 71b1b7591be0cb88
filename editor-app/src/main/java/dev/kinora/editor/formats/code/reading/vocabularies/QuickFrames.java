package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Text;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The frame animations of {@code display}, and the shortcuts that play them. */
final class QuickFrames {
    private final ReaderState state;
    private final EngineCalls engine;
    private final QuickActions actions;
    private final Map<Text, Value> cached = new HashMap<>();

    QuickFrames(ReaderState state, EngineCalls engine, QuickActions actions) {
        this.state = state;
        this.engine = engine;
        this.actions = actions;
    }

    /** The value of a function of {@code display}. */
    Optional<Value> call(EvaluatedCall call) {
        Value first = call.argument(0);
        return Optional.ofNullable(
                switch (call.name()) {
                    case "newFrames" -> frames(call, call.argument(3));
                    case "newAnimation" -> animation(call);
                    case "setAnimationCache" -> {
                        if (first instanceof Text name) {
                            cached.put(name, call.argument(1));
                        }
                        yield Nil.NIL;
                    }
                    case "getAnimationCache" -> first instanceof Text name ? cached.get(name) : null;
                    default -> null;
                });
    }

    private Value frames(EvaluatedCall call, Value reversed) {
        if (!(call.argument(1) instanceof Num begin) || !(call.argument(2) instanceof Num length)) {
            return state.unknown(call.syntax());
        }
        state.limits.checkAction((long) length.value(), 0, call.line());
        TableValue frames = new TableValue();
        for (int index = 0; index < length.value(); index++) {
            state.limits.spend(10, call.line());
            frames.items.add(engine.invoke(Nil.NIL, "format", call, call.argument(0), Num.of(begin.value() + index)));
        }
        if (Arithmetic.truth(reversed, state.language()).orElse(false)) {
            Collections.reverse(frames.items);
        }
        return frames;
    }

    /** It takes frames, or in 3.x what makes them, and then the time of one. Without that all take a second. */
    private Value animation(EvaluatedCall call) {
        int count = call.arguments().size();
        Value frames = count < 4 ? call.argument(0) : frames(call, count > 4 ? call.argument(3) : Nil.NIL);
        Value time = QuickActions.orElse(
                call.argument(Math.max(1, count - 1)),
                1.0 / Math.max(1, TableValue.itemsOf(frames).size()));
        return engine.invoke(Nil.NIL, "newAnimation", call, frames, time);
    }

    /** The action of {@code playAnimationOnce} or {@code playAnimationForever}, called on the sprite. */
    ActionSpec play(EvaluatedCall call) {
        boolean once = call.name().endsWith("Once");
        TableValue options = new TableValue();
        if (call.argument(1) instanceof TableValue given) {
            options = given;
        } else if (once) {
            options.fields.putAll(Map.of(
                    "removeSelf", call.argument(1), "onComplete", call.argument(2), "showDelay", call.argument(3)));
        } else {
            options.fields.put("showDelay", call.argument(1));
        }
        List<ActionSpec> steps = new ArrayList<>(actions.delay(options.field("showDelay"), call));
        if (!steps.isEmpty()) {
            engine.invoke(call.owner(), "setVisible", call, new Value.Flag(false));
            steps.add(ActionSpec.of(Catalog.SHOW));
        }
        steps.addAll(actions.delay(options.field("delay"), call));
        steps.add(engine.make("Animate", call, call.argument(0)));
        steps.addAll(actions.removal(options.field("removeSelf"), call));
        steps.addAll(actions.callback(options.field("onComplete"), call));
        ActionSpec all = ActionSpec.inTurn(steps);
        return once ? all : ActionObject.holding(ActionSpec.of(Catalog.REPEAT_FOREVER), all);
    }
}
