package dev.kinora.editor.formats;

import dev.kinora.internal.check.Location;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds where in a document the notes of an export lie. */
public final class ExportPlaces {
    private static final Location WHOLE = new Location("", null, null, Location.NO_BLOCK);

    private final Map<Long, Location> blocks = new HashMap<>();
    private final Map<String, Location> nodes = new HashMap<>();

    public ExportPlaces(Document document) {
        addNodes(document.nodes().roots(), "/nodes/");
        for (int at = 0; at < document.animations().size(); at++) {
            AnimationSpec animation = document.animations().get(at);
            for (int index = 0; index < animation.tracks().size(); index++) {
                Track track = animation.tracks().get(index);
                String pointer = "/animations/" + at + "/tracks/" + index;
                blocks.put(track.id(), new Location(pointer, track.target(), animation.name(), track.id()));
                ResolvedAction.of(track)
                        .forEach(action -> blocks.put(
                                action.spec.id(),
                                new Location(
                                        pointer + action.pointer(), action.node, animation.name(), action.spec.id())));
            }
        }
    }

    public Location of(ExportNote note) {
        return note.node().isEmpty()
                ? blocks.getOrDefault(note.block(), WHOLE)
                : nodes.getOrDefault(note.node(), WHOLE);
    }

    private void addNodes(List<NodeSpec> siblings, String list) {
        for (int index = 0; index < siblings.size(); index++) {
            NodeSpec node = siblings.get(index);
            nodes.putIfAbsent(node.id(), new Location(list + index, node.id(), null, Location.NO_BLOCK));
            addNodes(node.children(), list + index + "/children/");
        }
    }
}
