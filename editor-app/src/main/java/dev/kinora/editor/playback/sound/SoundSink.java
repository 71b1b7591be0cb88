package dev.kinora.editor.playback.sound;

import java.io.IOException;

/** Where the mix goes. It is opened for each stretch of sound, and used by one thread at a time. */
public interface SoundSink {
    /** Frames a second. */
    int RATE = 44_100;

    /** How much a sink holds that has not been heard yet. */
    double BUFFER_SECONDS = 0.06;

    /** Throws if there is no device to play on. */
    void open() throws IOException;

    /** Takes samples in which left and right alternate. It waits until there is room, which sets the pace of the mix. */
    void write(short[] samples) throws IOException;

    void close();
}
