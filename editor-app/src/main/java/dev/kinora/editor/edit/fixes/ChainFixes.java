package dev.kinora.editor.edit.fixes;

import dev.kinora.editor.edit.chains.ChainFault;
import dev.kinora.editor.edit.keying.StartKeys;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.playback.chain.ChainLink;
import dev.kinora.editor.playback.chain.Chains;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Spec;
import dev.kinora.internal.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The fixes for the problems of a chain. */
record ChainFixes(Message problem, AnimationSpec earlier, AnimationSpec later) {
    static Optional<Fix> of(ChainFault fault, Message problem, Document document) {
        return document.animation(problem.argument(0))
                .flatMap(earlier ->
                        document.animation(problem.argument(1)).map(later -> new ChainFixes(problem, earlier, later)))
                .flatMap(fixes -> switch (fault) {
                    case LEFT_UNSEEN, LEFT_ELSEWHERE, HALF_DONE ->
                        Optional.of(new Fix("chain-set", fixes::withStartValue, problem.argument(3)));
                    case LEFT_REMOVED -> fixes.hiding();
                    case FIGHT -> fixes.stopping();
                    case NEVER_STARTS -> Optional.of(new Fix("chain-cut", fixes::cutting));
                });
    }

    private String node() {
        return problem.argument(2);
    }

    private Document withStartValue(Document document) {
        Property property = ChainFault.propertyOf(problem);
        Object value = ChainFault.goalOf(problem);
        return document.updateAnimation(
                later.name(),
                old -> StartKeys.set(Timeline.of(document, old), node(), property, value)
                        .animation());
    }

    private Optional<Fix> hiding() {
        Set<Long> removals = ResolvedAction.allOf(earlier).stream()
                .filter(action -> action.is(Catalog.REMOVE_SELF) && action.node.equals(node()))
                .map(action -> action.spec.id())
                .collect(Collectors.toSet());
        AnimationSpec hidden =
                earlier.mapActions(action -> removals.contains(action.id()) ? action.withType(Catalog.HIDE) : action);
        return hidden.equals(earlier)
                ? Optional.empty()
                : Optional.of(new Fix(
                        "chain-hide",
                        document -> withStartValue(document.updateAnimation(earlier.name(), old -> hidden))));
    }

    /** Tags what the manager runs for the earlier block, and stops that at the later animation's start. */
    private Optional<Fix> stopping() {
        return ResolvedAction.allOf(earlier).stream()
                .filter(action -> action.spec.id() == problem.place().otherAction())
                // A RunAction inside a motion cannot be tagged for this one use.
                .filter(action -> action.top.parent == null || action.top.parent.instance == null)
                .findFirst()
                .map(action -> new Fix("chain-stop", document -> stopping(document, action.top)));
    }

    private Document stopping(Document document, ResolvedAction top) {
        ResolvedAction starter = top.parent;
        Spec<?> holder = top.tagHolder();
        int tag = holder.has(Fields.TAG) ? holder.get(Fields.TAG) : unusedTag(document);
        AnimationSpec tagged = starter == null
                ? earlier.mapTracks(track -> track.id() == top.track.id() ? track.with(Fields.TAG, tag) : track)
                : earlier.mapActions(
                        action -> action.id() == starter.spec.id() ? action.with(Fields.TAG, tag) : action);
        // A track of its own, ahead of the others, stops the earlier action before they take a step.
        List<Track> tracks = new ArrayList<>(later.tracks());
        tracks.add(0, Track.of(top.node, ActionSpec.of(Catalog.STOP_ACTION).with(Fields.TAG, tag)));
        return document.updateAnimation(earlier.name(), old -> tagged)
                .updateAnimation(later.name(), old -> old.withTracks(tracks));
    }

    private static int unusedTag(Document document) {
        Set<Integer> used = document.animations().stream()
                .flatMap(animation -> ResolvedAction.allOf(animation).stream())
                .flatMap(action -> Stream.<Spec<?>>of(action.track, action.spec))
                .filter(spec -> spec.has(Fields.TAG))
                .map(spec -> spec.get(Fields.TAG))
                .collect(Collectors.toSet());
        return IntStream.iterate(1, tag -> tag + 1)
                .filter(tag -> !used.contains(tag))
                .findFirst()
                .orElseThrow();
    }

    private Document cutting(Document document) {
        Timeline timeline = Timeline.of(document, earlier);
        return Chains.with(
                document,
                ChainLink.halfway(
                        later.name(), ChainLink.Mode.CUTS, earlier.name(), timeline.length(), timeline.fps()));
    }
}
