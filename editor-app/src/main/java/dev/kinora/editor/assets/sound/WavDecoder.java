package dev.kinora.editor.assets.sound;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.Remedy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Map;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioFormat.Encoding;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** WAV, through the readers of Java itself. */
final class WavDecoder implements SoundDecoder {
    /** A program that writes to a pipe cannot go back to fill in the length, and leaves one of at least this. */
    private static final long UNKNOWN_LENGTH = 0x7fff0000L;

    private static final int CHUNK_BYTES = 1 << 16;
    private static final Map<String, String> COMPRESSIONS =
            Map.of("\2\0", "ADPCM", "\21\0", "IMA ADPCM", "1\0", "GSM", "U\0", "MP3");

    private final String name;
    private final byte[] bytes;

    WavDecoder(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    @Override
    public SoundShape measure() throws AssetException {
        ByteArrayInputStream rest = new ByteArrayInputStream(bytes);
        AudioInputStream stream = open(rest);
        AudioFormat format = stream.getFormat();
        long present = rest.available() / format.getFrameSize();
        long declared = stream.getFrameLength();
        boolean unknown = declared < 0 || declared * format.getFrameSize() >= UNKNOWN_LENGTH;
        SoundShape shape =
                new SoundShape(format.getChannels(), Math.round(format.getSampleRate()), unknown ? present : declared);
        if (shape.frames() > present && shape.rate() > 0) {
            throw shape.faultAfter(present, "sound.cut-short", name);
        }
        return shape;
    }

    private AudioInputStream open(ByteArrayInputStream in) throws AssetException {
        try {
            return AudioSystem.getAudioInputStream(in);
        } catch (UnsupportedAudioFileException | IOException e) {
            int format = SoundFormat.letters(bytes, 0, CHUNK_BYTES).indexOf("fmt ");
            String compression = COMPRESSIONS.get(SoundFormat.letters(bytes, format + 8, 2));
            throw compression == null
                    ? new AssetException("sound.bad-header", name)
                    : new AssetException(Remedy.CONVERT_SOUND, "sound.compressed-wav", name, compression);
        }
    }

    /** It goes by way of floats, since Java's own way to 16 bits wraps a float that is too loud round. */
    @Override
    public short[] decode(SoundShape shape) throws AssetException {
        AudioInputStream source = open(new ByteArrayInputStream(bytes));
        Encoding encoding = source.getFormat().getEncoding();
        if (encoding.equals(Encoding.ULAW) || encoding.equals(Encoding.ALAW)) {
            source = AudioSystem.getAudioInputStream(Encoding.PCM_SIGNED, source);
        }
        float rate = source.getFormat().getSampleRate();
        AudioFormat floats = new AudioFormat(
                Encoding.PCM_FLOAT, rate, Float.SIZE, shape.channels(), shape.channels() * Float.BYTES, rate, false);
        short[] samples = shape.silence();
        byte[] chunk = new byte[CHUNK_BYTES];
        try (AudioInputStream in = AudioSystem.getAudioInputStream(floats, source)) {
            for (int done = 0; done < samples.length; ) {
                int count = in.readNBytes(chunk, 0, Math.min(CHUNK_BYTES, (samples.length - done) * Float.BYTES));
                FloatBuffer read = ByteBuffer.wrap(chunk, 0, count)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asFloatBuffer();
                if (!read.hasRemaining()) {
                    throw shape.faultAfter(done / shape.channels(), "sound.cut-short", name);
                }
                while (read.hasRemaining()) {
                    samples[done++] = Sound.quantised(read.get());
                }
            }
        } catch (IOException e) {
            throw new AssetException("sound.damaged", name);
        }
        return samples;
    }
}
