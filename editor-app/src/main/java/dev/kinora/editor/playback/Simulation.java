package dev.kinora.editor.playback;

import dev.kinora.editor.assets.Assets;
import dev.kinora.engine.Action;
import dev.kinora.engine.Director;
import dev.kinora.engine.Node;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Bindings;
import dev.kinora.internal.spec.BuildContext;
import dev.kinora.internal.spec.Fields;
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

/** One playing of a script, on a director of its own. */
final class Simulation implements Bindings {
    /** The most events in one tick for one node. More is taken for a runaway. */
    private static final int MAX_PER_NODE = 10_000;

    private final Director director = new Director();
    private final SimulationInput script;
    private final Assets assets;
    private final List<LiveNode> actors = new ArrayList<>();
    private final List<LiveNode> recorded = new ArrayList<>();
    private final Map<String, Node> nodesById = new HashMap<>();
    private final IdentityHashMap<Node, Integer> recordedPlaces = new IdentityHashMap<>();
    private final List<FiredEvent> events = new ArrayList<>();
    private final int[] eventCounts;
    private int frame = AnimationFrames.REST;
    private @Nullable Runaway runaway;
    private LongPredicate probes = call -> false;

    /** Builds the nodes and starts the tracks. */
    Simulation(SimulationInput script, Assets assets) {
        this.script = script;
        this.assets = assets;
        for (SimulationInput.InputNode role : script.roles()) {
            LiveNode actor = new LiveNode(role.node(), assets);
            (role.parent() == NodeTree.NONE
                            ? director.getScene()
                            : actors.get(role.parent()).node())
                    .addChild(actor.node());
            actors.add(actor);
            nodesById.putIfAbsent(role.node().id(), actor.node());
            if (role.recorded()) {
                recordedPlaces.put(actor.node(), recorded.size());
                recorded.add(actor);
            }
        }
        eventCounts = new int[recorded.size()];
        try {
            Workload.sideBySide(script.tracks().stream().map(Track::action)).requireWithinLimits();
            script.tracks().forEach(this::start);
        } catch (IllegalStateException refusal) {
            runaway = new Runaway(0, String.valueOf(refusal.getMessage()));
        }
    }

    private void start(Track track) {
        Node node = Objects.requireNonNull(node(track.target()));
        Action action = new BuildContext(this, node).build(track.action());
        action.setTag(track.has(Fields.TAG) ? track.get(Fields.TAG) : Action.INVALID_TAG);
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
            director.tick(seconds);
        } catch (IllegalStateException refusal) {
            runaway = new Runaway(frame, String.valueOf(refusal.getMessage()));
        }
    }

    /** Hears the id of each {@code CallFunc} as it fires, in the middle of a tick. One that it takes is no event. */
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

    /** Whether a recorded node has an action left to step. */
    boolean isBusy() {
        return anyBusy(recorded);
    }

    /** Whether no recorded value can change again. Paused actions may yet be cleaned up by an ancestor's removal. */
    boolean isSettled() {
        return !isBusy()
                && (!anyBusy(actors)
                        || recorded.stream().allMatch(actor -> actor.node().getNumberOfRunningActions() == 0));
    }

    private boolean anyBusy(List<LiveNode> some) {
        for (LiveNode actor : some) {
            if (actor.isBusy()) {
                return runaway == null;
            }
        }
        return false;
    }

    /** The present state, for a script that records all of {@code nodes}. */
    Pose pose(NodeTree nodes) {
        return pose(nodes, 0, events);
    }

    /** The present state of one recorded node, as if it were the only one. */
    Pose poseOf(int place, NodeSpec node) {
        return pose(new NodeTree(List.of(node)), place, List.of());
    }

    private Pose pose(NodeTree nodes, int first, List<FiredEvent> fired) {
        int[] slots = new int[nodes.size() * PoseLayout.PER_NODE];
        String[] images = new String[nodes.size()];
        for (int node = 0; node < images.length; node++) {
            recorded.get(first + node).capture(slots, node * PoseLayout.PER_NODE);
            images[node] = recorded.get(first + node).image();
        }
        return new Pose(nodes, frame, slots, images, fired);
    }

    @Override
    public @Nullable Node node(String id) {
        return nodesById.get(id);
    }

    @Override
    public SpriteFrame frame(String image) {
        return LiveNode.frame(image, assets);
    }

    @Override
    public Vec2 stageSize() {
        return script.stageSize();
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
        events.add(new FiredEvent(frame, place, call.get(Fields.NAME), call.id()));
    }

    @Override
    public void value(Node node, ActionSpec source, float value) {
        Integer place = recordedPlaces.get(node);
        if (place != null) {
            recorded.get(place).report(value);
        }
    }
}
