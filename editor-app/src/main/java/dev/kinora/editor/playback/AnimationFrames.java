package dev.kinora.editor.playback;

import dev.kinora.editor.playback.emitters.EmitterInput;
import dev.kinora.editor.playback.emitters.EmitterSpan;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One animation of one version of a document, at any frame and in any order. A frame is what a single action manager
 * reaches by playing the whole scene from rest, bit for bit. A document with errors plays as far as it can.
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
    private final Known known;
    private final Work work;

    /** What has been worked out, which the views of {@link #within} share. */
    private static final class Known {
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

    AnimationFrames(FrameCache cache, Document document, AnimationSpec animation) {
        this(cache, document, animation, new Known(), Work.unlimited());
    }

    private AnimationFrames(FrameCache cache, Document document, AnimationSpec animation, Known known, Work work) {
        this.cache = cache;
        this.document = document;
        this.animation = animation;
        this.known = known;
        this.work = work;
    }

    /** The same frames, for a job that may be stopped. What has been played by then is kept. */
    public AnimationFrames within(Work job) {
        return new AnimationFrames(cache, document, animation, known, job);
    }

    public Document document() {
        return document;
    }

    public AnimationSpec animation() {
        return animation;
    }

    public Pose rest() {
        return cache.locked(() -> emitters().rest());
    }

    /** The state after a frame's tick. Any frame below 0 is {@link #rest()}, and any past the limit is the limit's. */
    public Pose pose(int frame) {
        return frame < 0 ? rest() : cache.locked(() -> emitters().addTo(poseWithoutParticles(frame), work));
    }

    /** Like {@link #pose}, for those who need only the nodes. */
    public Pose poseWithoutParticles(int frame) {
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
            return new Pose(document.nodes(), shown, slots, texts, events(shown, shown));
        });
    }

    /** What to show until a frame has been played: the nodes as an earlier pose has them, and new ones at rest. */
    public Pose standIn(int frame, Pose earlier) {
        NodeTree nodes = document.nodes();
        IntUnaryOperator source =
                node -> earlier.nodes().indexOf(nodes.get(node).id());
        return rest().borrowing(nodes, frame, earlier, source);
    }

    /** What fires from one frame to another, inclusive: by frame, then by node, then in the order of firing. */
    public List<FiredEvent> events(int from, int to) {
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
        return cache.locked(() -> {
            List<Vec2> positions = new ArrayList<>(
                    Collections.nCopies(Math.max(0, Math.min(to, MAX_FRAME) - from + 1), rest().position(node)));
            for (int group = 0; group < groups().size(); group++) {
                int member = Collections.binarySearch(groups().get(group).members(), node);
                for (int frame = Math.max(from, 0); member >= 0 && frame - from < positions.size(); frame++) {
                    positions.set(frame - from, groupFrames().get(group).position(member, frame, work));
                }
            }
            return Collections.unmodifiableList(positions);
        });
    }

    /** When an emitter emits and when its particles have faded, for each time that it starts up to a frame. Any other node has no spans. */
    public List<EmitterSpan> emitterSpans(int node, int lastFrame) {
        return cache.locked(() -> emitters().spans(node, Math.max(0, Math.min(lastFrame, MAX_FRAME)), work));
    }

    /** Whether an action runs, or an effect emits, for ever. One that is stopped, or whose node is removed, does not. */
    public boolean isEndless() {
        return cache.locked(() -> {
            if (known.endless == null) {
                known.endless = IntStream.range(0, groups().size())
                                .anyMatch(group -> groups().get(group).loops()
                                        && endOf(group).isEmpty())
                        || (emitters().anyEndlessEffect() && emitters().isEndless(latestEnd(), work));
            }
            return known.endless;
        });
    }

    /**
     * The frame on which nothing is left running and no particle is alive, but at most {@link #MAX_FRAME}; for an endless animation, the frame at
     * {@link #ENDLESS_SECONDS}. Actions that wait for good on a node removed without cleanup do not count.
     */
    public int lastFrame() {
        return cache.locked(() -> {
            if (known.lastFrame == null) {
                known.lastFrame = isEndless()
                        ? Math.round(ENDLESS_SECONDS * document.stage().fps())
                        : emitters().end(latestEnd(), work);
            }
            return known.lastFrame;
        });
    }

    private int latestEnd() {
        int latest = 0;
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
            known.groups = cache.groupsOf(document, animation);
        }
        return known.groups;
    }

    private List<GroupFrames> groupFrames() {
        return cache.store().framesFor(groups());
    }
}
