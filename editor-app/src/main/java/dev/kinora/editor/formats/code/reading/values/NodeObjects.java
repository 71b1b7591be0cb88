package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The nodes that the code refers to. Two mentions are one node if they are spelled alike. */
public final class NodeObjects {
    private final Map<String, NodeObject> byKey = new LinkedHashMap<>();
    private final Map<String, NodeObject> bySpelling = new HashMap<>();

    /** What the function being read has set, which counts only if it makes the node or is the first to animate it. */
    private final Map<NodeObject, NodeSpec> pending = new LinkedHashMap<>();

    private final Map<String, Integer> nameCounts = new HashMap<>();
    private final Set<NodeObject> madeHere = new HashSet<>();

    /** The holder of the tree that Kinora's own code builds. */
    public @Nullable NodeObject root;

    private @Nullable NodeObject self;

    public NodeObject get(String key) {
        return Objects.requireNonNull(byKey.get(key));
    }

    public Collection<NodeObject> all() {
        return byKey.values();
    }

    private NodeObject add(int line) {
        NodeObject nodeObject = new NodeObject(String.valueOf(byKey.size()), line);
        byKey.put(nodeObject.key, nodeObject);
        return nodeObject;
    }

    /** The object whose methods were read, if the code has used it as a node. */
    public Optional<NodeObject> self() {
        return Optional.ofNullable(self);
    }

    public NodeObject make(NodeKind kind, int line) {
        NodeObject nodeObject = add(line);
        nodeObject.spec = NodeSpec.of(nodeObject.key, kind);
        nodeObject.made = true;
        madeHere.add(nodeObject);
        return nodeObject;
    }

    /** The node that any value stands for. Nil is the object whose method is being read. */
    public NodeObject of(Value value, int line) {
        if (value instanceof NodeObject nodeObject) {
            return nodeObject;
        }
        UnknownValue unknown = value instanceof UnknownValue given
                ? given
                : UnknownValue.named(value instanceof Value.Nil ? UnknownValue.SELF : "node");
        return bySpelling.computeIfAbsent(unknown.name() + " " + unknown.source(), unused -> {
            NodeObject nodeObject = add(line);
            nodeObject.id = unknown.isSelf() ? "self" : InferredParameters.identifier(unknown.name());
            nodeObject.named = true;
            if (unknown.isSelf()) {
                self = nodeObject;
            }
            return nodeObject;
        });
    }

    /** The {@code number}-th child of that name, counted from 1. */
    public NodeObject child(NodeObject parent, String name, int number, int line) {
        return bySpelling.computeIfAbsent(parent.key + " " + number + "/" + name, unused -> {
            NodeObject child = add(line);
            child.id = name;
            child.clues.lookup = new NodeClues.ByName(parent, name, number, false);
            child.spec = child.spec.with(NodeFields.NAME, name);
            child.parent = parent;
            parent.children.add(child);
            return child;
        });
    }

    public void adopt(NodeObject parent, NodeObject child) {
        child.parent = parent;
        parent.children.add(child);
        String name = "/" + current(child).name();
        int number = nameCounts.merge(parent.key + name, 1, Integer::sum);
        bySpelling.put(parent.key + " " + number + name, child);
    }

    public NodeSpec current(NodeObject nodeObject) {
        return pending.getOrDefault(nodeObject, nodeObject.spec);
    }

    public void change(NodeObject nodeObject, UnaryOperator<NodeSpec> change) {
        if (!nodeObject.settled) {
            pending.put(nodeObject, change.apply(current(nodeObject)));
        }
    }

    public void endFunction(FunctionAnimation animation) {
        animation.runs.forEach(run -> run.nodeObject().settled = true);
        pending.forEach((nodeObject, spec) -> {
            if (nodeObject.settled || madeHere.contains(nodeObject)) {
                nodeObject.spec = spec;
            }
        });
        pending.clear();
        madeHere.clear();
    }
}
