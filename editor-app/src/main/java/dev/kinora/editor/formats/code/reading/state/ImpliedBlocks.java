package dev.kinora.editor.formats.code.reading.state;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The blocks that the reader has made up for what code says in another way, which their places may simplify. */
public final class ImpliedBlocks {
    /** {@code axis} is 0 for x and 1 for y. */
    public record OneAxis(int axis, int line) {}

    private final Map<Long, OneAxis> oneAxis = new HashMap<>();
    private final Set<Long> endless = new HashSet<>();
    private final Set<Long> steps = new HashSet<>();
    private final Set<Long> targets = new HashSet<>();

    private final Set<List<Integer>> statements = new HashSet<>();

    /** Marks a statement of a callback that has become a block, and so is not read again with the rest of it. */
    public void madeBlock(SyntaxNode statement) {
        statements.add(List.of(statement.from(), statement.to()));
    }

    public boolean isBlock(SyntaxNode statement) {
        return !statements.isEmpty() && statements.contains(List.of(statement.from(), statement.to()));
    }

    /** Marks a loop whose count is endless, or a group that holds one and so never ends. */
    public ActionSpec endless(ActionSpec action) {
        endless.add(action.id());
        return action;
    }

    public boolean isEndless(ActionSpec action) {
        return endless.contains(action.id());
    }

    /** Marks a block for a setter of x or y alone, whose other part is still to be filled in. */
    public ActionSpec ofOneAxis(ActionSpec block, int axis, int line) {
        oneAxis.put(block.id(), new OneAxis(axis, line));
        return block;
    }

    public Optional<OneAxis> oneAxisOf(ActionSpec block) {
        return Optional.ofNullable(oneAxis.get(block.id()));
    }

    /** The blocks of one callback, in turn. */
    public ActionSpec steps(List<ActionSpec> blocks) {
        ActionSpec inTurn = ActionSpec.inTurn(blocks);
        if (blocks.size() > 1) {
            steps.add(inTurn.id());
        }
        return inTurn;
    }

    /** What an action adds to a {@code Sequence}: the blocks of a callback need none of their own. */
    public List<ActionSpec> stepsOf(ActionSpec action) {
        return steps.contains(action.id()) ? action.children() : List.of(action);
    }

    /** A block of a callback, for a node that may turn out to be the one that runs it. */
    public ActionSpec on(NodeObject node, ActionSpec block) {
        ActionSpec targeted = ActionSpec.targeted(node.key, block);
        targets.add(targeted.id());
        return targeted;
    }

    /** An action as it stands on the node with that key. */
    public ActionSpec settled(ActionSpec action, String node) {
        return targets.contains(action.id()) && action.get(Fields.TARGET).equals(node)
                ? action.get(Fields.ACTION)
                : action;
    }
}
