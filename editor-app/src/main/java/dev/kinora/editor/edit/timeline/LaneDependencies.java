package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Trait;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Which items of a container must run before some chosen ones within a tick, and which after. The engine runs lanes
 * from the top, so a block in a lane above its predecessor starts before the predecessor has reached its end value.
 */
final class LaneDependencies {

    private final List<Item> chosen;
    private final double tick;
    private final Work work;
    private final Map<Item, Integer> places = new HashMap<>();
    private final Map<Item, Set<Optional<Property>>> effects = new HashMap<>();
    private final Set<Long> preceding;
    private final Set<Long> following;

    /** Takes items of one container, in file order. */
    LaneDependencies(List<Item> chosen, float fps, Work work) {
        this.chosen = chosen;
        this.tick = 1.0 / fps;
        this.work = work;
        chosen.get(0).container().items().forEach(item -> places.put(item, places.size()));
        preceding = dependentItems(false);
        following = dependentItems(true);
    }

    boolean precedes(long item) {
        return preceding.contains(item);
    }

    boolean follows(long item) {
        return following.contains(item);
    }

    /** Whether an item must run after one of the chosen and before another. */
    boolean hasItemBetween() {
        return !Collections.disjoint(preceding, following);
    }

    private Set<Long> dependentItems(boolean later) {
        Set<Item> seen = new HashSet<>(chosen);
        Deque<Item> open = new ArrayDeque<>(chosen);
        Set<Long> found = new HashSet<>();
        while (!open.isEmpty()) {
            Item item = open.remove();
            for (Lane lane : item.container().lanes()) {
                List<Item> near = lane.itemsBetween(item.start() - tick, item.end() + tick);
                work.spend(1L + near.size());
                for (Item other : near) {
                    if (!seen.contains(other) && (later ? mustPrecede(item, other) : mustPrecede(other, item))) {
                        seen.add(other);
                        open.add(other);
                        found.add(other.id());
                    }
                }
            }
        }
        return found;
    }

    private boolean mustPrecede(Item one, Item other) {
        boolean addsUp = one.core().is(Trait.STACKING)
                && other.core().is(Trait.STACKING)
                && other.core().type().isRelative()
                && (one.core().type().isRelative() || one.start() < other.start());
        return places.getOrDefault(one, 0) < places.getOrDefault(other, 0)
                && !addsUp
                && !Collections.disjoint(effectsOf(one), effectsOf(other));
    }

    /** The properties that an item writes, and nothing for any other effect, such as an event. */
    private Set<Optional<Property>> effectsOf(Item item) {
        return effects.computeIfAbsent(item, unused -> {
            Set<Optional<Property>> all = new HashSet<>();
            item.core().forEach((ActionSpec action) -> {
                if (action.children().isEmpty() && !action.is(Catalog.DELAY_TIME)) {
                    all.add(action.type().writes());
                }
            });
            return all;
        });
    }
}
