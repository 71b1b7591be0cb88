package dev.kinora.editor.playback.trial;

import dev.kinora.engine.Action;
import dev.kinora.engine.Director;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Node;
import dev.kinora.engine.ProgressTimer;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.NodeSnapshot;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Bindings;
import dev.kinora.internal.spec.BuildContext;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Trait;
import dev.kinora.internal.spec.Workload;
import dev.kinora.particles.ParticleSystem;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** One playing of an animation by its document's engine, on nodes without art. It takes action JSON too. */
public final class Trial implements Bindings {
    private static final int FEWEST_FRAMES = 600;
    private static final int MOST_FRAMES = 36_000;
    private static final int ROUNDS_OF_A_LOOP = 3;

    /** Keeps a trial quick, at the price of fewer frames for an animation that asks much of each. */
    private static final double MOST_UPDATES = 2e7;

    private static final int FRAMES_AT_ANY_PRICE = 4;

    private final Document document;
    private final BiConsumer<ActionSpec, Action> onBuilt;
    private final Director director = new Director();
    private final Map<String, ActionType.Needs> needs = new HashMap<>();
    private final Map<String, Node> nodes = new HashMap<>();
    private final Map<Long, Long> starters = new HashMap<>();
    private final Map<Long, Firings> firings = new HashMap<>();
    private final Set<Long> particleStarts = new HashSet<>();
    private int frame = -1;
    private boolean pastALimit;

    Trial(Document document, AnimationSpec animation, BiConsumer<ActionSpec, Action> onBuilt) {
        this.document = document;
        this.onBuilt = onBuilt;
        for (ResolvedAction action : ResolvedAction.allOf(animation)) {
            if (action.spec.type().needs() != ActionType.Needs.ANY_NODE) {
                needs.put(action.node, action.spec.type().needs());
            }
            if (action.isTop() && action.parent != null) {
                starters.put(action.spec.id(), action.parent.spec.id());
            }
        }
        try {
            workloadOf(animation).requireWithinLimits();
            animation.tracks().stream()
                    .filter(track -> track.has(Fields.ACTION))
                    .forEach(this::start);
        } catch (IllegalStateException refusal) {
            pastALimit = true;
        }
    }

    /** Plays at most so many frames, only to count the instants that do more when they fire twice. */
    public static Trial ofFirings(Document document, AnimationSpec animation, int frames) {
        AnimationSpec counted = animation
                .filterTracks(track ->
                        track.action().anyMatch(action -> action.is(Trait.REFIRING) || action.is(Trait.CONTROL)))
                .mapActions(action -> action.is(Trait.REFIRING) && !action.is(Trait.CONTROL)
                        ? action.withType(Catalog.CALL_FUNC).with(Fields.NAME, "")
                        : action);
        return new Trial(document, counted, (spec, action) -> {}).play(frames);
    }

    /** Enough frames to see an animation end, or its loops go round a few times. */
    public static int framesFor(Document document, AnimationSpec animation) {
        double seconds = animation.tracks().stream()
                .mapToDouble(track -> reach(track.action()))
                .max()
                .orElse(0);
        double wanted =
                Math.min(MOST_FRAMES, FEWEST_FRAMES + seconds / document.stage().tick());
        double affordable = MOST_UPDATES / workloadOf(animation).updates();
        return (int) Math.max(FRAMES_AT_ANY_PRICE, Math.min(wanted, affordable));
    }

    private static double reach(ActionSpec action) {
        double inner =
                action.children().stream().mapToDouble(Trial::reach).max().orElse(0);
        if (action.is(Catalog.SPEED) && action.get(Fields.SPEED) > 0) {
            return inner / action.get(Fields.SPEED);
        }
        if (action.is(Trait.ENDLESS)) {
            return inner * ROUNDS_OF_A_LOOP;
        }
        return action.duration() + (action.anyMatch(below -> below.is(Catalog.RUN_ACTION)) ? inner : 0);
    }

    private static Workload workloadOf(AnimationSpec animation) {
        return Workload.sideBySide(animation.tracks().stream().map(Track::action));
    }

    private void start(Track track) {
        Node node = node(track.target());
        Action action = new BuildContext(this, node).build(track.action().mapAll(this::counted));
        action.setTag(track.tag());
        node.runAction(action);
    }

    /** An emitter does not tell of its starts, so each is played as an event that starts it. */
    private ActionSpec counted(ActionSpec action) {
        if (!action.is(Catalog.START_PARTICLES)) {
            return action;
        }
        particleStarts.add(action.id());
        return action.withType(Catalog.CALL_FUNC).with(Fields.NAME, "");
    }

    Trial play(int frames) {
        while (frame + 1 < frames && isBusy()) {
            tick();
        }
        return this;
    }

    void tick() {
        if (pastALimit) {
            return;
        }
        frame++;
        try {
            director.tick(document.stage().tick());
        } catch (IllegalStateException refusal) {
            pastALimit = true;
        }
    }

    boolean isBusy() {
        return !pastALimit && nodes.values().stream().anyMatch(Trial::isBusy);
    }

    static boolean isBusy(Node node) {
        return node.isRunning() && node.getNumberOfRunningActions() > 0;
    }

    /** Of so many frames, those that it could play before it ran into a limit of {@link Workload}. */
    public int validFrames(int frames) {
        return pastALimit ? Math.max(0, frame) : frames;
    }

    /** When the event or {@code RunAction} with that id has fired, its copies included. */
    public Firings firings(long block) {
        return firings.computeIfAbsent(block, unused -> new Firings());
    }

    @Override
    public Node node(String id) {
        Node node = nodes.get(id);
        if (node == null) {
            node = atRest(
                    document.rest(id).orElseGet(() -> NodeSpec.of(id, NodeKind.NODE)),
                    needs.getOrDefault(id, ActionType.Needs.ANY_NODE));
            NodeTree tree = document.nodes();
            int parent = tree.contains(id) ? tree.parentOf(tree.indexOf(id)) : NodeTree.NONE;
            (parent == NodeTree.NONE
                            ? director.getScene()
                            : node(tree.get(parent).id()))
                    .addChild(node);
            nodes.put(id, node);
        }
        return node;
    }

    private Node atRest(NodeSpec rest, ActionType.Needs need) {
        Node node = (rest.kind() == NodeKind.PROGRESS ? ActionType.Needs.PROGRESS : need)
                .blankNode(rest.get(NodeFields.IMAGE));
        if (node instanceof ProgressTimer progress) {
            progress.setEngine(engine());
        }
        for (Property property : Property.values()) {
            if (property != Property.PICTURE) {
                NodeSnapshot.write(node, property, rest.get(property.field()));
            }
        }
        node.setCascadeOpacityEnabled(rest.get(NodeFields.CASCADE_OPACITY));
        return node;
    }

    @Override
    public SpriteFrame frame(String image) {
        return new SpriteFrame(image, 0, 0);
    }

    @Override
    public Vec2 stageSize() {
        return document.stage().size();
    }

    @Override
    public EngineProfile engine() {
        return document.engine();
    }

    @Override
    public void event(Node node, ActionSpec call) {
        firings(call.id()).add(frame);
        if (particleStarts.contains(call.id()) && node instanceof ParticleSystem emitter) {
            emitter.resetSystem();
        }
    }

    @Override
    public void sound(Node node, ActionSpec play) {
        event(node, play);
    }

    @Override
    public void value(Node node, ActionSpec source, float value) {}

    /** What a {@code RunAction} runs is built anew each time that it fires. */
    @Override
    public void built(ActionSpec spec, Action action) {
        Long starter = starters.get(spec.id());
        if (starter != null) {
            firings(starter).add(frame);
        }
        onBuilt.accept(spec, action);
    }
}
