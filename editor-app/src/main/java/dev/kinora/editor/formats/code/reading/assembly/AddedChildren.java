package dev.kinora.editor.formats.code.reading.assembly;

import dev.kinora.editor.formats.code.reading.state.NodeSetting;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts animated nodes below those that the code makes and adds them to, since their positions start from there. */
public final class AddedChildren {
    private AddedChildren() {}

    /** Returns the parents. One that is neither placed nor animated changes nothing, and counts only below one that is. */
    public static List<NodeObject> nest(Set<NodeObject> animated, ReaderState state) {
        Set<NodeObject> placed = state.animations.stream()
                .flatMap(path -> path.settings.stream())
                .filter(setting -> setting.field().equals(NodeFields.POSITION))
                .map(NodeSetting::node)
                .collect(Collectors.toSet());
        List<NodeObject> parents = new ArrayList<>();
        for (NodeObject node : animated) {
            List<NodeObject> line = lineOf(node, state);
            int top = line.size() - 1;
            while (top > 0 && !placed.contains(line.get(top)) && !animated.contains(line.get(top))) {
                top--;
            }
            for (int index = 0; index < top && line.get(index).parent == null; index++) {
                state.nodeObjects.adopt(line.get(index + 1), line.get(index));
                parents.add(line.get(index + 1));
            }
        }
        return parents;
    }

    /** A node and the made ones above it, or the node alone if the code adds them to each other in a ring. */
    private static List<NodeObject> lineOf(NodeObject node, ReaderState state) {
        Set<NodeObject> line = new LinkedHashSet<>(List.of(node));
        for (NodeObject above = node.details.addedTo; above != null && above.made; above = above.details.addedTo) {
            state.limits.checkAction(0, line.size(), node.line);
            if (!line.add(above)) {
                return List.of(node);
            }
        }
        return state.comments.isExported() ? List.of(node) : List.copyOf(line);
    }
}
