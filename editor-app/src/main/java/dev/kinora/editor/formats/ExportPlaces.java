package dev.kinora.editor.formats;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Instances;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds where in a document the notes of an export lie. */
public final class ExportPlaces {

    private final Map<Long, Location> blocks = new HashMap<>();
    private final Map<String, Location> nodes = new HashMap<>();

    public ExportPlaces(Document document) {
        addNodes(document.nodes().roots(), "/nodes/");
        for (int at = 0; at < document.animations().size(); at++) {
            AnimationSpec animation = document.animations().get(at);
            for (int index = 0; index < animation.tracks().size(); index++) {
                Track track = animation.tracks().get(index);
                Location place = Location.ROOT
                        .below("/animations/" + at + "/tracks/" + index)
                        .inAnimation(animation.name());
                blocks.put(track.id(), place.onNode(track.target()).onBlock(track.id()));
                ResolvedAction.of(track)
                        .forEach(action ->
                                add(action, place.below(action.pointer()).onNode(action.node)));
            }
        }
    }

    /** A block of an expansion lies where its instance does. */
    private void add(ResolvedAction action, Location place) {
        long written = action.spec.origin().map(Instances.Origin::instance).orElse(action.spec.id());
        blocks.put(action.spec.id(), place.onBlock(written));
        blocks.putIfAbsent(written, place.onBlock(written));
    }

    /** The note, which names only a node or a block, with all of its place. */
    public Message placed(Message note) {
        String node = note.place().node();
        return note.at(
                node == null
                        ? blocks.getOrDefault(note.place().block(), Location.ROOT)
                        : nodes.getOrDefault(node, Location.ROOT));
    }

    private void addNodes(List<NodeSpec> siblings, String list) {
        for (int index = 0; index < siblings.size(); index++) {
            NodeSpec node = siblings.get(index);
            nodes.putIfAbsent(node.id(), Location.ROOT.below(list + index).onNode(node.id()));
            addNodes(node.children(), list + index + "/children/");
        }
    }
}
