package dev.kinora.particles;

import dev.kinora.particles.EffectException.Reason;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/**
 * Finds an effect's texture as the engine does: its {@linkplain #fileOf file} if that loads, and else the
 * {@linkplain #unpack embedded picture}. Decoding either is left to the game.
 */
public final class EffectTextures {
    /** The most bytes that an embedded picture may unpack to. */
    public static final int MAX_UNPACKED_BYTES = 32 << 20;

    private static final byte GZIP_MARK = 0x1f;

    private static final int PNG_FIRST_CHUNK = 8;
    private static final int PNG_COLOR_TYPE = 25;
    private static final int PNG_HAS_COLOR = 2;
    private static final int PNG_HAS_ALPHA = 4;

    /** A chunk's length, name and checksum. */
    private static final int PNG_CHUNK_OVERHEAD = 12;

    private EffectTextures() {}

    /**
     * Returns the path of the texture's file, if the effect names one. It need not exist.
     *
     * @param effectPath the effect's own path, such as {@code art/sparks.plist}; the result starts where this does
     */
    public static Optional<String> fileOf(String effectPath, ParticleEffect effect) {
        String named = effect.getText(EffectKey.TEXTURE_FILE);
        String name = named.substring(named.lastIndexOf('/') + 1);
        String folder = effectPath.substring(0, effectPath.lastIndexOf('/') + 1);
        return name.isEmpty() ? Optional.empty() : Optional.of(folder.isEmpty() ? named : folder + name);
    }

    /** Returns whether an effect has an embedded picture, even a damaged one. */
    public static boolean isEmbedded(ParticleEffect effect) {
        return !effect.getText(EffectKey.TEXTURE_DATA).isBlank();
    }

    /**
     * Returns the bytes of the embedded picture, which is usually a PNG or a TIFF. Messages call the effect {@code name}.
     *
     * @throws EffectException if it is missing or damaged, or larger than {@link #MAX_UNPACKED_BYTES}
     */
    public static byte[] unpack(ParticleEffect effect, String name) throws EffectException {
        byte[] picture;
        try (InputStream in = inflating(Base64.getMimeDecoder().decode(effect.getText(EffectKey.TEXTURE_DATA)))) {
            picture = in.readNBytes(MAX_UNPACKED_BYTES + 1);
        } catch (IOException | IllegalArgumentException e) {
            throw new EffectException(Reason.BAD_TEXTURE, name, 0, "");
        }
        if (picture.length > MAX_UNPACKED_BYTES) {
            throw new EffectException(Reason.TEXTURE_TOO_LARGE, name, 0, String.valueOf(MAX_UNPACKED_BYTES >> 20));
        }
        return picture;
    }

    private static InputStream inflating(byte[] packed) throws IOException {
        InputStream in = new ByteArrayInputStream(packed);
        return packed.length > 0 && packed[0] == GZIP_MARK ? new GZIPInputStream(in) : new InflaterInputStream(in);
    }

    /** Returns whether the engine premultiplies the picture in these bytes: a TIFF, or a PNG in colour with alpha. */
    public static boolean isPremultiplied(byte[] picture) {
        if (hasText(picture, 0, "II") || hasText(picture, 0, "MM")) {
            return true;
        }
        if (!hasText(picture, 1, "PNG") || picture.length <= PNG_COLOR_TYPE) {
            return false;
        }
        int type = picture[PNG_COLOR_TYPE];
        return (type & PNG_HAS_COLOR) != 0 && ((type & PNG_HAS_ALPHA) != 0 || hasChunk(picture, "tRNS"));
    }

    private static boolean hasChunk(byte[] png, String name) {
        long at = PNG_FIRST_CHUNK;
        while (at + PNG_CHUNK_OVERHEAD <= png.length) {
            if (hasText(png, (int) at + Integer.BYTES, name)) {
                return true;
            }
            at += PNG_CHUNK_OVERHEAD
                    + Integer.toUnsignedLong(ByteBuffer.wrap(png).getInt((int) at));
        }
        return false;
    }

    private static boolean hasText(byte[] bytes, int at, String text) {
        return at + text.length() <= bytes.length
                && new String(bytes, at, text.length(), StandardCharsets.ISO_8859_1).equals(text);
    }
}
