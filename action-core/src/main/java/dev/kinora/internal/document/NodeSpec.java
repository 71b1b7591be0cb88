package dev.kinora.internal.document;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.kinds.KindDescriptor;
import dev.kinora.internal.kinds.Kinds;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.SharedLists;
import dev.kinora.internal.spec.Spec;
import dev.kinora.internal.spec.Values;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** One node as the document states it, with its children. */
public final class NodeSpec extends Spec<NodeSpec> {
    private final NodeKind kind;

    private final List<NodeSpec> children;

    public NodeSpec(Values values, List<NodeSpec> children) {
        super(NodeFields.ALL, withoutImplied(values));
        this.kind = kindOf(values);

        this.children = List.copyOf(children);
    }

    public static NodeSpec of(String id, NodeKind kind) {
        return new NodeSpec(Values.NONE.with(NodeFields.ID, id).with(NodeFields.KIND, kind.fileName()), List.of());
    }

    private static NodeKind kindOf(Values values) {
        return values.byField().get(NodeFields.KIND) instanceof String name ? NodeKind.named(name) : NodeKind.NODE;
    }

    /** Drops the values whose default depends on another field, as {@link Values} drops the plain defaults. */
    private static Values withoutImplied(Values values) {
        Map<Field<?>, Object> given = values.byField();
        KindDescriptor kind = Kinds.of(kindOf(values));
        Values kept = values;
        // A kind from a later version may have other defaults.
        boolean knownKind = !values.extras().containsKey(NodeFields.KIND.name());
        if (knownKind && kind.defaultAnchor().equals(given.get(NodeFields.ANCHOR))) {
            kept = kept.without(NodeFields.ANCHOR);
        }
        if (knownKind && !kind.sizesItself() && Vec2.ZERO.equals(given.get(NodeFields.SIZE))) {
            kept = kept.without(NodeFields.SIZE);
        }
        if (given.get(NodeFields.NAME) instanceof String name && name.equals(given.get(NodeFields.ID))) {
            kept = kept.without(NodeFields.NAME);
        }
        return kept;
    }

    @Override
    public <T> T get(Field<T> field) {
        if (field.equals(NodeFields.ANCHOR) && !has(field)) {
            return field.cast(descriptor().defaultAnchor());
        }
        return field.equals(NodeFields.NAME) && !has(field) ? field.cast(id()) : super.get(field);
    }

    public String id() {
        return get(NodeFields.ID);
    }

    public String name() {
        return get(NodeFields.NAME);
    }

    public NodeKind kind() {
        return kind;
    }

    public KindDescriptor descriptor() {
        return Kinds.of(kind);
    }

    public List<NodeSpec> children() {
        return children;
    }

    @SuppressWarnings("ReferenceEquality")
    public NodeSpec withChildren(List<NodeSpec> changed) {
        return changed == children ? this : new NodeSpec(values(), changed);
    }

    /** This subtree with every node changed, children before their parent. Unchanged parts are shared. */
    public NodeSpec mapAll(UnaryOperator<NodeSpec> change) {
        return change.apply(withChildren(SharedLists.map(children, child -> child.mapAll(change))));
    }

    /** Visits this node and all below it, parents first. */
    public void forEach(Consumer<NodeSpec> visitor) {
        visitor.accept(this);
        children.forEach(child -> child.forEach(visitor));
    }

    @Override
    public NodeSpec withValues(Values changed) {
        return new NodeSpec(changed, children);
    }

    @Override
    protected Object structure() {
        return children;
    }

    @Override
    public String toString() {
        return values().byField() + (children.isEmpty() ? "" : children.toString());
    }
}
