package dev.kinora.editor.playback;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.chain.Chains;
import dev.kinora.editor.playback.chain.Schedule;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Answers an edit's questions by playing the nodes that they concern, apart from the rest of the scene, in the animation's chain. */
public final class EditProbe {
    /** A loop that drifts or starts anew from other values shows it within this many rounds. */
    private static final int ROUNDS = 3;

    /** The steps that it takes to capture a node's pose and compare it. */
    private static final int POSE_STEPS = 8;

    /** A tick is counted this many times, so that a brief attempt gives up early: opening a menu makes several. */
    private static final int TICK_FACTOR = 3;

    /** The share of the progress left that a comparison stands for. Most edits need only one. */
    private static final double COMPARISON_SHARE = 0.9;

    /** The first place where one animation departs from another: in an event, or else in a value. */
    public record MotionChange(String node, int frame, boolean inEvents) {}

    private final Document document;
    private final Assets assets;
    private final ToDoubleFunction<List<Track>> length;
    private final Work work;

    /** {@code length} gives the seconds after which every block of some tracks has played once. */
    public EditProbe(Document document, Assets assets, ToDoubleFunction<List<Track>> length, Work work) {
        this.document = document;
        this.assets = assets;
        this.length = length;
        this.work = work;
    }

    /**
     * For each of some actions, the pose of its node alone at the moment when it first starts, which mostly lies between two
     * frames. For one that never starts, it is the pose that the node is left in. One playing finds them all.
     *
     * @param nodes the node of each action, by the action's id. An action whose node is missing gets no pose
     * @param share how much of the work that is left this is
     */
    public Map<Long, Pose> posesAtStart(AnimationSpec animation, Map<Long, String> nodes, double share) {
        List<Track> touching = touching(animation, Set.copyOf(nodes.values()));
        Map<Long, Long> actionsByProbe = new HashMap<>();
        List<Track> probed = touching.stream()
                .map(track -> track.mapAction(root ->
                        root.mapAll(each -> nodes.containsKey(each.id()) ? withProbe(each, actionsByProbe) : each)))
                .toList();
        // Where lanes write one property, a start value can depend on how the last bit of a time is rounded.
        List<Track> tracks = SharedProperties.existIn(touching) ? probed : Refolding.of(probed);
        Schedule schedule = inChain(animation.withTracks(tracks), namedBy(tracks));
        Document scene = sceneOf(schedule.tracks());
        Simulation simulation =
                new Simulation(SimulationInput.ofWhole(scene, schedule.tracks(), schedule.bareStarts()), assets);
        playLeadIn(schedule, scene, simulation::tick);
        int origin = schedule.last().frame();
        Map<Long, Pose> starts = new HashMap<>();
        Consumer<Long> capture = action -> scene.nodes()
                .find(Objects.requireNonNull(nodes.get(action)))
                .ifPresent(node -> starts.computeIfAbsent(
                        action, unused -> simulation.poseOf(scene.nodes().indexOf(node.id()), node)));
        simulation.onCall(call -> {
            Long action = actionsByProbe.get(call);
            if (action != null) {
                capture.accept(action);
            }
            return action != null;
        });
        int lastFrame = lastFrame(touching);
        double expected = expectedFrames(touching, lastFrame);
        long steps = tickSteps(scene, tracks);
        work.startPass(share);
        while (starts.size() < nodes.size() && simulation.isBusy() && simulation.frame() < origin + lastFrame) {
            work.spend(steps);
            simulation.tick(scene.stage().tick());
            work.reach((simulation.frame() - origin) / expected);
        }
        nodes.keySet().forEach(capture);
        return starts;
    }

    /** An animation after those of its chain, of which only the tracks that concern some nodes are kept. */
    private Schedule inChain(AnimationSpec animation, Set<String> nodes) {
        List<AnimationSpec> leads = Chains.leadingTo(document, animation.name());
        if (leads.isEmpty()) {
            return Schedule.of(animation);
        }
        List<Schedule.Play> plays =
                new ArrayList<>(ChainPlanner.plan(document, leads, animation, new FrameCache(assets), work)
                        .plays());
        plays.subList(0, leads.size())
                .replaceAll(lead -> new Schedule.Play(
                        lead.animation().withTracks(touching(lead.animation(), nodes)), lead.frame(), lead.cuts()));
        return new Schedule(plays);
    }

    /** Ticks up to the frame before the last play starts. */
    private void playLeadIn(Schedule schedule, Document scene, Consumer<Float> tick) {
        long steps = tickSteps(scene, schedule.tracks());
        for (int frame = 0; frame < schedule.last().frame(); frame++) {
            work.spend(steps);
            tick.accept(scene.stage().tick());
        }
    }

    private Playback playbackOf(Schedule schedule, Document scene) {
        Playback playback = new Playback(scene, schedule.tracks(), schedule.bareStarts(), assets);
        playLeadIn(schedule, scene, playback::tick);
        return playback;
    }

    /** The probe joins an interval in a Spawn, which passes on the same times, even from a curve that dips below 0. */
    private static ActionSpec withProbe(ActionSpec action, Map<Long, Long> actionsByProbe) {
        ActionSpec probe = ActionSpec.of(Catalog.CALL_FUNC).with(Fields.NAME, "");
        actionsByProbe.put(probe.id(), action.id());
        return ActionSpec.of(action.duration() > 0 ? Catalog.SPAWN : Catalog.SEQUENCE)
                .with(Fields.ACTIONS, List.of(probe, action));
    }

    /** Where an edited animation first departs from the original, by the rules of {@link MotionComparison}. */
    public Optional<MotionChange> firstChange(AnimationSpec original, AnimationSpec edited) {
        Set<Track> shared = new HashSet<>(original.tracks());
        shared.retainAll(new HashSet<>(edited.tracks()));
        Set<String> changed = namedBy(Stream.concat(original.tracks().stream(), edited.tracks().stream())
                .filter(track -> !shared.contains(track))
                .toList());
        List<Track> written = touching(original, changed);
        List<Track> first = Refolding.of(written);
        List<Track> second = Refolding.of(touching(edited, changed));
        List<Track> both = Stream.concat(first.stream(), second.stream()).toList();
        Schedule one = inChain(original.withTracks(first), namedBy(both));
        Schedule other = inChain(edited.withTracks(second), namedBy(both));
        Document scene = sceneOf(
                Stream.concat(one.tracks().stream(), other.tracks().stream()).toList());
        float tick = scene.stage().tick();
        int roundings = both.stream()
                .mapToInt(track -> Refolding.depth(track.action().played()))
                .max()
                .orElse(0);
        MotionComparison comparison = new MotionComparison(scene.nodes(), tick, roundings, !first.equals(written));
        int lastFrame = lastFrame(written);
        double expected = expectedFrames(written, lastFrame);
        long steps = tickSteps(scene, first)
                + tickSteps(scene, second)
                + (long) POSE_STEPS * scene.nodes().size();
        Playback a = playbackOf(one, scene);
        Playback b = playbackOf(other, scene);
        work.startPass(COMPARISON_SHARE);
        Pose now = a.tick(tick);
        Pose before = now;
        // The last frames are played at rest, where whatever was a frame late must have happened.
        for (int frame = 0, atRest = 0; frame <= lastFrame && atRest < 3; frame++) {
            work.spend(steps);
            Pose after = a.tick(tick);
            Optional<MotionChange> change = comparison.next(before, now, after, b.tick(tick));
            if (change.isPresent()) {
                return change;
            }
            before = now;
            now = after;
            atRest = a.isBusy() || b.isBusy() ? 0 : atRest + 1;
            work.reach(frame / expected);
        }
        return Optional.empty();
    }

    private double expectedFrames(List<Track> tracks, int lastFrame) {
        boolean endless =
                tracks.stream().anyMatch(track -> track.action().played().anyMatch(action -> action.is(Trait.ENDLESS)));
        double frames = length.applyAsDouble(tracks) * document.stage().fps();
        return Math.max(1, endless ? lastFrame : Math.min(lastFrame, frames));
    }

    private int lastFrame(List<Track> tracks) {
        double seconds = Math.max(AnimationFrames.ENDLESS_SECONDS, ROUNDS * length.applyAsDouble(tracks));
        return (int)
                Math.min(AnimationFrames.MAX_FRAME, seconds * document.stage().fps());
    }

    private static long tickSteps(Document scene, List<Track> tracks) {
        List<TrackSurvey.Size> sizes = tracks.stream()
                .map(track -> track.action().played())
                .map(TrackSurvey.Size::of)
                .toList();
        return (long) TICK_FACTOR * TrackSurvey.tickSteps(scene.nodes().size(), sizes);
    }

    private static List<Track> touching(AnimationSpec animation, Set<String> nodes) {
        return animation.tracks().stream()
                .filter(track -> !Collections.disjoint(namedBy(List.of(track)), nodes))
                .toList();
    }

    private static Set<String> namedBy(List<Track> tracks) {
        return ActionExport.targetsOf(AnimationSpec.of("", tracks));
    }

    private Document sceneOf(List<Track> tracks) {
        return document.withNodes(new NodeTree(namedBy(tracks).stream()
                .flatMap(id -> document.nodes().find(id).stream())
                .map(node -> node.withChildren(List.of()))
                .toList()));
    }
}
