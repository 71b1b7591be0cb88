package dev.kinora.internal.document;

import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.SharedLists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A document's nodes, indexed in document order: parents first. If nodes share an id, it finds the first. */
public final class NodeTree {
    public static final NodeTree EMPTY = new NodeTree(List.of());

    /** The index of no node, and the parent of a root. */
    public static final int NONE = -1;

    private final List<NodeSpec> roots;
    private final List<NodeSpec> all;
    private final int[] parents;
    private final int[] subtreeEnds;
    private final Map<String, Integer> indexById = new HashMap<>();

    public NodeTree(List<NodeSpec> roots) {
        this.roots = List.copyOf(roots);
        List<NodeSpec> ordered = new ArrayList<>();
        roots.forEach(root -> root.forEach(ordered::add));
        all = List.copyOf(ordered);
        parents = new int[all.size()];
        subtreeEnds = new int[all.size()];
        for (int next = 0; next < all.size(); ) {
            next = index(next, NONE);
        }
    }

    private int index(int node, int parent) {
        indexById.putIfAbsent(all.get(node).id(), node);
        parents[node] = parent;
        int next = node + 1;
        for (int child = 0; child < all.get(node).children().size(); child++) {
            next = index(next, node);
        }
        subtreeEnds[node] = next;
        return next;
    }

    public List<NodeSpec> roots() {
        return roots;
    }

    public List<NodeSpec> all() {
        return all;
    }

    public int size() {
        return all.size();
    }

    public NodeSpec get(int index) {
        return all.get(index);
    }

    /** The node's place in {@link #all()}, or {@link #NONE}. */
    public int indexOf(String id) {
        return indexById.getOrDefault(id, NONE);
    }

    public boolean contains(String id) {
        return indexById.containsKey(id);
    }

    public Optional<NodeSpec> find(String id) {
        return Optional.ofNullable(indexById.get(id)).map(all::get);
    }

    /** The index of the node's parent, or {@link #NONE}. */
    public int parentOf(int index) {
        return parents[index];
    }

    /** The index after the last of the node's descendants, which all follow it. */
    public int subtreeEnd(int index) {
        return subtreeEnds[index];
    }

    /** The indices of a node's children, or of the roots for {@link #NONE}. */
    public List<Integer> childrenOf(int index) {
        List<Integer> children = new ArrayList<>();
        int end = index == NONE ? size() : subtreeEnds[index];
        for (int child = index + 1; child < end; child = subtreeEnds[child]) {
            children.add(child);
        }
        return children;
    }

    /** The indices of a node's ancestors, the nearest first. */
    public IntStream ancestorsOf(int index) {
        return IntStream.iterate(parents[index], above -> above != NONE, this::parentOf);
    }

    /** The ancestors whose opacity cascades down to a node, the nearest first. */
    public List<NodeSpec> fadingAncestorsOf(int index) {
        return ancestorsOf(index)
                .mapToObj(this::get)
                .takeWhile(above -> above.get(NodeFields.CASCADE_OPACITY))
                .toList();
    }

    /** Whether a node lies below another. It is false if either is missing. */
    public boolean isBelow(String id, String ancestor) {
        int index = indexOf(id);
        int above = indexOf(ancestor);
        return above != NONE && above < index && index < subtreeEnds[above];
    }

    /** The nodes from a root down to this one. */
    public List<NodeSpec> pathTo(int index) {
        Deque<NodeSpec> path = new ArrayDeque<>();
        for (int at = index; at != NONE; at = parents[at]) {
            path.addFirst(get(at));
        }
        return List.copyOf(path);
    }

    /** The node that the game passes as root. Only the sole top-level node can be that. */
    public Optional<NodeSpec> rootNode() {
        return roots.size() == 1 && roots.get(0).get(NodeFields.ROOT) ? Optional.of(roots.get(0)) : Optional.empty();
    }

    /** The names that lead from the game's root to this node: none for the {@link #rootNode()}. */
    public List<String> namePath(int index) {
        return pathTo(index).stream()
                .skip(rootNode().isPresent() ? 1 : 0)
                .map(NodeSpec::name)
                .toList();
    }

    /** This tree with every node changed, children before their parent, or this very tree if none was. */
    @SuppressWarnings("ReferenceEquality")
    public NodeTree mapAll(UnaryOperator<NodeSpec> change) {
        List<NodeSpec> changed = SharedLists.map(roots, root -> root.mapAll(change));
        return changed == roots ? this : new NodeTree(changed);
    }

    /** This tree with one node changed. */
    public NodeTree update(String id, UnaryOperator<NodeSpec> change) {
        return mapAll(node -> node.id().equals(id) ? change.apply(node) : node);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NodeTree that && roots.equals(that.roots);
    }

    @Override
    public int hashCode() {
        return roots.hashCode();
    }

    @Override
    public String toString() {
        return roots.toString();
    }
}
