package dev.kinora.editor.assets.sound;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntUnaryOperator;

/**
 * Sounds for tests. Those among the resources were made with sox, oggenc, lame, opusenc and flac, and hold a sine of
 * 440 Hz at half strength, with one of 660 Hz on the right if they are in stereo.
 */
public final class TestSounds {
    private TestSounds() {}

    public static byte[] bytes(String resource) throws IOException {
        try (InputStream in = TestSounds.class.getResourceAsStream("/sounds/" + resource)) {
            return in.readAllBytes();
        }
    }

    /** Writes a mono WAV of 16 bits. */
    @SuppressWarnings("ByteBufferBackingArray")
    public static Path write(Path file, int rate, int frames, IntUnaryOperator sample) throws IOException {
        ByteBuffer wav = header(1, 1, rate, 16, frames * 2);
        for (int frame = 0; frame < frames; frame++) {
            wav.putShort((short) sample.applyAsInt(frame));
        }
        Files.createDirectories(file.getParent());
        return Files.write(file, wav.array());
    }

    /** A WAV whose samples, all 0, come next. Format 1 is whole numbers, and 3 floats. */
    static ByteBuffer header(int format, int channels, int rate, int bits, int dataBytes) {
        return ByteBuffer.allocate(44 + dataBytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("RIFF".getBytes(StandardCharsets.US_ASCII))
                .putInt(36 + dataBytes)
                .put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII))
                .putInt(16)
                .putShort((short) format)
                .putShort((short) channels)
                .putInt(rate)
                .putInt(rate * channels * bits / 8)
                .putShort((short) (channels * bits / 8))
                .putShort((short) bits)
                .put("data".getBytes(StandardCharsets.US_ASCII))
                .putInt(dataBytes);
    }
}
