package dev.kinora.editor.assets.image;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.Remedy;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.Set;

/** Goes through the segments before a JPEG's pixels, so that Java decodes it as the engine does. */
final class JpegHeader {
    private static final int MARK = 0xff;
    private static final int START_OF_IMAGE = 0xd8;
    private static final int START_OF_SCAN = 0xda;
    private static final int COLOUR_PROFILE = 0xe2;

    /** The frame headers of baseline, extended and progressive files. */
    private static final Set<Integer> USUAL_FRAMES = Set.of(0xc0, 0xc1, 0xc2);

    /** Those of lossless, hierarchical and arithmetic coding. */
    private static final Set<Integer> RARE_FRAMES = Set.of(0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf);

    private static final int COMPONENTS_AT = 5;
    private static final int CMYK_COMPONENTS = 4;

    private JpegHeader() {}

    static boolean isJpeg(byte[] start) {
        return start.length > 1 && start[0] == (byte) MARK && start[1] == (byte) START_OF_IMAGE;
    }

    /** The file without its colour profile, which Java would apply and the engine does not. */
    static InputStream withoutProfile(Path file, InputStream bytes) throws IOException, AssetException {
        DataInputStream in = new DataInputStream(bytes);
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(kept);
        try {
            out.writeShort(in.readShort());
            int marker;
            do {
                marker = nextMarker(in);
                byte[] segment = in.readNBytes(Math.max(0, in.readUnsignedShort() - Short.BYTES));
                requireLoadable(file, marker, segment);
                if (marker != COLOUR_PROFILE) {
                    out.writeShort(MARK << Byte.SIZE | marker);
                    out.writeShort(segment.length + Short.BYTES);
                    out.write(segment);
                }
            } while (marker != START_OF_SCAN);
        } catch (EOFException e) {
            throw new AssetException("damaged", file.getFileName());
        }
        return new SequenceInputStream(new ByteArrayInputStream(kept.toByteArray()), bytes);
    }

    /** Decoders skip padding and stray bytes between segments. */
    private static int nextMarker(DataInputStream in) throws IOException {
        int before = 0;
        int next = in.readUnsignedByte();
        while (before != MARK || next == MARK || next == 0) {
            before = next;
            next = in.readUnsignedByte();
        }
        return next;
    }

    /** The engine asks its decoder for RGB, which that cannot make from CMYK or YCCK. */
    private static void requireLoadable(Path file, int marker, byte[] segment) throws AssetException {
        boolean usualFrame = USUAL_FRAMES.contains(marker) && segment.length > COMPONENTS_AT;
        if (usualFrame && segment[COMPONENTS_AT] == CMYK_COMPONENTS) {
            throw new AssetException(Remedy.SAVE_AS_RGB, "picture.cmyk", file.getFileName());
        }
        if (RARE_FRAMES.contains(marker) || (usualFrame && segment[0] != Byte.SIZE)) {
            throw new AssetException(Remedy.SAVE_AS_PNG, "picture.rare-jpeg", file.getFileName());
        }
    }
}
