package dev.kinora.editor.playback;

import dev.kinora.editor.work.Work;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Trait;
import dev.kinora.internal.spec.Workload;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;

/** What can be told of a track without playing it: the nodes that it touches, and how long it may go on. */
final class TrackSurvey {
    /** So many of the divisions that lead down to a running action take as long as a step. */
    private static final int DIVISIONS_A_STEP = 16;

    /** The most actions of a tree that run at once, and the most divisions of time that a tick makes to reach them. */
    record Size(int running, int divisions) {
        static Size of(ActionSpec action) {
            IntBinaryOperator join = action.is(Catalog.SEQUENCE) ? Math::max : Integer::sum;
            int running = 0;
            int divisions = 0;
            for (ActionSpec child : action.children()) {
                Size size = of(child);
                running = join.applyAsInt(running, size.running);
                divisions = join.applyAsInt(divisions, size.divisions);
            }
            return new Size(running + 1, divisions + action.children().size());
        }
    }

    private final EngineProfile engine;

    final Track track;
    final Size size;
    final Workload load;
    /** The ids of the nodes that it may change, its own included. */
    final Set<String> written = new HashSet<>();

    final Set<String> followed = new HashSet<>();
    final Set<String> removed = new HashSet<>();
    /** The ids of the nodes whose opacity or colour it may change. */
    final Set<String> tinted = new HashSet<>();

    /** The ids of the nodes whose z it may change. */
    final Set<String> reordered = new HashSet<>();

    final List<Long> calls = new ArrayList<>();
    /** Whether it runs anything that goes on until it is stopped. */
    boolean loops;
    /** How many of its actions start or stop others. */
    int controls;
    /** When all that ends by itself has ended, at the latest. */
    double finiteSeconds;
    /** One round of each of its loops that starts or stops actions. */
    double controllingRoundSeconds;

    TrackSurvey(Track track, EngineProfile engine) {
        this.engine = engine;
        this.track = track;
        load = Workload.of(track.action());
        size = Size.of(track.action().played());
        surveyRun(ResolvedAction.of(track), 0);
    }

    /** The steps of {@link Work} in one tick of some nodes and tracks. A plain node runs a sequence and one of its actions. */
    static int tickSteps(int nodes, List<Size> tracks) {
        return Math.max(
                        nodes,
                        tracks.stream().mapToInt(size -> (size.running + 1) / 2).sum())
                + tracks.stream().mapToInt(Size::divisions).sum() / DIVISIONS_A_STEP;
    }

    /** Surveys an action that the manager steps, which starts no later than {@code start}. */
    private void surveyRun(ResolvedAction top, double start) {
        ResolvedAction round = top;
        while (round.spec.needsRoot() && !round.children.isEmpty()) {
            round = round.child();
        }
        double length = top.pace() > 0 ? round.spec.duration() / top.pace() : 0;
        int controlsBefore = controls;
        survey(round, start + length);
        if (top.pace() <= 0 || top.holds(ResolvedAction::isEndless) || Durations.repeatsForEver(top.spec, engine)) {
            loops = true;
            controllingRoundSeconds += controls > controlsBefore ? length : 0;
        } else {
            finiteSeconds = Math.max(finiteSeconds, start + length);
        }
    }

    private void survey(ResolvedAction action, double end) {
        controls += action.spec.is(Trait.CONTROL) ? 1 : 0;
        written.add(action.node);
        if (action.is(Catalog.FOLLOW)) {
            followed.add(action.spec.get(Fields.TARGET));
        } else if (action.is(Catalog.REMOVE_SELF)) {
            removed.add(action.node);
        } else if (action.is(Catalog.CALL_FUNC) || action.is(Catalog.PLAY_SOUND)) {
            calls.add(action.spec.id());
        } else if (action.is(Catalog.SET_Z)) {
            reordered.add(action.node);
        } else if (action.spec.writesTint()) {
            tinted.add(action.node);
        }
        for (ResolvedAction child : action.children) {
            if (child.isTop()) {
                surveyRun(child, end);
            } else {
                survey(child, end);
            }
        }
    }

    /** Whether another track ties the same nodes together in the same ways. */
    boolean couplesLike(TrackSurvey other) {
        return track.target().equals(other.track.target())
                && written.equals(other.written)
                && followed.equals(other.followed)
                && reordered.equals(other.reordered)
                && removed.equals(other.removed)
                && tinted.equals(other.tinted);
    }
}
