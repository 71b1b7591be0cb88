package dev.kinora.editor.formats.code.reading.assembly;

import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.List;

/** Where the nodes stand that the code does not place. */
public final class UnplacedNodes {
    private UnplacedNodes() {}

    /** The middle of the stage, or of Creator's canvas if the code names places on that. */
    public static Vec2 middle(List<NodeObject> outermost, List<AnimationSpec> animations, ReaderState state) {
        boolean onCanvas = state.countsFromCentre()
                && (outermost.stream().anyMatch(node -> node.spec.has(NodeFields.POSITION))
                        || animations.stream()
                                .flatMap(animation -> ResolvedAction.allOf(animation).stream())
                                .anyMatch(action -> namesPlace(action.spec)));
        return onCanvas ? Vec2.ZERO : state.stage.size().times(0.5f);
    }

    /** Whether an action goes to numbers of the code's own, rather than to a parameter or by some way from Rest. */
    private static boolean namesPlace(ActionSpec action) {
        return action.writes(Property.POSITION)
                && !action.type().isRelative()
                && action.type()
                        .endField()
                        .flatMap(action::derivation)
                        .map(goal -> goal.source() == Derivation.Source.POSITION
                                && !goal.times().asPair().equals(new Vec2(1, 1)))
                        .orElse(true);
    }
}
