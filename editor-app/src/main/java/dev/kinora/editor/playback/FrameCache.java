package dev.kinora.editor.playback;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.chain.Chains;
import dev.kinora.editor.playback.chain.Schedule;
import dev.kinora.editor.playback.emitters.EmitterStore;
import dev.kinora.editor.playback.emitters.RestStills;
import dev.kinora.editor.work.YieldingLock;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Records the animations of one open document. It keeps what was played across edits and undo, so that an edit plays again
 * only the nodes that it can affect. It and its frames are safe on any thread.
 */
public final class FrameCache {
    private static final long MAX_BYTES = 1L << 30;

    private final Assets assets;
    private final YieldingLock lock = new YieldingLock();
    private final FrameStore store;
    private final EmitterStore emitters;
    private final RestStills stills = new RestStills();
    private final long budget;
    private @Nullable FrameCache alone;
    private @Nullable FrameCache apart;
    private NodeGroups groups = NodeGroups.NONE;
    private @Nullable Pose rest;
    private long restVersion;
    private EngineProfile restEngine = EngineProfile.DEFAULT;

    /** Keeps up to 1 GB of frames, or a quarter of the heap if that is less. Emitters may take half of it. */
    public FrameCache(Assets assets) {
        this(assets, Math.min(MAX_BYTES, Runtime.getRuntime().maxMemory() / 4));
    }

    FrameCache(Assets assets, long budget) {
        this.assets = assets;
        this.budget = budget;
        this.emitters = new EmitterStore(budget / 2);
        this.store = new FrameStore(assets, () -> budget - Math.min(budget / 2, emitters.bytes()), lock);
    }

    /** Costs nothing: frames are played when they are asked for. The animation need not be one of the document's. */
    public AnimationFrames framesOf(Document document, AnimationSpec animation) {
        return framesOf(document, Schedule.of(animation));
    }

    /** The frames of several animations, counted from the start of the first. */
    public AnimationFrames framesOf(Document document, Schedule schedule) {
        return new AnimationFrames(this, document, schedule.plays().get(0).animation(), work -> schedule, false);
    }

    /** An animation as the editor previews it: in the chain that the document gives it, if any, and in its own time. */
    public AnimationFrames previewOf(Document document, AnimationSpec animation) {
        return framesAfter(document, Chains.leadingTo(document, animation.name()), animation);
    }

    /** An animation in its own time, started on a frame of another, which is previewed in its chain. */
    public AnimationFrames previewOver(Document document, AnimationSpec under, int frame, AnimationSpec animation) {
        return new AnimationFrames(
                this,
                document,
                animation,
                work -> {
                    Schedule before =
                            ChainPlanner.plan(document, Chains.leadingTo(document, under.name()), under, alone(), work);
                    long start = Math.min((long) before.last().frame() + frame, AnimationFrames.MAX_FRAME);
                    return before.with(new Schedule.Play(animation, (int) start, false));
                },
                true);
    }

    /** An animation in its own time after some others, each of which the document links to the one before it. */
    public AnimationFrames framesAfter(Document document, List<AnimationSpec> leads, AnimationSpec animation) {
        return new AnimationFrames(
                this,
                document,
                animation,
                work -> ChainPlanner.plan(document, leads, animation, alone(), work),
                !leads.isEmpty());
    }

    /** Where the animations of a chain are played by themselves, so that they do not displace the chain's frames. */
    synchronized FrameCache alone() {
        if (alone == null) {
            alone = new FrameCache(assets, budget / 4);
        }
        return alone;
    }

    /** Where a version of the document is played to the end while later ones take its place here. */
    synchronized FrameCache apart() {
        if (apart == null) {
            apart = new FrameCache(assets, budget / 8);
        }
        return apart;
    }

    /** Runs a job with the lock, which all the methods below need. */
    <T> T locked(Supplier<T> job) {
        return lock.hold(job);
    }

    FrameStore store() {
        return store;
    }

    EmitterStore emitters() {
        return emitters;
    }

    /** Unlike the stores above, this needs no lock. */
    RestStills stills() {
        return stills;
    }

    Assets assets() {
        return assets;
    }

    List<NodeGroup> groupsOf(Document document, Schedule schedule) {
        groups = groups.next(document, schedule.tracks(), schedule.starts(document));
        return groups.all();
    }

    @SuppressWarnings("ReferenceEquality")
    Pose restOf(Document document) {
        NodeTree nodes = document.nodes();
        if (rest == null
                || rest.nodes().size() != nodes.size()
                || restVersion != assets.version()
                || restEngine != document.engine()) {
            restEngine = document.engine();
            restVersion = assets.version();
            rest = build(document);
        } else if (rest.nodes() != nodes) {
            // At rest no node's values depend on another's, so only those that changed are built again.
            NodeTree earlier = rest.nodes();
            int[] changed = IntStream.range(0, nodes.size())
                    .filter(node ->
                            nodes.get(node).values() != earlier.get(node).values())
                    .toArray();
            Pose built = build(document.withNodes(new NodeTree(Arrays.stream(changed)
                    .mapToObj(node -> nodes.get(node).withChildren(List.of()))
                    .toList())));
            rest = new TrialPose(rest)
                    .borrowing(nodes, AnimationFrames.REST, built, node -> Arrays.binarySearch(changed, node));
        }
        return rest;
    }

    private Pose build(Document document) {
        return new Simulation(SimulationInput.ofWhole(document, List.of()), assets).pose(document.nodes());
    }
}
