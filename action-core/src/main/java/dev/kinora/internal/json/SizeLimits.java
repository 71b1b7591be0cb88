package dev.kinora.internal.json;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Extra;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.Spec;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a document, once written, could be read again. It writes and reads only a document that a generous
 * estimate puts near a limit, and it remembers the estimates of the last one's tracks, so it can follow every edit.
 * Edits, saves and recovery copies share one, on any thread, so that what one has read need not be read by the next.
 */
public final class SizeLimits {
    /** Those beside the source: times, plus, axis and origin. */
    private static final int DERIVATION_MEMBERS = 4;

    /** More than the name, number and punctuation of one value. At this size, the limit of bytes is the first to be reached. */
    private static final int VALUE_BYTES = 64;

    /** A level of actions or nodes takes up to two brackets, and each bracket indents a line by two spaces. */
    private static final int LEVEL_BYTES = 4;

    /** The levels above the first action of a track, with room for the brackets of a value. */
    private static final int OUTER_LEVELS = 5;

    /** The most bytes of one character, which is then escaped. */
    private static final int CHARACTER_BYTES = 6;

    private IdentityHashMap<Object, Long> estimates = new IdentityHashMap<>();

    /** The estimate of the last document that had to be read to know that it fits. Changed numbers leave it equal. */
    private volatile long fitting;

    /** The limit that the document's file would be past, if any. */
    public Optional<Message> exceededBy(Document document) {
        try {
            readBackIfNear(document, () -> DocumentWriter.write(document));
            return Optional.empty();
        } catch (UnreadableFileException limit) {
            return Optional.of(limit.message().onLine(Location.NO_LINE));
        }
    }

    /** The document's file, which is written only once. It throws if that could not be read again. */
    public String textOf(Document document) throws UnreadableFileException {
        String text = DocumentWriter.write(document);
        if (text.getBytes(StandardCharsets.UTF_8).length > JsonText.MAX_BYTES) {
            // Longer numbers have taken it past the limit, though its estimate may be the same.
            fitting = 0;
        }
        readBackIfNear(document, () -> text);
        return text;
    }

    private void readBackIfNear(Document document, Supplier<String> text) throws UnreadableFileException {
        long estimate = estimate(document);
        if (document.nodes().size() > DocumentReader.MAX_NODES
                || (estimate >= JsonText.MAX_BYTES && estimate != fitting)) {
            DocumentReader.read(text.get().getBytes(StandardCharsets.UTF_8));
            fitting = estimate;
        }
    }

    private synchronized long estimate(Document document) {
        IdentityHashMap<Object, Long> earlier = estimates;
        estimates = new IdentityHashMap<>();
        ToLongFunction<Object> remembered = part -> estimates.computeIfAbsent(
                part, unused -> earlier.containsKey(part) ? earlier.get(part) : bytesOf(part, OUTER_LEVELS));
        long bytes = remembered.applyAsLong(document.nodes().roots())
                + bytesOf(document.stage(), OUTER_LEVELS)
                + bytesOf(document.extras(), OUTER_LEVELS)
                + bytesOf(document.targets(), OUTER_LEVELS);
        for (MotionSpec motion : document.motions().all()) {
            bytes += remembered.applyAsLong(motion) + bytesOf(motion.parameters(), OUTER_LEVELS);
        }
        for (AnimationSpec animation : document.animations()) {
            bytes += bytesOf(animation, OUTER_LEVELS)
                    + bytesOf(animation.parameters(), OUTER_LEVELS)
                    + animation.tracks().stream().mapToLong(remembered).sum();
        }
        return bytes;
    }

    private static long bytesOf(@Nullable Object value, int level) {
        // A value that may lie too deep counts as a whole file, so that the document is read to find out.
        long line = 2 * level > JsonText.MAX_DEPTH ? JsonText.MAX_BYTES : VALUE_BYTES + (long) LEVEL_BYTES * level;
        if (value instanceof Spec<?> spec) {
            long children = spec instanceof NodeSpec node ? bytesOf(node.children(), level + 1) : 0;
            return line
                    + children
                    + bytesOf(spec.values().byField().values(), level + 1)
                    + bytesOf(spec.values().derivations(), level)
                    + bytesOf(spec.extras(), level);
        } else if (value instanceof Map<?, ?> members) {
            return bytesOf(members.keySet(), level) + bytesOf(members.values(), level);
        } else if (value instanceof Collection<?> items) {
            long bytes = 0;
            for (Object item : items) {
                bytes += bytesOf(item, level);
            }
            return bytes;
        } else if (value instanceof Derivation derivation) {
            return bytesOf(derivation.name(), level) + (derivation.isPlain() ? 0 : DERIVATION_MEMBERS * line);
        } else if (value instanceof FrameSpec frame) {
            return bytesOf(frame.image(), level) + bytesOf(frame.extras(), level);
        } else if (value instanceof Extra extra) {
            // It is laid out anew, and at worst each of its characters begins a line.
            return line * extra.json().length();
        }
        return line + (value instanceof String text ? (long) CHARACTER_BYTES * text.length() : 0);
    }
}
