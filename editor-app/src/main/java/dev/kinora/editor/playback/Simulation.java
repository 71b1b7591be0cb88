package dev.kinora.editor.playback;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.chain.TrackStart;
import dev.kinora.engine.Action;
import dev.kinora.engine.Director;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Node;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.StartValues;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Bindings;
import dev.kinora.internal.spec.BuildContext;
import dev.kinora.internal.spec.Workload;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** One playing of an input, on a director of its own. */
final class Simulation implements Bindings {
    /** The most events in one tick for one node. More is taken for a runaway. */
    private static final int MAX_PER_NODE = 10_000;

    private final Director director = new Director();
    private final SimulationInput input;
    private final Assets assets;
    private final List<LiveNode> liveNodes = new ArrayList<>();
    private final List<LiveNode> recorded = new ArrayList<>();
    private final Map<String, Node> nodesById = new HashMap<>();
    private final IdentityHashMap<Node, Integer> recordedPlaces = new IdentityHashMap<>();
    private final List<FiredEvent> events = new ArrayList<>();
    private final int[] eventCounts;
    private int frame = AnimationFrames.REST;
    private @Nullable Runaway runaway;
    private int startsMade;
    private int tracksStarted;
    private LongPredicate probes = call -> false;

    /** Builds the nodes and starts the tracks. */
    Simulation(SimulationInput input, Assets assets) {
        this.input = input;
        this.assets = assets;
        for (SimulationInput.InputNode member : input.nodes()) {
            LiveNode live = new LiveNode(member.node(), assets, input.engine());
            (member.parent() == NodeTree.NONE
                            ? director.getScene()
                            : liveNodes.get(member.parent()).node())
                    .addChild(live.node());
            liveNodes.add(live);
            nodesById.putIfAbsent(member.node().id(), live.node());
            if (member.recorded()) {
                recordedPlaces.put(live.node(), recorded.size());
                recorded.add(live);
            }
        }
        eventCounts = new int[recorded.size()];
        try {
            if (input.starts().isEmpty()) {
                start(input.tracks());
            }
        } catch (IllegalStateException refusal) {
            runaway = new Runaway(0, String.valueOf(refusal.getMessage()));
        }
    }

    private void start(List<Track> tracks) {
        Workload.sideBySide(tracks.stream().map(Track::action)).requireWithinLimits();
        tracks.forEach(this::start);
    }

    private boolean awaitsStart() {
        return startsMade < input.starts().size() && runaway == null;
    }

    /** Does what a game does between two ticks to play the next animation of a chain. */
    private void start(TrackStart next) {
        if (next.cuts()) {
            liveNodes.forEach(live -> live.node().stopAllActions());
        }
        for (StartValues.StartValue value : next.values()) {
            Node node = node(value.node());
            if (node != null) {
                StartValues.apply(new BuildContext(this, node).build(value.action()), node);
            }
        }
        start(input.tracks().subList(tracksStarted, tracksStarted + next.tracks()));
        tracksStarted += next.tracks();
    }

    private void start(Track track) {
        Node node = Objects.requireNonNull(node(track.target()));
        Action action = new BuildContext(this, node).build(track.action());
        action.setTag(track.tag());
        node.runAction(action);
    }

    /** Plays the next frame. After a runaway, nothing moves any more. */
    void tick(float seconds) {
        frame++;
        if (!events.isEmpty()) {
            events.clear();
            Arrays.fill(eventCounts, 0);
        }
        if (runaway != null) {
            return;
        }
        try {
            while (awaitsStart() && input.starts().get(startsMade).frame() == frame) {
                start(input.starts().get(startsMade++));
            }
            director.tick(seconds);
        } catch (IllegalStateException refusal) {
            runaway = new Runaway(frame, String.valueOf(refusal.getMessage()));
        }
    }

    /** Hears the id of each {@code CallFunc} as it fires, in the middle of a tick. If it returns true, no event is recorded. */
    void onCall(LongPredicate listener) {
        probes = listener;
    }

    /** The frame last played. */
    int frame() {
        return frame;
    }

    Optional<Runaway> runaway() {
        return Optional.ofNullable(runaway);
    }

    /** The recorded nodes, in document order. */
    List<LiveNode> recorded() {
        return recorded;
    }

    /** What fired in the last tick, with nodes given by their place in {@link #recorded()}. */
    List<FiredEvent> events() {
        return events;
    }

    /** Whether a recorded node has an action left to step, or one to come. */
    boolean isBusy() {
        return awaitsStart() || anyBusy(recorded);
    }

    /** Whether no recorded value can change again. */
    boolean isSettled() {
        return !isBusy() && (!anyBusy(liveNodes) || recorded.stream().noneMatch(LiveNode::awaitsAncestors));
    }

    private boolean anyBusy(List<LiveNode> some) {
        for (LiveNode live : some) {
            if (live.isBusy()) {
                return runaway == null;
            }
        }
        return false;
    }

    /** The present state, for an input that records all of {@code nodes}. */
    Pose pose(NodeTree nodes) {
        return pose(nodes, 0, events);
    }

    /** The present state of one recorded node, as if it were the only one. */
    Pose poseOf(int place, NodeSpec node) {
        return pose(new NodeTree(List.of(node)), place, List.of());
    }

    private Pose pose(NodeTree nodes, int first, List<FiredEvent> fired) {
        int[] slots = new int[nodes.size() * PoseLayout.PER_NODE];
        String[] texts = new String[nodes.size() * PoseLayout.TEXTS_PER_NODE];
        for (int node = 0; node < nodes.size(); node++) {
            LiveNode live = recorded.get(first + node);
            live.capture(slots, node * PoseLayout.PER_NODE);
            for (int text = 0; text < PoseLayout.TEXTS_PER_NODE; text++) {
                texts[node * PoseLayout.TEXTS_PER_NODE + text] = live.text(text);
            }
        }
        return new Pose(nodes, frame, slots, texts, fired);
    }

    @Override
    public @Nullable Node node(String id) {
        return nodesById.get(id);
    }

    @Override
    public SpriteFrame frame(String image) {
        return assets.frame(image);
    }

    @Override
    public Vec2 stageSize() {
        return input.stageSize();
    }

    @Override
    public EngineProfile engine() {
        return input.engine();
    }

    @Override
    public void event(Node node, ActionSpec call) {
        Integer place = recordedPlaces.get(node);
        if (probes.test(call.id()) || place == null) {
            return;
        }
        if (++eventCounts[place] > MAX_PER_NODE) {
            throw new IllegalStateException("more than " + MAX_PER_NODE
                    + " events fire on one node in one tick; look for a Repeat that takes no time");
        }
        events.add(FiredEvent.of(frame, place, call));
    }

    @Override
    public void sound(Node node, ActionSpec play) {
        event(node, play);
    }

    @Override
    public void value(Node node, ActionSpec source, float value) {
        Integer place = recordedPlaces.get(node);
        if (place != null) {
            recorded.get(place).report(value);
        }
    }
}
