package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.editor.formats.code.reading.library.AssignmentTargets;
import dev.kinora.editor.formats.code.reading.state.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One tween object of the code. Like Creator's, it is changed in place by each method. */
final class TweenChain implements Value.Builder {
    private static final Pattern VALUE_OF_A_NODE =
            Pattern.compile(".*\\.(?:position|worldPosition|scale|eulerAngles|color)");

    private static final Set<String> VECTORS = Set.of("position", "scale", "eulerAngles");

    final EvaluatedCall made;
    final FunctionAnimation animation;
    final boolean version3;
    final List<TweenStep> steps = new ArrayList<>();

    /** Where the links so far leave the numbers of a target that is a plain object. */
    final Map<String, Value> counts = new HashMap<>();

    Value target;

    /** The property of the target that is tweened, if the code names only that. */
    String vector = "";

    /** The time scale, or nil. */
    Value speed = Nil.NIL;

    OptionalInt tag = OptionalInt.empty();

    /** The action of the last {@code start}. */
    @Nullable
    ActionObject running;

    TweenChain(EvaluatedCall made, FunctionAnimation animation, boolean version3, Value target) {
        this.made = made;
        this.animation = animation;
        this.version3 = version3;
        this.target = target;
    }

    TweenStep whole() {
        return new TweenStep.Group(false, steps);
    }

    /** Whether the target is a node or a component, and not a vector or a plain object. */
    boolean movesNode() {
        return target instanceof UnknownValue unknown
                ? !VALUE_OF_A_NODE.matcher(unknown.source()).matches()
                : target instanceof NodeObject || target instanceof Nil;
    }

    /** Creator 3 hands out a node's own vectors, so {@code tween(node.position)} changes the node. */
    void aimAtOwnerOfVector(Evaluation evaluator) {
        SyntaxNode written = made.syntax().last();
        if (version3
                && made.arguments().size() == 1
                && written.is(Kind.MEMBER)
                && VECTORS.contains(written.text())
                && !written.part(0).is(Kind.NAME, UnknownValue.SELF)) {
            Optional.of(written.part(0))
                    .filter(AssignmentTargets::isAssignable)
                    .map(evaluator::valueOf)
                    .filter(owner -> owner.mayBeNode())
                    .ifPresent(owner -> {
                        target = owner;
                        vector = written.text();
                    });
        }
    }
}
