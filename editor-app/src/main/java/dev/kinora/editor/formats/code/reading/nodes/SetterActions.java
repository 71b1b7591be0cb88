package dev.kinora.editor.formats.code.reading.nodes;

import dev.kinora.editor.formats.code.reading.actions.ActionObjects;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.ActionGoals;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns a call of a node's setter into the action of no length that does the same. */
record SetterActions(ReaderState state, ActionObjects actions) {
    /** A pair of which the code has set neither part. */
    static final List<Value> UNSET = List.of(Nil.NIL, Nil.NIL);

    /** The two parts of a pair after a call that sets one or both. Nil is a part that has not been set. */
    static List<Value> pairAfter(EvaluatedCall call, List<Value> before) {
        Value first = call.argument(0);
        int axis = SetterNames.axisOf(call.name());
        if (axis >= 0) {
            Value part = GeometryValues.scalar(first);
            return axis == 0 ? List.of(part, before.get(1)) : List.of(before.get(0), part);
        }
        if (call.argument(1).isScalar()) {
            return List.of(GeometryValues.scalar(first), call.argument(1));
        }
        boolean takesOneNumber = call.name().equals("setScale") || call.name().startsWith("setRotation");
        return takesOneNumber && first.isScalar()
                ? List.of(first, first)
                : GeometryValues.of(first, 2).values();
    }

    static boolean setsPair(ActionType type) {
        return goalOf(type).filter(field -> field.kind().isPair()).isPresent();
    }

    private static Optional<Field<?>> goalOf(ActionType type) {
        return type.fields().stream()
                .filter(field -> field.isRequired() && !field.equals(Fields.DURATION))
                .findFirst();
    }

    /**
     * The action for a call, whose owner is the node. There is none for a call that is no such setter, nor for a text, a
     * picture or a visibility that only the game knows.
     *
     * @param before the parts that the code has given the pair which the call sets
     */
    Optional<ActionSpec> of(EvaluatedCall call, List<Value> before) {
        return SetterNames.actionOf(call.name())
                .filter(type -> !call.arguments().isEmpty())
                .flatMap(type -> {
                    if (type.equals(Catalog.SHOW)) {
                        return Arithmetic.truth(call.argument(0), state.language())
                                .map(shown -> ActionSpec.of(shown ? Catalog.SHOW : Catalog.HIDE));
                    }
                    if (type.equals(Catalog.ANIMATE)) {
                        // An emitter takes a texture too, but only a sprite takes its path.
                        boolean isOfSprite = !call.name().equals("setTexture")
                                || call.syntax().last().is(Kind.TEXT);
                        return isOfSprite && call.argument(0) instanceof Value.Text name
                                ? name.asImage().map(this::showing)
                                : Optional.empty();
                    }
                    if (type.equals(Catalog.SET_TEXT) && !(call.argument(0) instanceof Value.Text)) {
                        return Optional.empty();
                    }
                    return Optional.of(
                            setsPair(type) ? ofPair(type, call, pairAfter(call, before)) : filled(type, call));
                });
    }

    /** Only an {@code Animate} changes a picture, and it needs a length, so it gets one frame. */
    private ActionSpec showing(String picture) {
        return ActionSpec.of(Catalog.ANIMATE)
                .with(Fields.FRAMES, List.of(new FrameSpec(picture, 1)))
                .with(Fields.DELAY, 1 / state.stage.get(StageSpec.FPS));
    }

    private ActionSpec filled(ActionType type, EvaluatedCall call) {
        ActionSpec blank = ActionSpec.of(type);
        return actions.fill(
                type.isInstant() ? blank : blank.with(Fields.DURATION, 0f),
                List.of(goalOf(type).orElseThrow()),
                call);
    }

    private ActionSpec ofPair(ActionType type, EvaluatedCall call, List<Value> pair) {
        int unset = pair.indexOf(Nil.NIL);
        if (unset < 0) {
            // A pair of angles would be taken for a turn in three dimensions.
            boolean apart = goalOf(type).orElseThrow().kind() == FieldKind.NUMBER_OR_PAIR;
            return filled(type, call.withArguments(apart ? pair : List.of(new Parts(pair))));
        }
        Property property = type.writes().orElseThrow();
        NodeObject node = state.nodeObjects.of(call.owner(), call.line());
        boolean isNew = state.nodeObjects.isNew(node);
        Vec2 old = (Vec2) (isNew ? state.nodeObjects.current(node) : state.guessedPose(node)).get(property.field());
        List<Value> whole = new ArrayList<>(pair);
        whole.set(unset, Num.of(unset == 0 ? old.x() : old.y()));
        ActionSpec instant = ofPair(type, call, whole);
        if (isNew || !(pair.get(1 - unset) instanceof Num given)) {
            return instant;
        }
        // The other part stays as the game has it.
        Vec2 plus = unset == 0 ? new Vec2(0, (float) given.value()) : new Vec2((float) given.value(), 0);
        return ActionGoals.keepingPart(instant, unset, plus, old);
    }
}
