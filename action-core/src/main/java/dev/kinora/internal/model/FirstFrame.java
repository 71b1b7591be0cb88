package dev.kinora.internal.model;

import dev.kinora.engine.Action;
import dev.kinora.engine.Director;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Node;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Bindings;
import dev.kinora.internal.spec.BuildContext;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The order in which actions start and end up to an animation's frame 0. It is played on blank nodes, since how many
 * actions of no length that frame reaches depends on the engine's rounding.
 */
final class FirstFrame implements Bindings {
    /** The place of what has not happened by the end of the frame. */
    static final int LATER = Integer.MAX_VALUE;

    private static final int AT_THE_CALL = 0;

    /** A sequence's rounding often leaves an action of no length a float or two short of its end. */
    private static final float AS_GOOD_AS_ENDED = 1 - 1e-6f;

    private final StageSpec stage;
    private final EngineProfile engine;
    private final Director director = new Director();
    private final Map<String, ActionType.Needs> needs = new HashMap<>();
    private final Map<String, Node> nodes = new HashMap<>();
    private final Map<Long, Integer> firstUpdates = new HashMap<>();
    private final Map<Long, Integer> ends = new HashMap<>();
    private final Map<Long, Float> endTimes = new HashMap<>();
    private int updates = AT_THE_CALL;
    private boolean playing = true;

    FirstFrame(AnimationSpec animation, List<ResolvedAction> actions, Document document) {
        stage = document.stage();
        engine = document.engine();
        actions.stream()
                .filter(action -> action.spec.type().needs() != ActionType.Needs.ANY_NODE)
                .forEach(action -> needs.put(action.node, action.spec.type().needs()));
        try {
            animation.tracks().stream()
                    .filter(track -> track.has(Fields.ACTION))
                    .forEach(this::start);
            director.tick(stage.tick());
        } catch (IllegalStateException pastALimit) {
            ends.clear();
        }
        playing = false;
    }

    private void start(Track track) {
        Node node = node(track.target());
        Action action = build(track.action(), node);
        action.setTag(track.tag());
        node.runAction(action);
    }

    Action build(ActionSpec spec, Node node) {
        return new BuildContext(this, node).build(spec);
    }

    /** When an action reads its start value, at the earliest. Only a sequence and a {@code RunAction} put that off. */
    int startOf(ResolvedAction action) {
        ResolvedAction parent = action.parent;
        if (parent == null) {
            return AT_THE_CALL;
        } else if (parent.is(Catalog.SEQUENCE)) {
            return firstUpdates.getOrDefault(action.spec.id(), LATER);
        }
        return parent.is(Catalog.RUN_ACTION) ? endOf(parent) : startOf(parent);
    }

    int endOf(ResolvedAction action) {
        return ends.getOrDefault(action.spec.id(), LATER);
    }

    /** The time with which an action ended, which is 1 or just short of it. */
    float endTimeOf(ResolvedAction action) {
        return endTimes.getOrDefault(action.spec.id(), 1f);
    }

    @Override
    public void built(ActionSpec spec, Action action) {
        action.setUpdateHook((updated, t) -> {
            if (playing) {
                firstUpdates.putIfAbsent(spec.id(), ++updates);
                if ((t >= AS_GOOD_AS_ENDED && t <= 1) || spec.isInstant()) {
                    ends.putIfAbsent(spec.id(), updates);
                    endTimes.put(spec.id(), t);
                }
            }
            return false;
        });
    }

    @Override
    public Node node(String id) {
        return nodes.computeIfAbsent(id, unused -> {
            Node node = needs.getOrDefault(id, ActionType.Needs.ANY_NODE).blankNode("");
            director.getScene().addChild(node);
            return node;
        });
    }

    @Override
    public SpriteFrame frame(String image) {
        return new SpriteFrame(image, 0, 0);
    }

    @Override
    public Vec2 stageSize() {
        return stage.size();
    }

    @Override
    public EngineProfile engine() {
        return engine;
    }

    @Override
    public void event(Node node, ActionSpec call) {}

    @Override
    public void value(Node node, ActionSpec source, float value) {}
}
