package dev.kinora.editor.edit.chains;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.PropertyValue;
import dev.kinora.internal.spec.Trait;
import dev.kinora.internal.text.Message;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Finds the properties that an animation writes while the one that it plays over writes them too. */
final class OverlappingWrites {
    private OverlappingWrites() {}

    static List<Message> of(PlayedLink played) {
        Map<Long, ResolvedAction> resolved = new HashMap<>();
        ResolvedAction.allOf(played.earlier.animation()).forEach(action -> resolved.put(action.spec.id(), action));
        Map<NodeProperty, Message> found = new LinkedHashMap<>();
        for (Item item : played.later.items()) {
            NodeProperty written = item.property()
                    .map(property -> new NodeProperty(item.node(), property))
                    .orElse(null);
            if (written == null || found.containsKey(written)) {
                continue;
            }
            played.earlier.writers(written.node(), written.property()).stream()
                    .filter(other -> !addUp(item.core(), other.core()) && overlap(item, other, played))
                    .filter(other -> !isStopped(Objects.requireNonNull(resolved.get(other.id())), item, played.later))
                    .findFirst()
                    .ifPresent(other -> {
                        Message fight = ChainFault.FIGHT.on(
                                played.link.previous(), played.link.animation(), written, "", PropertyValue.ZERO);
                        long drawn = played.drawnId(item.id());
                        found.put(written, fight.at(fight.place().onBlock(drawn).ofActions(item.id(), other.id())));
                    });
        }
        return List.copyOf(found.values());
    }

    /** A move keeps what another By move or a {@code Place} does meanwhile, but a move to a place then misses it. */
    private static boolean addUp(ActionSpec later, ActionSpec earlier) {
        return earlier.is(Trait.STACKING)
                && (later.is(Catalog.PLACE)
                        || (later.is(Trait.STACKING) && later.type().isRelative()));
    }

    private static boolean overlap(Item later, Item earlier, PlayedLink played) {
        float fps = played.later.fps();
        double lead = played.link.frame(fps) / (double) fps;
        double end = Math.min(PlayedLink.reachOf(later), later.end() + AnimationFrames.ENDLESS_SECONDS);
        if (later.kind() == Item.Kind.MARKER) {
            return PlayedLink.runsAt(earlier, lead + later.start() + 0.5 / fps);
        }
        int first = Times.nearestFrame(later.start(), fps);
        int last = Math.min(Times.frameReaching(end, fps), AnimationFrames.MAX_FRAME);
        played.work.spend(Math.max(0, last - first));
        return IntStream.range(first, last)
                .mapToDouble(frame -> (frame + 0.5) / fps)
                .anyMatch(time -> PlayedLink.runsAt(later, time) && PlayedLink.runsAt(earlier, lead + time));
    }

    /** Whether the later animation has stopped an earlier action by the time that one of its items starts. */
    private static boolean isStopped(ResolvedAction earlier, Item item, Timeline later) {

        return later.items().stream()
                .filter(stop ->
                        stop.core().is(Catalog.STOP_ACTION) && stop.node().equals(earlier.top.node))
                .filter(stop -> !Times.before(item.start(), stop.start()))
                .anyMatch(stop -> earlier.matchesTagOf(stop.core()));
    }
}
