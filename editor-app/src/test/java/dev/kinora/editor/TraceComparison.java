package dev.kinora.editor;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.FiredEvent;
import dev.kinora.editor.playback.Playback;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.PropertyValue;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Judges documents by playing the whole scene and by saving them, without the shortcuts that edits take. */
public final class TraceComparison {
    public static final Assets ASSETS = new Assets(Conformance.FOLDER);

    private static final List<Field<Vec2>> PAIRS =
            List.of(NodeFields.POSITION, NodeFields.ROTATION, NodeFields.SCALE, NodeFields.SKEW, NodeFields.SIZE);

    private TraceComparison() {}

    /** Frames 0 to {@code last}. */
    public static List<Pose> play(Document document, AnimationSpec animation, int last) {
        Playback playback = new Playback(document, animation, ASSETS);
        return Stream.generate(() -> playback.tick(document.stage().tick()))
                .limit(last + 1)
                .toList();
    }

    /** The first place where two animations are not the same motion. */
    public static Optional<String> difference(Document document, AnimationSpec one, AnimationSpec other, int last) {
        List<Pose> a = play(document, one, last);
        List<Pose> b = play(document, other, last);
        for (int frame = 0; frame <= last; frame++) {
            for (int node = 0; node < document.nodes().size(); node++) {
                if (!isAlike(a.get(frame), b.get(frame), node)) {
                    return Optional.of("frame " + frame + " of "
                            + document.nodes().get(node).id());
                }
            }
        }
        return Optional.empty();
    }

    /** Requires the first animations of two documents with the same nodes to give the very same frames. */
    public static void assertSameBits(Document one, Document other, int last, String name) {
        List<Pose> a = play(one, one.animations().get(0), last);
        List<Pose> b = play(other, other.animations().get(0), last);
        for (int frame = 0; frame <= last; frame++) {
            for (int node = 0; node < one.nodes().size(); node++) {
                List<Object> expected = bits(a.get(frame), node);
                List<Object> found = bits(b.get(frame), node);
                if (!found.equals(expected)) {
                    throw new AssertionError(
                            "%s, frame %d, node %d: %s is not %s".formatted(name, frame, node, found, expected));
                }
            }
        }
    }

    private static List<Object> bits(Pose pose, int node) {
        return List.of(
                exact(pose, node),
                PAIRS.stream().map(field -> pose.get(node, field)).toList(),
                pose.opacity(node),
                pose.color(node),
                pose.value(node),
                pose.running(node));
    }

    private static boolean isAlike(Pose a, Pose b, int node) {
        PropertyValue color = PropertyValue.of(a.color(node)).minus(PropertyValue.of(b.color(node)));
        return exact(a, node).equals(exact(b, node))
                && PAIRS.stream()
                        .map(field -> a.get(node, field).minus(b.get(node, field)))
                        .noneMatch(off -> Math.abs(off.x()) > 0.01 || Math.abs(off.y()) > 0.01)
                && Math.abs(a.value(node) - b.value(node)) <= 0.01
                && DoubleStream.of(color.x(), color.y(), color.z(), a.opacity(node) - b.opacity(node))
                        .allMatch(off -> Math.abs(off) <= 1);
    }

    private static List<Object> exact(Pose pose, int node) {
        return List.of(
                pose.isVisible(node),
                pose.isFlippedX(node),
                pose.isFlippedY(node),
                pose.isAttached(node),
                pose.image(node),
                Float.isNaN(pose.position(node).x()),
                pose.events().stream()
                        .filter(event -> event.node() == node)
                        .map(FiredEvent::name)
                        .toList());
    }

    /** The document as it comes back from its file. */
    public static Document reopened(Document document) {
        try {
            return DocumentReader.read(DocumentWriter.write(document).getBytes(StandardCharsets.UTF_8));
        } catch (UnreadableFileException e) {
            throw new AssertionError(e);
        }
    }
}
