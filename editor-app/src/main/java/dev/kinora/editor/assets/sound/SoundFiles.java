package dev.kinora.editor.assets.sound;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.Remedy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Reads WAV, Ogg Vorbis and MP3 files. */
public final class SoundFiles {
    public static final int MAX_SECONDS = 300;
    static final int MAX_MEGABYTES = 64;
    static final int MAX_SAMPLES = 32_000_000;

    private interface Reading<T> {
        T from(SoundDecoder decoder, SoundShape shape) throws AssetException;
    }

    private SoundFiles() {}

    /** A sound's length. It decodes nothing, so it is quick, but may miss damage. */
    public static double seconds(Path file) throws AssetException {
        return read(file, (decoder, shape) -> shape.seconds());
    }

    public static Sound decode(Path file) throws AssetException {
        return read(file, (decoder, shape) -> new Sound(decoder.decode(shape), shape.channels(), shape.rate()));
    }

    private static <T> T read(Path file, Reading<T> reading) throws AssetException {
        String name = String.valueOf(file.getFileName());
        try {
            if (Files.size(file) > (long) MAX_MEGABYTES << 20) {
                throw new AssetException(Remedy.SHORTEN_SOUND, "sound.too-large", name, MAX_MEGABYTES);
            }
            SoundDecoder decoder = decoderOf(name, Files.readAllBytes(file));
            SoundShape shape = decoder.measure().withinLimits(name);
            if (shape.frames() <= 0) {
                throw new AssetException("sound.empty", name);
            }
            return reading.from(decoder, shape);
        } catch (IOException e) {
            throw AssetException.unreadable(file, e);
        } catch (RuntimeException decoderFailed) {
            // The decoders trust their input, and meet damage with exceptions of every kind.
            throw new AssetException("sound.damaged", name);
        } catch (OutOfMemoryError e) {
            throw new AssetException(Remedy.SHORTEN_SOUND, "sound.memory", name);
        }
    }

    private static SoundDecoder decoderOf(String name, byte[] bytes) throws AssetException {
        SoundFormat format = SoundFormat.of(bytes)
                .orElseThrow(() -> new AssetException(bytes.length == 0 ? "sound.empty" : "sound.other-kind", name));
        return switch (format) {
            case WAV -> named(name, format, ".wav", new WavDecoder(name, bytes));
            case VORBIS -> named(name, format, ".ogg", new VorbisDecoder(name, bytes));
            case MP3 -> named(name, format, ".mp3", new MpegDecoder(name, bytes));
            default -> throw new AssetException(Remedy.CONVERT_SOUND, "sound.unsupported", name, format.title);
        };
    }

    /** A game picks its decoder by the name, so there a file with the wrong ending is silent. */
    private static SoundDecoder named(String name, SoundFormat format, String ending, SoundDecoder decoder)
            throws AssetException {
        if (!name.toLowerCase(Locale.ROOT).endsWith(ending)) {
            throw new AssetException(Remedy.RENAME_SOUND, "sound.misnamed", name, format.title, ending);
        }
        return decoder;
    }
}
