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
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The nodes that the code speaks of. Two mentions are one node if they are spelled alike. */
public final class NodeObjects {
    private final Map<String, NodeObject> byKey = new LinkedHashMap<>();
    private final Map<String, NodeObject> bySpelling = new HashMap<>();

    /** What the function being read has set, which counts only if it makes the node or is the first to animate it. */
    private final Map<NodeObject, NodeSpec> pending = new LinkedHashMap<>();

    private final Map<String, Integer> twins = new HashMap<>();
    private final Set<NodeObject> madeHere = new HashSet<>();

    /** The holder of the tree that Kinora's own code builds. */
    public @Nullable NodeObject root;

    public NodeObject get(String key) {
        return Objects.requireNonNull(byKey.get(key));
    }

    public Collection<NodeObject> all() {
        return byKey.values();
    }

    private NodeObject add(int line) {
        NodeObject receiver = new NodeObject(String.valueOf(byKey.size()), line);
        byKey.put(receiver.key, receiver);
        return receiver;
    }

    public NodeObject make(NodeKind kind, int line) {
        NodeObject receiver = add(line);
        receiver.spec = NodeSpec.of(receiver.key, kind);
        receiver.made = true;
        madeHere.add(receiver);
        return receiver;
    }

    /** The node that any value stands for. Nil is the object whose method is being read. */
    public NodeObject of(Value value, int line) {
        if (value instanceof NodeObject receiver) {
            return receiver;
        }
        UnknownValue unknown = value instanceof UnknownValue given
                ? given
                : UnknownValue.named(value instanceof Value.Nil ? UnknownValue.SELF : "node");
        return bySpelling.computeIfAbsent(unknown.name() + " " + unknown.source(), unused -> {
            NodeObject receiver = add(line);
            receiver.id = unknown.isSelf() ? "self" : InferredParameters.identifier(unknown.name());
            receiver.named = true;
            return receiver;
        });
    }

    /** The child that has a name, or the second or a later one that has it. */
    public NodeObject child(NodeObject parent, String name, int number, int line) {
        return bySpelling.computeIfAbsent(parent.key + " " + number + "/" + name, unused -> {
            NodeObject child = add(line);
            child.id = name;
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
        int number = twins.merge(parent.key + name, 1, Integer::sum);
        bySpelling.put(parent.key + " " + number + name, child);
    }

    public NodeSpec current(NodeObject receiver) {
        return pending.getOrDefault(receiver, receiver.spec);
    }

    public void change(NodeObject receiver, UnaryOperator<NodeSpec> change) {
        if (!receiver.settled) {
            pending.put(receiver, change.apply(current(receiver)));
        }
    }

    public void endFunction(FunctionAnimation play) {
        play.runs.forEach(run -> run.receiver().settled = true);
        pending.forEach((receiver, spec) -> {
            if (receiver.settled || madeHere.contains(receiver)) {
                receiver.spec = spec;
            }
        });
        pending.clear();
        madeHere.clear();
    }
}
