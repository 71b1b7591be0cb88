package dev.kinora.editor.edit.timeline.lanes;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * An action with its wrappers peeled off. A {@code RunAction} counts as one, so that it shows as what it runs.
 *
 * @param wrappers outermost first; what each holds is out of date once the core has changed
 */
public record Wrapped(List<ActionSpec> wrappers, ActionSpec core) {

    public Wrapped {
        wrappers = List.copyOf(wrappers);
    }

    public static Wrapped peel(ActionSpec action) {
        List<ActionSpec> wrappers = new ArrayList<>(0);
        ActionSpec core = action;
        while (core.has(Fields.ACTION)) {
            wrappers.add(core);
            core = core.get(Fields.ACTION);
        }
        return new Wrapped(wrappers, core);
    }

    /** The whole action again: the very same object if nothing has changed. */
    public ActionSpec action() {
        ActionSpec action = core;
        for (int i = wrappers.size() - 1; i >= 0; i--) {
            action = wrappers.get(i).with(Fields.ACTION, action);
        }
        return action;
    }

    public Wrapped withCore(ActionSpec changed) {
        return new Wrapped(wrappers, changed);
    }

    public Wrapped withWrappers(List<ActionSpec> changed) {
        return new Wrapped(changed, core);
    }

    /** The outermost wrappers, as far as they pass a test. */
    public List<ActionSpec> outer(Predicate<ActionSpec> test) {
        return wrappers.stream().takeWhile(test).toList();
    }

    /** What lies inside the {@link #outer} wrappers. */
    public Wrapped inner(Predicate<ActionSpec> test) {
        return withWrappers(wrappers.stream().dropWhile(test).toList());
    }

    /** The outermost wrapper of a type. */
    public Optional<ActionSpec> find(ActionType type) {
        for (ActionSpec wrapper : wrappers) {
            if (wrapper.is(type)) {
                return Optional.of(wrapper);
            }
        }
        return Optional.empty();
    }

    public boolean has(ActionType type) {
        return find(type).isPresent();
    }

    /** How many counted passes the core makes. */
    double passes() {
        double passes = 1;
        for (ActionSpec wrapper : wrappers) {
            passes *= wrapper.rounds();
        }
        return passes;
    }

    /** The outer seconds that one second of the core takes. A speed that makes no progress is drawn as 1. */
    public double timeScale() {
        double scale = 1;
        for (ActionSpec wrapper : wrappers) {
            scale *= Durations.decimalScale(wrapper);
        }
        return scale;
    }

    /** The node that the core acts on when the whole is run on {@code node}. */
    public String target(String node) {
        String target = node;
        for (ActionSpec wrapper : wrappers) {
            target = wrapper.nodeWithin(target);
        }
        return target;
    }
}
