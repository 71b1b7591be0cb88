package dev.kinora.editor.assets;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/** Makes PVR files. */
public final class TestPvr {
    static final long RGBA8888 = 0x0808080861626772L;

    private TestPvr() {}

    /** The lowest byte of the flags is the pixel format. */
    static byte[] version2(int flags, int width, int height, byte[] pixels) {
        return sized(52 + pixels.length)
                .putInt(0, 52)
                .putInt(4, height)
                .putInt(8, width)
                .putInt(16, flags)
                .putInt(20, pixels.length)
                .put(44, "PVR!".getBytes(StandardCharsets.US_ASCII))
                .put(52, pixels)
                .array();
    }

    /** It has 15 bytes of metadata, as an orientation takes. */
    static byte[] version3(long format, int flags, int width, int height, byte[] pixels) {
        return sized(52 + 15 + pixels.length)
                .putInt(0, 0x03525650)
                .putInt(4, flags)
                .putLong(8, format)
                .putInt(24, height)
                .putInt(28, width)
                .putInt(44, 1)
                .putInt(48, 15)
                .put(52 + 15, pixels)
                .array();
    }

    /** The bytes of a {@code .pvr.ccz} file. */
    public static byte[] onePixel() throws IOException {
        return ccz(version3(RGBA8888, 0, 1, 1, new byte[4]));
    }

    private static ByteBuffer sized(int length) {
        return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    }

    static byte[] ccz(byte[] plain) throws IOException {
        return ccz(plain, plain.length);
    }

    static byte[] ccz(byte[] plain, int statedLength) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        packed.write(ByteBuffer.allocate(16)
                .put("CCZ!".getBytes(StandardCharsets.US_ASCII))
                .putInt(2)
                .putInt(12, statedLength)
                .array());
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(plain);
        }
        return packed.toByteArray();
    }

    static byte[] gzip(byte[] plain) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(plain);
        }
        return packed.toByteArray();
    }
}
