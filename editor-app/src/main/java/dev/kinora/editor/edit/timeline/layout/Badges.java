package dev.kinora.editor.edit.timeline.layout;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.internal.document.Motions;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The problems of one animation, by the item or track that shows them. */
public final class Badges {
    private final Map<Long, List<Message>> own = new HashMap<>();
    private final Map<Long, List<Message>> withInside = new HashMap<>();

    public Badges(Timeline timeline, List<Message> problems) {
        List<Item> unplayable = problems.isEmpty()
                ? List.of()
                : timeline.items().stream()
                        .filter(item -> item.core().is(Catalog.MOTION)
                                && item.core().link().isEmpty())
                        .toList();
        for (Message problem : problems) {
            Location place = problem.place();
            boolean here = timeline.animation().name().equals(place.animation());
            // The blocks of an open motion are in no animation.
            if (here || timeline.trackOf(place.action()).isPresent()) {
                addTo(timeline, timeline.ownerOf(here ? place.block() : place.action()), problem);
            } else if (place.animation() == null) {
                unplayable.stream()
                        .filter(item ->
                                liesInMotionOf(item, place, timeline.document().motions()))
                        .forEach(item -> addTo(timeline, item.id(), problem));
            }
        }
    }

    /** Whether a place is in the motion of an instance, or in one which that uses. */
    private static boolean liesInMotionOf(Item instance, Location place, Motions motions) {
        return motions.neededFor(List.of(instance.core().get(Fields.NAME))).stream()
                .anyMatch(motion -> (place.pointer() + "/")
                        .startsWith("/motions/" + motions.all().indexOf(motion) + "/"));
    }

    private void addTo(Timeline timeline, long owner, Message problem) {
        add(own, owner, problem);
        add(withInside, owner, problem);
        for (Optional<Item> item = timeline.item(owner);
                item.isPresent();
                item = item.get().container().group()) {
            add(withInside, item.get().container().id(), problem);
        }
    }

    private static void add(Map<Long, List<Message>> problems, long id, Message problem) {
        problems.computeIfAbsent(id, key -> new ArrayList<>()).add(problem);
    }

    /** The problems of an item or track. A closed one also has the problems of everything inside it. */
    public List<Message> of(long id, boolean closed) {
        return (closed ? withInside : own).getOrDefault(id, List.of());
    }
}
