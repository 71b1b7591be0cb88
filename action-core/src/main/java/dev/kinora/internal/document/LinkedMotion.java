package dev.kinora.internal.document;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Fields;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A motion with those that it uses, and what can be told of its expansion without making it. Each is equal only to
 * itself, and is kept for as long as none of those motions changes.
 */
final class LinkedMotion {
    /** A value that an expansion takes from the screen or from a node at Rest, which may be {@link MotionSpec#OWN_NODE}. */
    record Input(String node, Derivation.Source source) {}

    final MotionSpec spec;
    final Map<String, LinkedMotion> used;

    /** The actions of its expansion, with their points and pictures. */
    final long size;

    /** How deep they nest. Each instance on the way counts as a level. */
    final int depth;

    private volatile @Nullable Set<Input> inputs;

    LinkedMotion(MotionSpec spec, Map<String, LinkedMotion> used) {
        this.spec = spec;
        this.used = used;
        size = sizeOf(spec.action());
        depth = depthOf(spec.action());
    }

    /** The motion that one of this motion's blocks plays, if it is an instance. */
    @Nullable
    LinkedMotion playedBy(ActionSpec block) {
        return block.is(Catalog.MOTION) ? used.get(block.get(Fields.NAME)) : null;
    }

    private long sizeOf(ActionSpec block) {
        LinkedMotion inner = playedBy(block);
        return 1L
                + (inner == null ? 0 : inner.size)
                + block.get(Fields.POINTS).size()
                + block.get(Fields.FRAMES).size()
                + block.children().stream().mapToLong(this::sizeOf).sum();
    }

    private int depthOf(ActionSpec block) {
        LinkedMotion inner = playedBy(block);
        return 1
                + (inner != null
                        ? inner.depth
                        : block.children().stream()
                                .mapToInt(this::depthOf)
                                .max()
                                .orElse(0));
    }

    Set<Input> inputs() {
        Set<Input> found = inputs;
        if (found == null) {
            found = new HashSet<>();
            addInputs(spec.action(), MotionSpec.OWN_NODE, found);
            inputs = found;
        }
        return found;
    }

    private void addInputs(ActionSpec block, String node, Set<Input> found) {
        block.values().derivations().values().stream()
                .filter(derivation -> derivation.parameter().isEmpty())
                .forEach(derivation -> found.add(new Input(node, derivation.source())));
        LinkedMotion inner = playedBy(block);
        if (inner != null) {
            inner.inputs()
                    .forEach(input ->
                            found.add(input.node.equals(MotionSpec.OWN_NODE) ? new Input(node, input.source) : input));
        }
        block.children().forEach(child -> addInputs(child, block.nodeWithin(node), found));
    }
}
