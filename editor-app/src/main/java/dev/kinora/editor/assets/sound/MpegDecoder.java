package dev.kinora.editor.assets.sound;

import dev.kinora.editor.assets.files.AssetException;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.MP3Decoder;
import javazoom.jl.decoder.OutputBuffer;
import org.jspecify.annotations.Nullable;

/** MP3, through JLayer. The silence that an encoder adds at both ends is left out where the file tells of it. */
final class MpegDecoder implements SoundDecoder {
    /** By so many frames every decoder's output lags. */
    private static final int DECODER_DELAY = 529;

    private static final int END_TAG_BYTES = 128;

    /**
     * What an encoder notes in a first block that holds no sound.
     *
     * @param blocks how many follow it, or 0 if it does not say
     * @param lead the frames to drop at the start, that block's included
     * @param trail the frames to drop at the end
     */
    private record EncoderTag(int blocks, int lead, int trail) {}

    private final String name;
    private final byte[] bytes;
    private final int start;

    MpegDecoder(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
        start = SoundFormat.audioStart(bytes);
    }

    /** A tag at the end is kept from JLayer, which would drop the block before it. */
    private Bitstream open() {
        int tag = bytes.length - END_TAG_BYTES;
        int end = tag > start && SoundFormat.letters(bytes, tag, 3).equals("TAG") ? tag : bytes.length;
        return new Bitstream(new ByteArrayInputStream(bytes, start, end - start));
    }

    private @Nullable Header next(Bitstream stream) throws AssetException {
        try {
            stream.closeFrame();
            return stream.readFrame();
        } catch (JavaLayerException e) {
            throw new AssetException("sound.damaged", name);
        }
    }

    private Header first(Bitstream stream) throws AssetException {
        Header header = next(stream);
        if (header == null) {
            throw new AssetException("sound.bad-header", name);
        }
        return header;
    }

    @Override
    public SoundShape measure() throws AssetException {
        Bitstream stream = open();
        Header header = first(stream);
        int channels = header.mode() == Header.SINGLE_CHANNEL ? 1 : 2;
        int rate = header.frequency();
        int perBlock = framesPerBlock(header);
        EncoderTag tag = tagOf(header);
        long blocks = 0;
        SoundShape shape;
        do {
            shape = new SoundShape(channels, rate, ++blocks * perBlock - tag.lead - tag.trail).withinLimits(name);
        } while (next(stream) != null);
        if (blocks < tag.blocks) {
            throw new AssetException("sound.parts-missing", name, blocks * 100 / tag.blocks);
        }
        return shape;
    }

    private static int framesPerBlock(Header header) {
        return header.layer() == 1 ? 384 : header.layer() == 3 && header.version() != Header.MPEG1 ? 576 : 1152;
    }

    private EncoderTag tagOf(Header first) {
        boolean mono = first.mode() == Header.SINGLE_CHANNEL;
        int sideInfo = first.version() == Header.MPEG1 ? (mono ? 17 : 32) : (mono ? 9 : 17);
        int at = start + 4 + sideInfo;
        if (!SoundFormat.letters(bytes, at, 4).matches("Xing|Info")) {
            return new EncoderTag(0, 0, 0);
        }
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int flags = file.getInt(at + 4);
        int blocks = (flags & 1) == 0 ? 0 : file.getInt(at + 8);
        int lame = at + 8 + 4 * Integer.bitCount(flags & 0b1011) + ((flags & 0b100) == 0 ? 0 : 100);
        if (!SoundFormat.letters(bytes, lame, 4).matches("LAME|Lav[cf]")) {
            return new EncoderTag(blocks, framesPerBlock(first), 0);
        }
        int gaps = file.getInt(lame + 20);
        int delay = (gaps >> 12) & 0xfff;
        int padding = gaps & 0xfff;
        return new EncoderTag(
                blocks, framesPerBlock(first) + delay + DECODER_DELAY, Math.max(0, padding - DECODER_DELAY));
    }

    @Override
    public short[] decode(SoundShape shape) throws AssetException {
        Bitstream stream = open();
        Header header = first(stream);
        int perBlock = framesPerBlock(header) * shape.channels();
        OutputBuffer output = new OutputBuffer(shape.channels(), false);
        MP3Decoder decoder = new MP3Decoder();
        decoder.setOutputBuffer(output);
        short[] samples = shape.silence();
        int at = -tagOf(header).lead * shape.channels();
        for (; header != null && at < samples.length; header = next(stream), at += perBlock) {
            try {
                decoder.decodeFrame(header, stream);
            } catch (JavaLayerException | IndexOutOfBoundsException e) {
                throw shape.faultAfter(Math.max(0, at) / shape.channels(), "sound.damaged-at", name);
            }
            ShortBuffer block = ByteBuffer.wrap(output.getBuffer(), 0, output.reset())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer();
            for (int i = Math.max(0, -at); i < block.limit() && at + i < samples.length; i++) {
                samples[at + i] = block.get(i);
            }
        }
        return samples;
    }
}
