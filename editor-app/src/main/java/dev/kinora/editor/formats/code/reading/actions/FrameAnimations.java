package dev.kinora.editor.formats.code.reading.actions;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.CodeNames;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Text;
import dev.kinora.internal.spec.FrameSpec;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The engine's {@code Animation}, which is read as a table of its frames with its settings as fields. */
public record FrameAnimations(ReaderState state) {
    private static final String DELAY = "setDelayPerUnit";
    private static final String LOOPS = "setLoops";
    private static final String RESTORE = "setRestoreOriginalFrame";
    private static final Set<String> FRAME_FINDERS =
            Set.of("getSpriteFrameByName", "spriteFrameByName", "getSpriteFrame", "newSpriteFrame", "SpriteFrame");

    /** What an {@code Animate} is made of: the frames, their delay, the loops, and whether it restores the picture. */
    public static List<Value> argumentsOf(Value animation) {
        return animation instanceof TableValue table
                ? List.of(table, table.field(DELAY), table.field(LOOPS), table.field(RESTORE))
                : List.of(animation);
    }

    /** The value of a call that makes or sets up an animation, or that finds a frame. */
    public Optional<Value> call(EvaluatedCall call) {
        Value first = call.argument(0);
        if (call.owner() instanceof TableValue animation) {
            if (!List.of(DELAY, LOOPS, RESTORE).contains(call.name())) {
                return Optional.empty();
            }
            animation.fields.put(call.name(), first);
            return Optional.of(animation);
        }
        if ((first instanceof Text || first instanceof UnknownValue)
                && (FRAME_FINDERS.contains(call.name()) || FRAME_FINDERS.contains(call.className()))) {
            return Optional.of(first);
        }
        return switch (call.className()) {
            case "Animation", "newAnimation" -> Optional.of(animation(call));
            case "AnimationFrame" -> Optional.of(ofEngine(List.of(first, call.argument(1))));
            default -> Optional.empty();
        };
    }

    private Value animation(EvaluatedCall call) {
        Value first = call.argument(0);
        // An unknown frame list becomes a nil entry, so that it stays unknown when frames are added.
        TableValue animation = ofEngine(
                first instanceof TableValue frames
                        ? TableValue.itemsOf(frames)
                        : first instanceof Nil ? List.of() : List.of(Nil.NIL));
        state.limits.spend(animation.items.size(), call.line());
        animation.fields.put(DELAY, call.argument(1));
        animation.fields.put(LOOPS, call.argument(2));
        return animation;
    }

    private static TableValue ofEngine(List<Value> items) {
        TableValue table = TableValue.of(items);
        table.isEngines = true;
        return table;
    }

    boolean areFrames(Value list, int line) {
        state.limits.spend(TableValue.itemsOf(list).size(), line);
        return list instanceof TableValue table
                && !table.items.isEmpty()
                && table.items.stream()
                        .map(item -> Value.at(TableValue.itemsOf(item), 0))
                        .allMatch(image -> image instanceof UnknownValue
                                || (image instanceof Value.Text name
                                        && name.asImage().isPresent()));
    }

    List<FrameSpec> frames(Value list, int line) {
        return TableValue.itemsOf(list).stream().map(item -> frame(item, line)).toList();
    }

    private FrameSpec frame(Value item, int line) {
        List<Value> parts = TableValue.itemsOf(item);
        if (parts.get(0) instanceof UnknownValue) {
            state.notes.add(line, "unknown-pictures");
        }
        return new FrameSpec(
                parts.get(0) instanceof Value.Text name
                        ? name.asImage().orElseThrow()
                        : CodeNames.identifier("frame "
                                        + Arithmetic.asGuess(parts.get(0)).name()) + ".png",
                Value.at(parts, 1) instanceof Num units && units.value() >= 0 ? (float) units.value() : 1);
    }
}
