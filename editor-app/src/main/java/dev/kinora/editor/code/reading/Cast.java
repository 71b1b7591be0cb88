package dev.kinora.editor.code.reading;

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
final class Cast {
    private final Map<String, Receiver> byKey = new LinkedHashMap<>();
    private final Map<String, Receiver> bySpelling = new HashMap<>();

    /** What the function being read has set, which counts only if it makes the node or is the first to animate it. */
    private final Map<Receiver, NodeSpec> pending = new LinkedHashMap<>();

    private final Map<String, Integer> twins = new HashMap<>();
    private final Set<Receiver> madeHere = new HashSet<>();

    /** The holder of the tree that Kinora's own code builds. */
    @Nullable
    Receiver root;

    Receiver get(String key) {
        return Objects.requireNonNull(byKey.get(key));
    }

    Collection<Receiver> all() {
        return byKey.values();
    }

    private Receiver add(int line) {
        Receiver receiver = new Receiver(String.valueOf(byKey.size()), line);
        byKey.put(receiver.key, receiver);
        return receiver;
    }

    Receiver make(NodeKind kind, int line) {
        Receiver receiver = add(line);
        receiver.spec = NodeSpec.of(receiver.key, kind);
        receiver.made = true;
        madeHere.add(receiver);
        return receiver;
    }

    /** The node that any value stands for. Nil is the object whose method is being read. */
    Receiver of(Value value, int line) {
        if (value instanceof Receiver receiver) {
            return receiver;
        }
        Unknown unknown = value instanceof Unknown given
                ? given
                : Unknown.named(value instanceof Value.Nil ? Unknown.SELF : "node");
        return bySpelling.computeIfAbsent(unknown.name() + " " + unknown.source(), unused -> {
            Receiver receiver = add(line);
            receiver.id = unknown.isSelf() ? "self" : Parameters.identifier(unknown.name());
            receiver.named = true;
            return receiver;
        });
    }

    /** The child that has a name, or the second or a later one that has it. */
    Receiver child(Receiver parent, String name, int number, int line) {
        return bySpelling.computeIfAbsent(parent.key + " " + number + "/" + name, unused -> {
            Receiver child = add(line);
            child.id = name;
            child.spec = child.spec.with(NodeFields.NAME, name);
            child.parent = parent;
            parent.children.add(child);
            return child;
        });
    }

    void adopt(Receiver parent, Receiver child) {
        child.parent = parent;
        parent.children.add(child);
        String name = "/" + current(child).name();
        int number = twins.merge(parent.key + name, 1, Integer::sum);
        bySpelling.put(parent.key + " " + number + name, child);
    }

    NodeSpec current(Receiver receiver) {
        return pending.getOrDefault(receiver, receiver.spec);
    }

    void change(Receiver receiver, UnaryOperator<NodeSpec> change) {
        if (!receiver.settled) {
            pending.put(receiver, change.apply(current(receiver)));
        }
    }

    void endFunction(Play play) {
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
