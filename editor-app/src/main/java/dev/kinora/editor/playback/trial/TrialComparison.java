package dev.kinora.editor.playback.trial;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Property;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Plays an animation beside its counterpart in another document, and finds what differs by more than a frame's shift. */
public final class TrialComparison {
    /** A last difference takes so many frames to be judged. */
    private static final int FRAMES_AFTER_THE_END = 4;

    private final Trial original;
    private final Trial other;
    private final Map<NodeProperty, PropertyWatch> watches = new LinkedHashMap<>();
    private final int frames;

    public TrialComparison(
            Document document, AnimationSpec animation, Document otherDocument, AnimationSpec counterpart) {
        original = new Trial(document, animation, (spec, action) -> {});
        other = new Trial(otherDocument, counterpart, (spec, action) -> {});
        for (NodeProperty watched : watchedIn(document.nodes(), ResolvedAction.allOf(animation))) {
            String node = watched.node();
            watches.put(watched, new PropertyWatch(watched.property(), original.node(node), other.node(node)));
        }
        int most = Trial.framesFor(document, animation);
        int frame = 0;
        for (int idle = 0; frame < most && idle < FRAMES_AFTER_THE_END && isWithinLimits(most); frame++) {
            original.tick();
            other.tick();
            for (PropertyWatch watch : watches.values()) {
                watch.see(frame);
            }
            idle = original.isBusy() || other.isBusy() ? 0 : idle + 1;
        }
        frames = original.validFrames(other.validFrames(frame));
    }

    private boolean isWithinLimits(int most) {
        return original.validFrames(most) == most && other.validFrames(most) == most;
    }

    /** What the actions write, and the opacity in and below the progress nodes that a fade can reach. */
    private static Set<NodeProperty> watchedIn(NodeTree nodes, List<ResolvedAction> actions) {
        Set<NodeProperty> watched = new LinkedHashSet<>();
        for (ResolvedAction action : actions) {
            action.written().ifPresent(watched::add);
            if (action.is(Catalog.REMOVE_SELF)) {
                watched.add(new NodeProperty(action.node, Property.VISIBILITY));
            }
        }
        for (int index = 0; index < nodes.size(); index++) {
            if (nodes.get(index).descriptor().keepsTintToItself()) {
                nodes.get(index).forEach(node -> watched.add(new NodeProperty(node.id(), Property.OPACITY)));
            }
        }
        return watched;
    }

    /** The properties that differ, each with the first frame on which it does. Opacity is compared as it is shown. */
    public Map<NodeProperty, Integer> differingProperties() {
        Map<NodeProperty, Integer> differing = new LinkedHashMap<>();
        watches.forEach((property, watch) -> {
            if (watch.firstOff() != PropertyWatch.NEVER) {
                differing.put(property, watch.firstOff());
            }
        });
        return differing;
    }

    /** Whether the event or {@code RunAction} with that id fires another number of times, or at other times. */
    public boolean firesOtherwise(long block) {
        return !original.firings(block).matches(other.firings(block), frames);
    }

    /** Whether the counterpart still had actions on a node when the whole of the original had ended. */
    public boolean runsOn(String node) {
        return !original.isBusy() && isWithinLimits(frames) && Trial.isBusy(other.node(node));
    }
}
