package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Makes the tracks that play an animation backwards, once its nodes are in its end pose. A loop runs the other way.
 * One that starts late comes after what is reversed, and is left out.
 */
public final class AnimationMirror {
    private final Timeline timeline;
    private final Function<ActionSpec, Object> starts;
    private final ActionMirror mirror;

    /** An action that the manager steps, with the stage time at which it starts. */
    private record Run(Track track, double start) {

        boolean isEndless() {
            return ResolvedAction.of(track).holds(ResolvedAction::isEndless);
        }

        double end() {
            return start
                    + Timeline.of(Document.EMPTY, AnimationSpec.of("", List.of(track)))
                            .length();
        }
    }

    public AnimationMirror(Timeline original, Assets assets, Work work) {
        timeline = original.next(
                original.animation().mapActions(AnimationMirror::reversible).mapActions(FirstPasses::divided));
        List<Item> all = timeline.tracks().stream()
                .flatMap(track -> track.items().stream())
                .toList();
        starts = new TimelineProbe(timeline, all, assets, work).startValues(0.5);
        mirror = new ActionMirror(starts, new DerivedEnds(timeline));
    }

    /** A motion is written out. A removed node cannot come back, but a hidden one can. */
    private static ActionSpec reversible(ActionSpec action) {
        return action.link()
                .map(link -> link.writeOut(action).mapAll(AnimationMirror::reversible))
                .orElse(action.is(Catalog.REMOVE_SELF) ? action.withType(Catalog.HIDE) : action);
    }

    /** Whether an item is an instant that gives its node a value at time 0, and only then. */
    static boolean setsAtStart(Item item) {
        return item.kind() == Item.Kind.MARKER
                && Times.same(item.start(), 0)
                && !item.container().isRepeated()
                && item.property()
                        .filter(written -> written != Property.EMITTING)
                        .isPresent();
    }

    /** The original without its loops: what ends in the pose from which the mirror starts. */
    public AnimationSpec finitePart() {
        List<Long> loops = new ArrayList<>();
        timeline.tracks().stream().filter(track -> track.span().endless()).forEach(track -> loops.add(track.id()));
        timeline.items().stream().filter(item -> item.span().endless()).forEach(item -> loops.add(item.id()));
        return without(loops);
    }

    /** The time of the original at which the mirror starts. */
    public double length() {
        return runs().stream()
                .filter(run -> !run.isEndless())
                .mapToDouble(Run::end)
                .max()
                .orElse(0);
    }

    private List<Run> runs() {
        List<Item> apart = timeline.items().stream()
                .filter(item -> item.wrapped().wrappers().stream().limit(1).anyMatch(w -> w.is(Catalog.RUN_ACTION)))
                .filter(item ->
                        !item.container().isRepeated() && !item.container().isWarped())
                .toList();
        List<Long> dropped = new ArrayList<>(AnimationDraft.ids(apart));
        timeline.items().stream().filter(this::hasNoMirror).forEach(item -> dropped.add(item.id()));
        List<Run> runs = new ArrayList<>();
        without(dropped).tracks().forEach(track -> runs.add(new Run(track, 0)));
        for (Item item : apart) {
            ActionSpec run = item.wrapped().action().get(Fields.ACTION);
            runs.add(new Run(Track.of(item.container().node(), run), item.start()));
        }
        runs.removeIf(run -> run.isEndless() && Times.before(0, run.start));
        return runs;
    }

    public Edit mirrored() {
        double length = length();
        List<Track> tracks = new ArrayList<>();
        for (Run run : runs()) {
            Wrapped whole = Wrapped.peel(run.track.action());
            ActionSpec pass = whole.inner(ActionSpec::needsRoot).action();
            if (pass.is(Catalog.FOLLOW)) {
                tracks.add(run.track.withFreshIds());
                continue;
            }
            Optional<Edit.Refused> fault = ActionMirror.fault(pass);
            if (fault.isPresent()) {
                return fault.get();
            }
            List<ActionSpec> roots = whole.outer(ActionSpec::needsRoot);
            ActionSpec back = withCuesSwapped(mirror.of(pass).mapAll(FirstPasses::joined));
            if (!run.isEndless()) {
                back = inLanes(back, (length - run.end()) / new Wrapped(roots, back).timeScale());
            }
            tracks.add(run.track
                    .with(Fields.ACTION, new Wrapped(roots, back).action())
                    .withFreshIds());
        }
        return new Edit.Done(timeline.animation().withTracks(tracks), List.of());
    }

    private AnimationSpec without(List<Long> ids) {
        return Deletion.delete(timeline, ids, false) instanceof Edit.Done done && !ids.isEmpty()
                ? done.animation()
                : timeline.animation();
    }

    /** The mirror of a start value would jump to Rest at the very end, and that of a switch that changes nothing would change something. */
    private boolean hasNoMirror(Item item) {
        ActionSpec core = item.core();
        boolean switches = core.is(Catalog.SHOW) || core.is(Catalog.HIDE) || core.has(Fields.FLIP);
        if (switches && !item.container().isRepeated()) {
            boolean on = core.has(Fields.FLIP) ? core.get(Fields.FLIP) : core.is(Catalog.SHOW);
            if (starts.apply(core).equals(on)) {
                return true;
            }
        }
        return setsAtStart(item) && !core.is(Catalog.SHOW);
    }

    /** An emitter that is started and stopped emits in the mirrored stretch. One that is only started bursts as before. */
    private ActionSpec withCuesSwapped(ActionSpec back) {
        return back.anyMatch(action -> action.is(Catalog.STOP_PARTICLES))
                ? back.mapAll(action -> !action.writes(Property.EMITTING)
                        ? action
                        : action.withType(
                                action.is(Catalog.STOP_PARTICLES) ? Catalog.START_PARTICLES : Catalog.STOP_PARTICLES))
                : back;
    }

    /** Starts each lane later, and drops the wait at its end. */
    private static ActionSpec inLanes(ActionSpec action, double wait) {
        if (action.is(Catalog.SPAWN) && !action.has(Fields.LABEL)) {
            return action.mapChildren(lane -> inLanes(lane, wait));
        }
        boolean open = action.is(Catalog.SEQUENCE) && !action.has(Fields.LABEL);
        List<ActionSpec> items = new ArrayList<>(open ? action.children() : List.of(action));
        while (items.size() > 1 && Lane.isGap(items.get(items.size() - 1))) {
            items.remove(items.size() - 1);
        }
        if (Times.before(0, wait)) {
            double own = Lane.isGap(items.get(0)) ? Durations.decimal(items.remove(0)) : 0;
            items.add(0, ActionSpec.delay(Times.stored(wait + own)));
        }
        return open && items.size() > 1 ? action.with(Fields.ACTIONS, List.copyOf(items)) : ActionSpec.inTurn(items);
    }
}
