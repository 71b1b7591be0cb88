package dev.kinora;

import dev.kinora.engine.Action;
import dev.kinora.engine.ActionGroup;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Node;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.NodeSnapshot;
import dev.kinora.internal.model.StartValues;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Bindings;
import dev.kinora.internal.spec.BuildContext;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Workload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** The top-level actions of one play: its tracks, and what their {@code RunAction}s start. */
final class PlayTracks implements Bindings {
    private static final int FRAMES_A_SECOND = 60;
    private static final float FRAME = 1f / FRAMES_A_SECOND;

    /** A time this close to a frame's, in frames, is that frame's. A float of seconds is no more exact after an hour. */
    private static final double SAME_FRAME = 0.01;

    /** After so many steps towards the end, each is longer than the last. */
    private static final int EXACT_STEPS = 20_000;

    private static final float GROWTH = 1.05f;
    private static final float LONGEST_STEP = 1e30f;

    final ActionGroup clock;
    final PlayEmitters emitters;

    private final AnimationInfo animation;
    private final AnimationSpec called;
    private final PlayBindings bindings;
    private final PlayListeners listeners;
    private final Removals removedByAnimator;
    private final Removals removed = new Removals();
    private final Map<String, NodeSnapshot> poseAtCall = new HashMap<>();

    /** The id of the block that a top-level action was built from, and all the actions that it is made of. */
    private record Origin(long block, List<Action> parts) {}

    private final IdentityHashMap<Action, Origin> running = new IdentityHashMap<>();

    private final List<Action> newParts = new ArrayList<>();
    private long lastBuilt;
    private Runnable onEmpty = () -> {};

    PlayTracks(
            AnimationInfo animation,
            AnimationSpec called,
            PlayBindings bindings,
            PlayListeners listeners,
            Removals removedByAnimator) {
        // A game's parameters can raise the load above that which was checked at loading.
        Workload.sideBySide(called.tracks().stream().map(Track::action)).requireWithinLimits();
        this.animation = animation;
        this.called = called;
        this.bindings = bindings;
        this.listeners = listeners;
        this.removedByAnimator = removedByAnimator;
        bindings.passEngineToProgressNodes(engine());
        emitters = new PlayEmitters(animation, bindings);
        clock = new ActionGroup(bindings.nodes().values());
        animation.written().forEach((id, written) -> poseAtCall.put(id, new NodeSnapshot().note(node(id), written)));
    }

    /** Sets what to call at the end of the tick in which the last action goes. */
    void setOnEmpty(Runnable listener) {
        onEmpty = listener;
    }

    Map<String, Node> nodes() {
        return bindings.nodes();
    }

    boolean isEmpty() {
        return running.isEmpty();
    }

    void start() {
        List<Action> actions = called.tracks().stream()
                .map(track -> adopt(build(track.target(), track.action())))
                .toList();
        animation
                .startValuesIn(called)
                .forEach(start -> StartValues.apply(build(start.node(), start.action()), node(start.node())));
        for (int i = 0; i < actions.size(); i++) {
            Track track = called.tracks().get(i);
            actions.get(i).setTag(track.tag());
            node(track.target()).runAction(actions.get(i));
        }
    }

    private Action build(String target, ActionSpec action) {
        return new BuildContext(this, node(target)).build(action);
    }

    void removeAll() {
        running.forEach((action, origin) -> {
            // A step runs on after its listener's call, and must not undo a reset or stop the next play.
            origin.parts.forEach(part -> part.setUpdateHook((skipped, t) -> true));
            Node node = action.getTarget();
            if (node != null) {
                node.stopAction(action);
            }
        });
        running.clear();
    }

    /** Plays again from the pose at the call: whole frames, and then what is left of the time. */
    void replayTo(double seconds) {
        removeAll();
        removed.undo((id, node) -> true);
        poseAtCall.forEach((id, snapshot) -> snapshot.restore(node(id)));
        emitters.restore();
        clock.resetTime();
        start();
        double frames = seconds * FRAMES_A_SECOND;
        double whole = Math.floor(frames + SAME_FRAME);
        for (long frame = 0; frame <= whole && !(isEmpty() && emitters.areOver()); frame++) {
            replayStep(FRAME);
        }
        if (frames - whole > SAME_FRAME) {
            replayStep((float) (frames - whole) * FRAME);
        }
    }

    /** Particles outlive the actions, whose clock stops at their end. */
    private void replayStep(float dt) {
        if (!isEmpty()) {
            step(dt);
        }
        emitters.update(dt, removed::isAway);
    }

    /** Plays on until all that can end has ended. */
    void stepToEnd() {
        Map<Long, Double> ending = PlayLength.timesToWaitFor(called, engine());
        dropEnded();
        float dt = FRAME;
        for (int steps = 0; dt < LONGEST_STEP && anyPlays(ending); steps++) {
            step(dt);
            dt *= steps < EXACT_STEPS ? 1 : GROWTH;
        }
    }

    private boolean anyPlays(Map<Long, Double> waitUntil) {
        return running.entrySet().stream().anyMatch(action -> {
            Node node = action.getKey().getTarget();
            return node != null
                    && clock.getTime() < waitUntil.getOrDefault(action.getValue().block, 0.0)
                    && !removed.isAway(node);
        });
    }

    private void step(float dt) {
        clock.step(dt, removed::isAway);
        dropEnded();
    }

    /** The manager would call their end listeners only in its next tick, which is too late for a replay. */
    private void dropEnded() {
        running.keySet().removeIf(action -> !clock.isPlaying(action));
    }

    @Override
    public Node node(String id) {
        return bindings.node(id);
    }

    @Override
    public SpriteFrame frame(String image) {
        return bindings.frame(image);
    }

    @Override
    public Vec2 stageSize() {
        return bindings.stageSize();
    }

    @Override
    public EngineProfile engine() {
        return animation.engine();
    }

    @Override
    public void event(Node node, ActionSpec call) {
        listeners.event(call.get(Fields.NAME), node);
    }

    @Override
    public void sound(Node node, ActionSpec play) {
        listeners.sound(play.get(Fields.SOUND), play.get(Fields.VOLUME));
    }

    @Override
    public void value(Node node, ActionSpec source, float value) {
        listeners.value(source.get(Fields.NAME), node, value);
    }

    @Override
    public void built(ActionSpec spec, Action action) {
        lastBuilt = spec.id();
        newParts.add(action);
        if (spec.is(Catalog.REMOVE_SELF)) {
            action.setUpdateHook((removal, t) -> {
                noteRemoval(removal);
                return false;
            });
        }
    }

    private void noteRemoval(Action removal) {
        bindings.nodes().forEach((id, node) -> {
            if (node == removal.getTarget()) {
                removed.note(id, node);
                removedByAnimator.note(id, node);
            }
        });
    }

    @Override
    public Action adopt(Action action) {
        running.put(action, new Origin(lastBuilt, List.copyOf(newParts)));
        newParts.clear();
        clock.add(action);
        action.setEndListener(() -> {
            if (running.remove(action) != null && running.isEmpty()) {
                onEmpty.run();
            }
        });
        return action;
    }
}
