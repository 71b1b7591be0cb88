package dev.kinora.editor.playback;

import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds out whether lanes or tracks that run side by side write the same property of a node. */
final class SharedProperties {

    private boolean found;

    private SharedProperties() {}

    static boolean existIn(List<Track> tracks) {
        SharedProperties search = new SharedProperties();
        Set<NodeProperty> all = new HashSet<>();
        tracks.forEach(track -> search.addBeside(all, search.writtenBy(ResolvedAction.of(track))));
        return search.found;
    }

    private Set<NodeProperty> writtenBy(ResolvedAction action) {
        Set<NodeProperty> all = new HashSet<>();
        action.written().ifPresent(all::add);
        for (ResolvedAction child : action.children) {
            if (action.is(Catalog.SPAWN) || child.is(Catalog.RUN_ACTION)) {
                addBeside(all, writtenBy(child));
            } else {
                all.addAll(writtenBy(child));
            }
        }
        return all;
    }

    private void addBeside(Set<NodeProperty> all, Set<NodeProperty> more) {
        more.forEach(written -> found |= !all.add(written));
    }
}
