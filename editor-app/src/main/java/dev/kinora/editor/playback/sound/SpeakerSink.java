package dev.kinora.editor.playback.sound;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;

/** The system's default audio device. */
public final class SpeakerSink implements SoundSink {
    private @Nullable SourceDataLine line;

    @Override
    public void open() throws IOException {
        AudioFormat format = new AudioFormat(RATE, Short.SIZE, 2, true, true);
        try {
            SourceDataLine opened = AudioSystem.getSourceDataLine(format);
            opened.open(format, ((int) (RATE * BUFFER_SECONDS)) * format.getFrameSize());
            opened.start();
            line = opened;
        } catch (LineUnavailableException | IllegalArgumentException | LinkageError e) {
            throw new IOException(e);
        }
    }

    @Override
    public void write(short[] samples) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES);
        bytes.asShortBuffer().put(samples);
        if (Objects.requireNonNull(line).write(bytes.array(), 0, bytes.capacity()) < bytes.capacity()) {
            throw new IOException("the device has gone");
        }
    }

    @Override
    public void close() {
        if (line != null) {
            line.close();
            line = null;
        }
    }
}
