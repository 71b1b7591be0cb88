package dev.kinora.editor.edit.timeline.lanes;

import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Items that run one after another, in order of time. */
public final class Lane {
    private final Container container;
    private final int index;
    private final ActionSpec action;
    private final boolean sequence;
    private final List<Item> items = new ArrayList<>();
    private final Map<Long, ActionSpec> gapBefore = new HashMap<>();
    private final double[] reaches;
    private final List<Item> sounds;

    Lane(Container container, int index, ResolvedAction action, boolean sequence) {
        this.container = container;
        this.index = index;
        this.action = action.spec;
        this.sequence = sequence;
        List<ResolvedAction> children = sequence ? action.children : List.of(action);
        for (int i = 0; i < children.size(); i++) {
            ResolvedAction child = children.get(i);
            if (!isGap(child.spec) || i == children.size() - 1) {
                Item item = new Item(this, child, sequence ? child.decimalOffset : 0, isGap(child.spec));
                items.add(item);
                if (i > 0 && isGap(children.get(i - 1).spec)) {
                    gapBefore.put(item.id(), children.get(i - 1).spec);
                }
            }
        }
        sounds = items.stream()
                .filter(item -> item.core().is(Catalog.PLAY_SOUND))
                .toList();
        reaches = new double[items.size()];
        for (int i = 0; i < reaches.length; i++) {
            reaches[i] =
                    Math.max(i == 0 ? 0 : reaches[i - 1], items.get(i).span().reach());
        }
    }

    /** Whether an action is empty space. A wait that a parameter times stays an item, so that no drag loses it. */
    public static boolean isGap(ActionSpec action) {
        return action.is(Catalog.DELAY_TIME)
                && !action.has(Fields.LABEL)
                && action.values().derivations().isEmpty();
    }

    public Container container() {
        return container;
    }

    /** The place among the container's lanes, from the top. */
    public int index() {
        return index;
    }

    /** The action that this lane was read from. */
    public ActionSpec action() {
        return action;
    }

    /** Whether {@link #action()} is a {@code Sequence} of the items, rather than the only one. */
    public boolean isSequence() {
        return sequence;
    }

    /** The actions in turn, gaps included. */
    public List<ActionSpec> children() {
        return sequence ? action.children() : List.of(action);
    }

    /** The items, a hold included. */
    public List<Item> items() {
        return Collections.unmodifiableList(items);
    }

    /** The items that play a sound. Each takes no time in the lane, though it is heard for longer. */
    public List<Item> sounds() {
        return sounds;
    }

    public boolean holdsOnlySounds() {
        return !sounds.isEmpty() && sounds.size() == Item.withoutHolds(items).size();
    }

    /** The {@code DelayTime} right before an item. */
    public Optional<ActionSpec> gapBefore(long item) {
        return Optional.ofNullable(gapBefore.get(item));
    }

    /** The run of items that may reach into a stretch of stage time, found without visiting the others. */
    public List<Item> itemsBetween(double from, double to) {
        int first = firstWhere(i -> reaches[i] >= from);
        int past = firstWhere(i -> items.get(i).start() > to);
        return items().subList(Math.min(first, past), past);
    }

    private int firstWhere(IntPredicate reached) {
        int low = 0;
        int high = items.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (reached.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
