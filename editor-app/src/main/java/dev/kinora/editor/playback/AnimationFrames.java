package dev.kinora.editor.playback;

import dev.kinora.editor.playback.chain.Schedule;
import dev.kinora.editor.playback.emitters.EmitterInput;
import dev.kinora.editor.playback.emitters.EmitterSpan;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One animation of one version of a document, at any frame and in any order. A frame is what a single action manager
 * reaches by playing the whole scene from rest, bit for bit. A document with errors plays as far as it can.
 *
 * <p>Previewed in a chain, an animation keeps its own frame numbers and its own length.
 */
public final class AnimationFrames {
    /** The frame before the first: the nodes as the document states them. */
    public static final int REST = -1;

    /** The last frame that can be reached: over four and a half hours at 60 fps. */
    public static final int MAX_FRAME = 1_000_000;

    /** How long an endless animation counts as being. Later frames can still be asked for. */
    public static final int ENDLESS_SECONDS = 10;

    private final FrameCache cache;
    private final Document document;
    private final AnimationSpec animation;
    private final Function<Work, Schedule> planner;

    /** Whether frames count from the last play of the schedule. */
    private final boolean chained;

    private final Known known;
    private final Work work;

    /** What has been worked out, which the views of {@link #within} share. */
    private static final class Known {
        volatile @Nullable Schedule schedule;

        volatile @Nullable AnimationFrames alone;

        @Nullable
        List<NodeGroup> groups;

        int @Nullable [] firing;

        @Nullable
        Boolean endless;

        @Nullable
        Integer lastFrame;

        @Nullable
        EmitterFrames emitters;

        long assetsVersion;
    }

    AnimationFrames(
            FrameCache cache,
            Document document,
            AnimationSpec animation,
            Function<Work, Schedule> planner,
            boolean chained) {
        this(cache, document, animation, planner, chained, new Known(), Work.unlimited());
    }

    private AnimationFrames(
            FrameCache cache,
            Document document,
            AnimationSpec animation,
            Function<Work, Schedule> planner,
            boolean chained,
            Known known,
            Work work) {
        this.cache = cache;
        this.document = document;
        this.animation = animation;
        this.planner = planner;
        this.chained = chained;
        this.known = known;
        this.work = work;
    }

    /** The same frames, for a job that may be stopped. What has been played by then is kept. */
    public AnimationFrames within(Work job) {
        return new AnimationFrames(cache, document, animation, planner, chained, known, job);
    }

    /** The same frames in a store of their own, for a job that goes on while later edits are played. */
    public AnimationFrames apart() {
        return new AnimationFrames(cache.apart(), document, animation, planner, chained);
    }

    public Document document() {
        return document;
    }

    public AnimationSpec animation() {
        return animation;
    }

    /** Planning may play other animations, so it is done before the lock is taken. */
    private Schedule schedule() {
        Schedule schedule = known.schedule;
        if (schedule == null) {
            schedule = planner.apply(work);
            known.schedule = schedule;
        }
        return schedule;
    }

    /** The frame of the schedule that counts as frame 0. */
    private int origin() {
        return chained ? schedule().last().frame() : 0;
    }

    /** The animation without its chain. */
    private AnimationFrames alone() {
        AnimationFrames alone = known.alone;
        if (alone == null) {
            alone = cache.alone().framesOf(document, animation);
            known.alone = alone;
        }
        return alone.within(work);
    }

    /** The nodes just before frame 0: at Rest, or as the chain has left them. */
    public Pose start() {
        return played(origin() - 1);
    }

    public Pose rest() {
        return cache.locked(() -> emitters().rest());
    }

    /** The state after a frame's tick. Any frame below 0 is {@link #rest()}, and any past the limit is the limit's. */
    public Pose pose(int frame) {
        if (frame < 0) {
            return rest();
        }
        int origin = origin();
        return cache.locked(() -> emitters().addTo(played(origin + Math.min(frame, MAX_FRAME)), work))
                .countedFrom(origin);
    }

    /** Like {@link #pose}, for those who need only the nodes. */
    public Pose poseWithoutParticles(int frame) {
        return frame < 0
                ? played(frame)
                : played(origin() + Math.min(frame, MAX_FRAME)).countedFrom(origin());
    }

    /** The nodes on a frame of the schedule. */
    private Pose played(int frame) {
        if (frame < 0) {
            return cache.locked(() -> cache.restOf(document));
        }
        int shown = Math.min(frame, MAX_FRAME);
        return cache.locked(() -> {
            Pose rest = rest();
            int[] slots = rest.copyOfSlots();
            String[] texts = rest.copyOfTexts();
            cache.store().movePlayhead(shown);
            List<GroupFrames> played = groupFrames();
            for (int group = 0; group < played.size(); group++) {
                played.get(group).show(shown, groups().get(group).members(), slots, texts, work);
            }
            return new Pose(document.nodes(), shown, slots, texts, fired(shown, shown));
        });
    }

    /** What to show until a frame has been played: the nodes as an earlier pose has them, and new ones at rest. */
    public Pose standIn(int frame, Pose earlier) {
        NodeTree nodes = document.nodes();
        IntUnaryOperator source =
                node -> earlier.nodes().indexOf(nodes.get(node).id());
        return rest().borrowing(nodes, frame, earlier, source);
    }

    /** What fires from one frame to another, inclusive: by frame, then by node, then in the order of firing. In a chain, frames before 0 count too. */
    public List<FiredEvent> events(int from, int to) {
        int origin = origin();
        return fired(origin + Math.min(from, MAX_FRAME + 1), origin + Math.min(to, MAX_FRAME)).stream()
                .map(event -> event.countedFrom(origin))
                .toList();
    }

    private List<FiredEvent> fired(int from, int to) {
        return cache.locked(() -> {
            List<FiredEvent> events = new ArrayList<>();
            for (int group : firing()) {
                List<Integer> members = groups().get(group).members();
                Consumer<FiredEvent> add = event -> events.add(event.onNode(members.get(event.node())));
                groupFrames().get(group).events(Math.max(from, 0), Math.min(to, MAX_FRAME), add, work);
            }
            events.sort(FiredEvent.ORDER);
            return Collections.unmodifiableList(events);
        });
    }

    /** The groups that have events. */
    private int[] firing() {
        if (known.firing == null) {
            known.firing = IntStream.range(0, groups().size())
                    .filter(group -> !groups().get(group).input().calls().isEmpty())
                    .toArray();
        }
        return known.firing;
    }

    /** A node's position in its parent's space at each frame from one to another, inclusive. It plays only that node's group. */
    public List<Vec2> positions(int node, int from, int to) {
        int origin = origin();
        return cache.locked(() -> {
            List<Vec2> positions = new ArrayList<>(
                    Collections.nCopies(Math.max(0, Math.min(to, MAX_FRAME) - from + 1), rest().position(node)));
            for (int group = 0; group < groups().size(); group++) {
                int member = Collections.binarySearch(groups().get(group).members(), node);
                for (int frame = Math.max(from, 0); member >= 0 && frame - from < positions.size(); frame++) {
                    positions.set(
                            frame - from,
                            groupFrames().get(group).position(member, Math.min(origin + frame, MAX_FRAME), work));
                }
            }
            return Collections.unmodifiableList(positions);
        });
    }

    /** A node's values by frame, for a property that is not stepped. It plays only that node's group. */
    public IntFunction<PropertyValue> values(int node, Property property) {
        PropertyValue resting = PropertyValue.of(rest().get(node, property.field()));
        NodeSpec spec = document.nodes().get(node);
        int origin = origin();
        return cache.locked(() -> {
            for (int each = 0; each < groups().size(); each++) {
                int group = each;
                int member = Collections.binarySearch(groups().get(group).members(), node);
                if (member >= 0) {
                    return frame -> cache.locked(() -> PoseLayout.valueIn(
                            groupFrames()
                                    .get(group)
                                    .row(member, Math.min(origin + Math.max(0, frame), MAX_FRAME), work),
                            property,
                            spec));
                }
            }
            return frame -> resting;
        });
    }

    /** When an emitter emits and when its particles have faded, for each time that it starts up to a frame. Any other node has no spans. */
    public List<EmitterSpan> emitterSpans(int node, int lastFrame) {
        if (chained) {
            return alone().emitterSpans(node, lastFrame);
        }
        return cache.locked(() -> emitters().spans(node, Math.max(0, Math.min(lastFrame, MAX_FRAME)), work));
    }

    /** Whether an action runs, or an effect emits, for ever. One that is stopped, or whose node is removed, does not. */
    public boolean isEndless() {
        if (chained) {
            return alone().isEndless();
        }
        return cache.locked(() -> {
            if (known.endless == null) {
                known.endless = loopsForEver()
                        || (emitters().anyEndlessEffect() && emitters().isEndless(latestEnd(), work));
            }
            return known.endless;
        });
    }

    /**
     * The frame on which nothing is left running and no particle is alive, but at most {@link #MAX_FRAME}; for an endless animation, the frame at
     * {@link #ENDLESS_SECONDS} after the last start. Actions that wait for good on a node removed without cleanup do not count.
     */
    public int lastFrame() {
        if (chained) {
            return alone().lastFrame();
        }
        return cache.locked(() -> {
            if (known.lastFrame == null) {
                known.lastFrame = isEndless()
                        ? Math.min(
                                MAX_FRAME,
                                schedule().last().frame()
                                        + Math.round(ENDLESS_SECONDS
                                                * document.stage().fps()))
                        : emitters().end(latestEnd(), work);
            }
            return known.lastFrame;
        });
    }

    /** The frame after which no action is left to step, whatever particles do, or nothing if that never comes. */
    public OptionalInt actionsEnd() {
        return chained
                ? alone().actionsEnd()
                : cache.locked(() -> loopsForEver() ? OptionalInt.empty() : OptionalInt.of(latestEnd()));
    }

    private boolean loopsForEver() {
        return IntStream.range(0, groups().size())
                .anyMatch(group -> groups().get(group).loops() && endOf(group).isEmpty());
    }

    private int latestEnd() {
        int latest = schedule().last().frame();
        for (int group = 0; group < groups().size() && latest < MAX_FRAME; group++) {
            latest = Math.max(latest, endOf(group).orElse(MAX_FRAME));
        }
        return latest;
    }

    /** The earliest refused tick among the frames played so far. For a finite animation, {@link #lastFrame()} plays them all. */
    public Optional<Runaway> runaway() {
        return cache.locked(() -> groupFrames().stream()
                .flatMap(frames -> frames.runaway().stream())
                .min(Comparator.comparingInt(Runaway::frame)));
    }

    private OptionalInt endOf(int group) {
        return groupFrames().get(group).end(groups().get(group).horizon(), work);
    }

    private EmitterFrames emitters() {
        if (known.emitters == null || known.assetsVersion != cache.assets().version()) {
            known.assetsVersion = cache.assets().version();
            Map<Integer, EmitterInput> inputs = EmitterInput.allOf(document, cache.assets());
            if (!inputs.isEmpty()) {
                cache.emitters().retain(inputs.values());
            }
            known.emitters = new EmitterFrames(cache, cache.restOf(document), inputs, this::groups);
        }
        return known.emitters;
    }

    private List<NodeGroup> groups() {
        if (known.groups == null) {
            known.groups = cache.groupsOf(document, schedule());
        }
        return known.groups;
    }

    private List<GroupFrames> groupFrames() {
        return cache.store().framesFor(groups());
    }
}
