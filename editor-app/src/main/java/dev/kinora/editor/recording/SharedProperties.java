package dev.kinora.editor.recording;

import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds out whether lanes or tracks that run side by side write the same property of a node. */
final class SharedProperties {
    private record Written(String node, Property property) {}

    private boolean found;

    private SharedProperties() {}

    static boolean existIn(List<Track> tracks) {
        SharedProperties search = new SharedProperties();
        Set<Written> all = new HashSet<>();
        tracks.forEach(track -> search.addBeside(all, search.writtenBy(track.action(), track.target())));
        return search.found;
    }

    private Set<Written> writtenBy(ActionSpec action, String node) {
        Set<Written> all = new HashSet<>();
        action.type().writes().ifPresent(property -> all.add(new Written(node, property)));
        String target = action.is(Catalog.TARGETED_ACTION) ? action.get(Fields.TARGET) : node;
        for (ActionSpec child : action.children()) {
            if (action.is(Catalog.SPAWN) || child.is(Catalog.RUN_ACTION)) {
                addBeside(all, writtenBy(child, target));
            } else {
                all.addAll(writtenBy(child, target));
            }
        }
        return all;
    }

    private void addBeside(Set<Written> all, Set<Written> more) {
        more.forEach(written -> found |= !all.add(written));
    }
}
