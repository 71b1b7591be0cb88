package dev.kinora.editor.assets.image;

import java.util.Arrays;
import java.util.Optional;

/** The uncompressed pixel formats of PVR files that the engine reads. */
enum PvrPixelFormat {
    RGBA8888(0x12, "rgba", 8, 8, 8, 8),
    BGRA8888(0x1a, "bgra", 8, 8, 8, 8),
    RGBA4444(0x10, "rgba", 4, 4, 4, 4),
    RGBA5551(0x11, "rgba", 5, 5, 5, 1),
    RGB565(0x13, "rgb", 5, 6, 5),
    RGB888(0x15, "rgb", 8, 8, 8),
    A8(0x1b, "a", 8),
    L8(0x16, "l", 8),
    LA88(0x17, "la", 8, 8);

    private static final int OPAQUE = 0xff000000;

    final int bytes;
    private final int version2Code;

    /** Four bytes that name the channels, then four that give their bits. */
    private final long version3Code;

    PvrPixelFormat(int version2Code, String channels, int... bits) {
        this.version2Code = version2Code;
        long code = 0;
        for (int channel = 0; channel < bits.length; channel++) {
            code |= (long) channels.charAt(channel) << (8 * channel) | (long) bits[channel] << (32 + 8 * channel);
        }
        version3Code = code;
        bytes = Arrays.stream(bits).sum() / 8;
    }

    static Optional<PvrPixelFormat> ofVersion2(int code) {
        return Arrays.stream(values()).filter(each -> each.version2Code == code).findFirst();
    }

    static Optional<PvrPixelFormat> ofVersion3(long code) {
        return Arrays.stream(values()).filter(each -> each.version3Code == code).findFirst();
    }

    /** The pixel that starts at an index, as {@code 0xAARRGGBB}. OpenGL takes a texture of only alpha as black. */
    int argb(byte[] row, int at) {
        int stored = 0;
        for (int index = 0; index < bytes; index++) {
            stored |= (row[at + index] & 0xff) << (8 * index);
        }
        return switch (this) {
            case BGRA8888 -> stored;
            case RGBA8888 -> Integer.rotateRight(Integer.reverseBytes(stored), 8);
            case RGB888 -> OPAQUE | Integer.reverseBytes(stored) >>> 8;
            case RGBA4444 -> widened(stored, 0, 4) << 24 | rgb(stored >> 4, 4, 4);
            case RGBA5551 -> widened(stored, 0, 1) << 24 | rgb(stored >> 1, 5, 5);
            case RGB565 -> OPAQUE | rgb(stored, 5, 6);
            case A8 -> stored << 24;
            case L8 -> OPAQUE | stored * 0x010101;
            case LA88 -> (stored >> 8) << 24 | (stored & 0xff) * 0x010101;
        };
    }

    /** Blue lies in the lowest bits, and has as many as red. */
    private static int rgb(int packed, int bits, int greenBits) {
        return widened(packed, bits + greenBits, bits) << 16
                | widened(packed, bits, greenBits) << 8
                | widened(packed, 0, bits);
    }

    private static int widened(int packed, int shift, int bits) {
        int most = (1 << bits) - 1;
        return ((packed >> shift & most) * 255 + most / 2) / most;
    }
}
