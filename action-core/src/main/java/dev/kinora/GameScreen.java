package dev.kinora;

import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.DerivedValues;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.json.Numbers;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.Optional;
import java.util.function.Function;

/** The part of its design that a game shows, which derived values and {@code Follow} use. */
record GameScreen(Vec2 size, Vec2 origin) {
    GameScreen {
        if (!(size.x() > 0 && size.y() > 0 && Float.isFinite(size.x() + size.y() + origin.x() + origin.y()))) {
            throw new IllegalArgumentException(
                    "a screen needs a size above 0 and a finite origin, not " + size + " and " + origin);
        }
    }

    /** An animation as it plays on this screen. Where the file knows no Rest, as for a bare action, the node as it now is stands in. */
    AnimationSpec resolve(AnimationSpec animation, Document document, Function<String, Node> nodes) {
        AnimationSpec resolved = new DerivedValues(
                        size,
                        origin,
                        id -> document.rest(id).or(() -> Optional.of(stateOf(id, nodes.apply(id)))),
                        document.motions())
                .resolve(animation);
        resolved.forEachAction(this::requireFit);
        AnimationSpec played = resolved.played();
        played.forEachAction(this::requireFit);
        return played;
    }

    private static NodeSpec stateOf(String id, Node node) {
        return NodeSpec.of(id, NodeKind.NODE)
                .with(NodeFields.POSITION, new Vec2(node.getPositionX(), node.getPositionY()))
                .with(NodeFields.SCALE, new Vec2(node.getScaleX(), node.getScaleY()))
                .with(NodeFields.ROTATION, new Vec2(node.getRotationX(), node.getRotationY()))
                .with(NodeFields.OPACITY, node.getOwnOpacity());
    }

    private void requireFit(ActionSpec action) {
        action.values().derivations().forEach((field, derivation) -> {
            if (derivation.valueFor(field, origin).isEmpty()) {
                throw new IllegalStateException(action.type() + "'s " + field.name() + " must be "
                        + Numbers.expectedFor(field) + ", but the value from \"" + derivation.name() + "\" comes to "
                        + Numbers.shortest(derivation
                                .resultFor(field, origin)
                                .orElseThrow()
                                .x()));
            }
        });
    }
}
