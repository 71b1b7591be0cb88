package dev.kinora.editor.edit.timeline.layout;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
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
        for (Message problem : problems) {
            if (timeline.animation().name().equals(problem.place().animation())) {
                long owner = timeline.ownerOf(problem.place().block());
                add(own, owner, problem);
                add(withInside, owner, problem);
                for (Optional<Item> item = timeline.item(owner);
                        item.isPresent();
                        item = item.get().container().group()) {
                    add(withInside, item.get().container().id(), problem);
                }
            }
        }
    }

    private static void add(Map<Long, List<Message>> problems, long id, Message problem) {
        problems.computeIfAbsent(id, key -> new ArrayList<>()).add(problem);
    }

    /** The problems of an item or track. A closed one also has the problems of everything inside it. */
    List<Message> of(long id, boolean closed) {
        return (closed ? withInside : own).getOrDefault(id, List.of());
    }
}
