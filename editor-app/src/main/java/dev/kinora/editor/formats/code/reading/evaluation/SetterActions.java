package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Turns a call of a node's setter into the action of no length that does the same. */
record SetterActions(ReaderState state, ActionObjects actions) {
    /** Each takes the arguments of its action, less the duration. */
    private static final Map<String, ActionType> SETTERS = Map.ofEntries(
            Map.entry("setPosition", Catalog.PLACE),
            Map.entry("setRotation", Catalog.ROTATE_TO),
            Map.entry("setRotationSkew", Catalog.ROTATE_TO),
            Map.entry("setScale", Catalog.SCALE_TO),
            Map.entry("setSkew", Catalog.SKEW_TO),
            Map.entry("setContentSize", Catalog.RESIZE_TO),
            Map.entry("setOpacity", Catalog.FADE_TO),
            Map.entry("setColor", Catalog.TINT_TO),
            Map.entry("setVisible", Catalog.SHOW),
            Map.entry("setLocalZOrder", Catalog.SET_Z),
            Map.entry("setZOrder", Catalog.SET_Z),
            Map.entry("setFlippedX", Catalog.FLIP_X),
            Map.entry("setFlippedY", Catalog.FLIP_Y),
            Map.entry("setFlipX", Catalog.FLIP_X),
            Map.entry("setFlipY", Catalog.FLIP_Y),
            Map.entry("setPercentage", Catalog.PROGRESS_TO),
            Map.entry("setString", Catalog.SET_TEXT));

    /** The setters that also come with an X or a Y at the end, for one part of their pair. */
    private static final Set<String> IN_PARTS =
            Set.of("setPosition", "setRotation", "setRotationSkew", "setScale", "setSkew");

    /**
     * The action for a call, whose owner is the node. There is none for a call that is no such setter, nor for a text or
     * a visibility that only the game knows.
     */
    Optional<ActionSpec> of(EvaluatedCall call) {
        ActionType type = SETTERS.get(call.name());
        if (call.arguments().isEmpty()) {
            return Optional.empty();
        }
        if (type == null) {
            return ofPart(call);
        }
        if (type.equals(Catalog.SHOW)) {
            return Arithmetic.truth(call.argument(0), state.language())
                    .map(shown -> ActionSpec.of(shown ? Catalog.SHOW : Catalog.HIDE));
        }
        if (type.equals(Catalog.SET_TEXT) && !(call.argument(0) instanceof Value.Text)) {
            return Optional.empty();
        }
        boolean apart = call.arguments().size() == 2 && !type.equals(Catalog.FADE_TO);
        return Optional.of(filled(type, apart ? withPair(call, call.argument(0), call.argument(1)) : call));
    }

    private static EvaluatedCall withPair(EvaluatedCall call, Value x, Value y) {
        return call.withArguments(List.of(new Parts(List.of(GeometryValues.scalar(x), GeometryValues.scalar(y)))));
    }

    private ActionSpec filled(ActionType type, EvaluatedCall call) {
        ActionSpec blank = ActionSpec.of(type);
        // A pair of angles would be taken for a turn in three dimensions.
        boolean angles = type.equals(Catalog.ROTATE_TO) && call.argument(0) instanceof Parts;
        return new ActionArguments(
                        state, actions, angles ? call.withArguments(((Parts) call.argument(0)).values()) : call)
                .fill(type.isInstant() ? blank : blank.with(Fields.DURATION, 0f), List.of(goalOf(type)));
    }

    private static Field<?> goalOf(ActionType type) {
        return ActionSpec.of(type).fields().stream()
                .filter(field -> field.isRequired() && !field.equals(Fields.DURATION))
                .findFirst()
                .orElseThrow();
    }

    private Optional<ActionSpec> ofPart(EvaluatedCall call) {
        boolean isX = call.name().endsWith("X");
        String whole = isX || call.name().endsWith("Y")
                ? call.name().substring(0, call.name().length() - 1)
                : "";
        if (!IN_PARTS.contains(whole)) {
            return Optional.empty();
        }
        ActionType type = Objects.requireNonNull(SETTERS.get(whole));
        Vec2 old = (Vec2) state.nodeObjects
                .current(state.nodeObjects.of(call.owner(), call.line()))
                .get(type.writes().orElseThrow().field());
        Value given = call.argument(0);
        return Optional.of(
                filled(type, isX ? withPair(call, given, Num.of(old.y())) : withPair(call, Num.of(old.x()), given)));
    }
}
