package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.PropertyValue;
import java.util.List;
import java.util.Optional;

/** Works out derivations for the blocks that splitting and reversing make, so that they hold for any screen and arguments. */
record DerivedEnds(Timeline timeline) {
    /** How the value that a block starts from is derived, if the block before it leaves a derived goal. */
    Optional<Derivation> startOf(ActionSpec block) {
        return timeline.item(block.id())
                .flatMap(item -> item.property().flatMap(property -> {
                    List<Item> writers = timeline.writers(item.node(), property);
                    int index = writers.indexOf(item);
                    return index > 0 ? goalOf(writers.get(index - 1).core()) : Optional.empty();
                }));
    }

    private static Optional<Derivation> goalOf(ActionSpec block) {
        return block.type().isRelative()
                ? Optional.empty()
                : block.type().endField().flatMap(block::derivation);
    }

    /** The halves of a block with their values derived, or nothing if a half's value is no source x times + plus. */
    Optional<ActionSplit> derive(ActionSpec block, ActionSplit halves, double fraction) {
        boolean relative = block.type().isRelative();
        Optional<Derivation> start = relative || block.has(Fields.FROM) ? Optional.empty() : startOf(block);
        if (!block.holdsDerived() && start.isEmpty()) {
            return Optional.of(halves);
        }
        Field<?> field = halves.first().type().endField().orElseThrow();
        boolean linear = !block.has(Fields.CONTROL1) && !block.has(Fields.FROM) && !block.is(Catalog.SCALE_BY);
        if (!linear || block.values().derivations().keySet().stream().anyMatch(other -> !other.equals(field))) {
            return Optional.empty();
        }
        Optional<Derivation> end = block.derivation(field);
        if (relative) {
            return end.flatMap(change -> change.scaled(fraction)
                    .flatMap(first -> change.scaled(1 - fraction)
                            .map(second -> new ActionSplit(
                                    halves.first().withDerivation(field, first),
                                    halves.second().withDerivation(field, second)))));
        }
        ParameterValue middle = halves.first().asParameter(field);
        return between(start, end, fraction)
                .map(derivation -> new ActionSplit(
                        halves.first().withDerivation(field, derivation.reaching(field, middle)), halves.second()));
    }

    /** The factor of a value that lies between two others. Its offset is left to be found. */
    private static Optional<Derivation> between(Optional<Derivation> start, Optional<Derivation> end, double fraction) {
        if (start.isEmpty()) {
            return end.flatMap(goal -> goal.scaled(fraction));
        } else if (end.isEmpty()) {
            return start.get().scaled(1 - fraction);
        }
        Derivation from = start.get();
        Derivation to = end.get();
        PropertyValue times = PropertyValue.of(from.times().asPair())
                .towards(PropertyValue.of(to.times().asPair()), fraction);
        return from.withTimes(to.times()).withPlus(to.plus()).equals(to)
                ? Optional.of(to.withTimes(ParameterValue.of(times.pair())))
                : Optional.empty();
    }
}
