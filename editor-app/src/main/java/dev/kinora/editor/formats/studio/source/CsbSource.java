package dev.kinora.editor.formats.studio.source;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.files.FileFaults;
import dev.kinora.editor.formats.ImportRefusal;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Set;

/** The bytes of a published file, and the node that its reader has come to, which stands in for a line. */
final class CsbSource {
    private static final String STUDIO_1_SIGNATURE = "Cocostudio";

    /** The keys of the fields that a file of Protocol Buffers has at its top: version, atlases, nodes and timeline. */
    private static final Set<Integer> PROTOBUF_KEYS = Set.of(0x0a, 0x12, 0x3a, 0x42, 0x4a, 0x52);

    /** Writers put the root table within the first bytes, so a file that points no further may only be cut short. */
    private static final int LAST_USUAL_ROOT = 256;

    final ByteBuffer bytes;
    final ImportLimits limits;
    private final Path file;
    String nodePath = "";

    private CsbSource(Path file, byte[] content, ImportLimits limits) {
        this.file = file;
        this.limits = limits;
        bytes = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Reads a file, and refuses by name one that only shares the extension. */
    static CsbSource open(Path file, ImportLimits limits) {
        try (InputStream in = FileFaults.open(file)) {
            long size = Files.size(file);
            limits.spend(ImportLimits.Item.BYTES, size);
            CsbSource source = new CsbSource(file, in.readNBytes((int) size), limits);
            source.refuseOtherKinds();
            return source;
        } catch (IOException e) {
            throw new ImportRefusal(
                    FileFaults.reason(file, e).coded("cannot-read").in(file));
        }
    }

    private void refuseOtherKinds() {
        int size = bytes.limit();
        if (size == 0) {
            throw refusal("empty-file", CAUSES.error("xml.empty"));
        }
        int root = size < Integer.BYTES ? 0 : bytes.getInt(0);
        if (root > 0 && root % Integer.BYTES == 0 && root < Math.max(size, LAST_USUAL_ROOT)) {
            return;
        }
        String start =
                new String(bytes.array(), 0, Math.min(size, STUDIO_1_SIGNATURE.length()), StandardCharsets.ISO_8859_1);
        if (start.equalsIgnoreCase(STUDIO_1_SIGNATURE)) {
            throw refusal("old-csb", StudioNotes.TEXT.error("csb.studio-1"));
        }
        if (isProtobuf()) {
            throw refusal("old-csb", StudioNotes.TEXT.error("csb.protobuf"));
        }
        throw size < Integer.BYTES
                ? damage("csb.cut-short", 0, size)
                : refusal("encrypted-csb", StudioNotes.TEXT.error("csb.encrypted"));
    }

    /** That encoding has no signature, but the lengths of its fields add up to the file's. */
    private boolean isProtobuf() {
        long at = 0;
        while (at < bytes.limit() && PROTOBUF_KEYS.contains((int) bytes.get((int) at))) {
            long length = 0;
            int part = -1;
            for (int shift = 0; part < 0 && shift < Integer.SIZE && ++at < bytes.limit(); shift += 7) {
                part = bytes.get((int) at);
                length |= (long) (part & 0x7f) << shift;
            }
            at += 1 + length;
        }
        return at == bytes.limit();
    }

    /** A new element of the present node. */
    StudioElement element(String name) {
        limits.spend(ImportLimits.Item.ELEMENTS, 1);
        return new StudioElement(file, Location.NO_LINE, nodePath, name, new HashMap<>(4));
    }

    /** A new element, as the last child of another. */
    StudioElement addTo(StudioElement parent, String name) {
        StudioElement child = element(name);
        parent.add(child);
        return child;
    }

    ImportRefusal damage(String key, Object... details) {
        return refusal("broken-csb", StudioNotes.TEXT.error(key, details));
    }

    private ImportRefusal refusal(String code, Message cause) {
        return new ImportRefusal(
                cause.coded(code).at(Location.ROOT.atPointer(nodePath)).in(file));
    }
}
