package dev.kinora.editor.formats.code.reading.state;

import dev.kinora.editor.formats.code.reading.syntax.CodeNames;
import dev.kinora.editor.formats.code.reading.values.NodeDetails;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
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

    /** The nodes that a function makes on each line, which are the same on every path through it. */
    private final Map<Integer, List<NodeObject>> madeOnLines = new HashMap<>();

    private final Map<Integer, Integer> countsOnLines = new HashMap<>();

    /** How the code that sets a scene up leaves each node, and how the present path has posed it since. */
    private final Map<NodeObject, NodeSpec> setUp = new HashMap<>();

    private final Map<NodeObject, NodeSpec> posed = new HashMap<>();
    private final Map<NodeObject, Map<Field<?>, List<Value>>> pairs = new HashMap<>();

    /** The holder of the tree that Kinora's own code builds. */
    public @Nullable NodeObject root;

    private @Nullable NodeObject self;

    /** The class whose method is being read, if its {@code this} is another node than {@link #self()}; or empty. */
    String otherClass = "";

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
        List<NodeObject> earlier = madeOnLines.computeIfAbsent(line, unused -> new ArrayList<>());
        int number = countsOnLines.merge(line, 1, Integer::sum);
        if (number > earlier.size()) {
            NodeObject nodeObject = add(line);
            nodeObject.spec = NodeSpec.of(nodeObject.key, kind);
            nodeObject.made = true;
            earlier.add(nodeObject);
        }
        madeHere.add(earlier.get(number - 1));
        return earlier.get(number - 1);
    }

    /**
     * The node that a member stands for once it is given a new one. It is one node in all the functions and branches that
     * make it, unless the path has set up or animated the member's last node already.
     */
    public NodeObject heldByMember(String member, NodeObject given, FunctionAnimation path) {
        if (!given.made) {
            return given;
        }
        String spelling = spellingOf(UnknownValue.named(member));
        NodeObject held = bySpelling.putIfAbsent(spelling, given);
        boolean isInUse = held != null
                && madeHere.contains(held)
                && (posed.containsKey(held)
                        || path.runs.stream().anyMatch(run -> run.nodeObject().equals(held)));
        if (held == null || isInUse) {
            return given;
        }
        if (!held.made) {
            held.made = true;
            held.spec = given.spec.with(NodeFields.ID, held.key);
            held.details.takeLookOf(given.details);
        }
        madeHere.add(held);
        return held;
    }

    /** Whether the function being read has made a node. */
    public boolean isNew(NodeObject nodeObject) {
        return madeHere.contains(nodeObject);
    }

    /** The node that a value stands for, if the code uses it as one. */
    public Optional<NodeObject> find(Value value) {
        return value instanceof NodeObject nodeObject
                ? Optional.of(nodeObject)
                : Optional.ofNullable(
                        value instanceof UnknownValue unknown ? bySpelling.get(spellingOf(unknown)) : null);
    }

    /** A value as it is known outside the class whose method is being read. */
    public UnknownValue inItsClass(UnknownValue value) {
        return value.isSelf() && !otherClass.isEmpty() ? UnknownValue.named(otherClass) : value;
    }

    private static String spellingOf(UnknownValue node) {
        return node.name() + " " + node.source();
    }

    /** The node that any value stands for. Nil is the object whose method is being read. */
    public NodeObject of(Value value, int line) {
        if (value instanceof NodeObject nodeObject) {
            return nodeObject;
        }
        UnknownValue unknown = inItsClass(
                value instanceof UnknownValue given
                        ? given
                        : UnknownValue.named(value instanceof Value.Nil ? UnknownValue.SELF : "node"));
        return bySpelling.computeIfAbsent(spellingOf(unknown), unused -> {
            NodeObject nodeObject = add(line);
            nodeObject.id = unknown.isSelf() ? "self" : CodeNames.identifier(unknown.name());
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
            child.details.lookup = new NodeDetails.ByName(parent, name, number, false);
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

    /** A node as far as the code tells at the place that is being read. */
    public NodeSpec current(NodeObject nodeObject) {
        return posed.getOrDefault(nodeObject, setUp.getOrDefault(nodeObject, described(nodeObject)));
    }

    private NodeSpec described(NodeObject nodeObject) {
        return pending.getOrDefault(nodeObject, nodeObject.spec);
    }

    /** Changes a node for the rest of the path. Whether that is its Rest is decided when all has been read. */
    public void changePose(NodeObject nodeObject, UnaryOperator<NodeSpec> change) {
        posed.put(nodeObject, change.apply(current(nodeObject)));
    }

    /** The two parts of each pair that the path has set on a node, as the code gives them. */
    public Map<Field<?>, List<Value>> pairsOf(NodeObject nodeObject) {
        return pairs.computeIfAbsent(nodeObject, unused -> new HashMap<>());
    }

    public void change(NodeObject nodeObject, UnaryOperator<NodeSpec> change) {
        if (!nodeObject.settled) {
            pending.put(nodeObject, change.apply(described(nodeObject)));
        }
    }

    public void startFunction() {
        madeOnLines.clear();
    }

    public void endPath(FunctionAnimation animation) {
        animation.runs.forEach(run -> run.nodeObject().settled = true);
        pending.forEach((nodeObject, spec) -> {
            if (nodeObject.settled || madeHere.contains(nodeObject)) {
                nodeObject.spec = spec;
            }
        });
        animation.runs.forEach(run -> posed.remove(run.nodeObject()));
        posed.forEach((nodeObject, pose) -> {
            if (animation.paths.size() == 1
                    && (animation.role == FunctionAnimation.Role.SET_UP || madeHere.contains(nodeObject))) {
                setUp.put(nodeObject, pose);
            }
        });
        animation.madeNodes.addAll(madeHere);
        posed.clear();
        pairs.clear();
        countsOnLines.clear();
        pending.clear();
        madeHere.clear();
    }
}
