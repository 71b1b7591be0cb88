package dev.kinora.editor.formats.lottie;

import static dev.kinora.editor.formats.pictures.FrameSequence.refuse;

import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.pictures.FrameSequence;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FiredEvent;
import dev.kinora.editor.playback.Pose;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.text.Message;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/** The frames of an export, sampled node by node. Frames count from the first one that is exported. */
final class SceneSamples {
    static final int MAX_FRAMES = 18_000;
    static final int MAX_NODE_FRAMES = 2_000_000;
    static final int MAX_PICTURE_SIDE = 8192;
    static final int MAX_EVENTS = 100_000;

    private final ExportRequest request;
    private final FrameSequence sequence;
    private final NodeTree nodes;
    private final int first;
    private final int last;
    /** The nodes that draw, or lie above one that does, by their index. */
    final Map<Integer, NodeSamples> nodeSamples = new LinkedHashMap<>();

    final List<Marker> markers = new ArrayList<>();
    private final Set<Pixels> pictures = new HashSet<>();
    private long pixelCount;

    record Marker(int frame, String name) {}

    SceneSamples(ExportRequest request, FrameSequence sequence) {
        this.request = request;
        this.sequence = sequence;
        this.nodes = request.document().nodes();
        this.first = sequence.first();
        this.last = sequence.last();
    }

    int frames() {
        return last - first + 1;
    }

    /** A remark, if the length is only the default for what never ends. */
    Optional<Message> endlessNote() {
        return sequence.isCut()
                ? Optional.of(Exports.TEXT.remark("lottie-endless", AnimationFrames.ENDLESS_SECONDS, first, last))
                : Optional.empty();
    }

    /** Plays the frames, once. It tells {@code reached} of each, and stops with a refusal as soon as a limit is passed. */
    Optional<Message> sample(IntConsumer reached) {
        if (last < first) {
            return refuse("empty-range", first, last);
        }
        if (frames() > MAX_FRAMES || (long) frames() * nodes.size() > MAX_NODE_FRAMES) {
            return refuse("lottie-too-long", MAX_FRAMES, MAX_NODE_FRAMES);
        }
        NodeRanges ranges = new NodeRanges(nodes);
        for (int frame = 0; frame < frames(); frame++) {
            reached.accept(frame / 2);
            Pose pose = sequence.pose(first + frame);
            ranges.sample(pose);
            for (FiredEvent event : pose.events()) {
                if (event.sound() == null) {
                    markers.add(new Marker(frame, event.name()));
                }
            }
            if (markers.size() > MAX_EVENTS) {
                return refuse("lottie-too-many-events", MAX_EVENTS);
            }
        }
        return sequence.runaway()
                .or(() ->
                        sampleNodes(ranges, reached) ? Optional.empty() : refuse("lottie-too-large", MAX_PICTURE_SIDE));
    }

    /** False if there are too many pixels. */
    private boolean sampleNodes(NodeRanges ranges, IntConsumer reached) {
        LayerTransform stage = new LayerTransform();
        for (int node = 0; node < nodes.size(); node++) {
            if (ranges.needed.get(node)) {
                NodeSamples parent = nodeSamples.get(nodes.parentOf(node));
                nodeSamples.put(
                        node,
                        new NodeSamples(nodes.get(node), node, ranges, parent == null ? stage : parent.chain.space()));
            }
        }
        for (int frame = 0; frame < frames(); frame++) {
            reached.accept((frames() + frame) / 2);
            Pose pose = sequence.pose(first + frame);
            BitSet shown = NodeRanges.shown(pose);
            for (Map.Entry<Integer, NodeSamples> entry : nodeSamples.entrySet()) {
                entry.getValue().sample(frame, pose, shown.get(entry.getKey()), request.assets(), this::count);
                if (isTooMany(pixelCount)) {
                    return false;
                }
            }
        }
        stage.shareOutError();
        return !isTooMany(
                copies().stream().mapToLong(copy -> area(copy.pixels())).sum());
    }

    /** All the pictures to embed. */
    Set<EmbeddedImage> copies() {
        return nodeSamples.values().stream()
                .flatMap(sampled -> sampled.drawables().stream())
                .flatMap(drawable -> EmbeddedImages.copiesFor(drawable).stream())
                .collect(Collectors.toSet());
    }

    private void count(Drawable drawable) {
        if (drawable.pixels != null && pictures.add(drawable.pixels)) {
            pixelCount += area(drawable.pixels);
        }
    }

    private static long area(Pixels pixels) {
        return (long) pixels.width() * pixels.height();
    }

    private static boolean isTooMany(long pixels) {
        return pixels > (long) MAX_PICTURE_SIDE * MAX_PICTURE_SIDE;
    }
}
