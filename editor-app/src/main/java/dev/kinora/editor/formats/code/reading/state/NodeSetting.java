package dev.kinora.editor.formats.code.reading.state;

import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A value that the code gives a node at once. It may become a start value, the node's Rest, or both.
 *
 * @param field the field of the node that it sets
 * @param instant the action of no length that does the same, if there is one
 * @param atRest what it does to a node at Rest, unless only the game knows the value
 * @param runsBefore the calls of {@code runAction} that the function has made before it
 * @param doubts the notes that are due if the instant is used
 */
public record NodeSetting(
        NodeObject node,
        Field<?> field,
        Optional<ActionSpec> instant,
        Optional<UnaryOperator<NodeSpec>> atRest,
        int runsBefore,
        StatementConditions conditions,
        List<Message> doubts) {
    /** A start value that the code has elsewhere than in a setter of the animation's function. */
    public static NodeSetting implied(NodeObject node, ActionSpec instant, int line) {
        return new NodeSetting(
                node,
                instant.type().writes().orElseThrow().field(),
                Optional.of(instant),
                Optional.empty(),
                0,
                StatementConditions.certain(line),
                List.of());
    }

    public int line() {
        return conditions.line();
    }
}
