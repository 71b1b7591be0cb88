package dev.kinora.internal.spec;

import dev.kinora.actions.ActionFloat;
import dev.kinora.actions.DelayTime;
import dev.kinora.engine.Action;
import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.FiniteTimeAction;
import dev.kinora.engine.Node;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Builds running actions for one node. An action that cannot run there becomes a delay of its length, so that the rest
 * of a faulty document plays in time.
 */
public record BuildContext(Bindings bindings, Node node) {

    /**
     * A fresh action, not yet started.
     *
     * @throws IllegalStateException if it is past a limit of {@link Workload}
     */
    public Action build(ActionSpec spec) {
        Workload.of(spec).requireWithinLimits();
        return part(spec.played());
    }

    /** Makes what a {@code RunAction} runs, and refuses once so many run on the node that they could fill the memory. */
    Supplier<Action> starter(ActionSpec spec) {
        int most = (int) Math.max(
                1,
                Math.min(
                        Workload.MAX_RUNNING,
                        Workload.MAX_BUILDS / Workload.of(spec).builds()));
        return () -> {
            if (node.getNumberOfRunningActions() > most) {
                throw new IllegalStateException("more than the limit of " + most
                        + " such actions run on one node; look for a RunAction in a loop");
            }
            return bindings.adopt(part(spec));
        };
    }

    private Action part(ActionSpec spec) {
        if (!canRun(spec)) {
            return standIn(spec);
        }
        Action action = inEngine(spec.type().create(spec, this));
        bindings.built(spec, action);
        return action;
    }

    private boolean canRun(ActionSpec spec) {
        return spec.isComplete()
                && spec.type().needs().nodeClass.isInstance(node)
                && (!spec.has(Fields.TARGET) || bindings.node(spec.get(Fields.TARGET)) != null);
    }

    /** Only a leaf is ever copied here, since a container takes the engine of its children. */
    private Action inEngine(Action action) {
        return action.getEngine() == bindings.engine() ? action : action.forEngine(bindings.engine());
    }

    private ActionInterval standIn(ActionSpec spec) {
        return new DelayTime(spec.duration()).forEngine(bindings.engine());
    }

    BuildContext on(Node target) {
        return new BuildContext(bindings, target);
    }

    List<FiniteTimeAction> finiteChildren(ActionSpec parent) {
        return parent.children().stream().map(this::finite).toList();
    }

    FiniteTimeAction finiteChild(ActionSpec parent) {
        return finite(parent.get(Fields.ACTION));
    }

    ActionInterval intervalChild(ActionSpec parent) {
        return finiteChild(parent) instanceof ActionInterval interval ? interval : standIn(parent.get(Fields.ACTION));
    }

    private FiniteTimeAction finite(ActionSpec spec) {
        return part(spec) instanceof FiniteTimeAction finite ? finite : standIn(spec);
    }

    Node node(String id) {
        return Objects.requireNonNull(bindings.node(id), id);
    }

    SpriteFrame frame(String image) {
        return bindings.frame(image);
    }

    Vec2 stageSize() {
        return bindings.stageSize();
    }

    Consumer<Node> eventListener(ActionSpec call) {
        Bindings listener = bindings;
        return target -> listener.event(target, call);
    }

    Consumer<Node> soundListener(ActionSpec play) {
        Bindings listener = bindings;
        return target -> listener.sound(target, play);
    }

    ActionFloat.Listener valueListener(ActionSpec source) {
        Bindings listener = bindings;
        return (target, value) -> listener.value(target, source, value);
    }
}
