package dev.kinora.editor.assets.sound;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.Remedy;
import java.util.Arrays;

/** Ogg Vorbis, through JOrbis. */
final class VorbisDecoder implements SoundDecoder {
    private static final int HEADERS = 3;
    private static final int CHUNK_BYTES = 1 << 14;

    private final String name;
    private final byte[] bytes;

    VorbisDecoder(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    @Override
    public SoundShape measure() throws AssetException {
        Packets packets = new Packets();
        while (packets.next()) {
            packets.shape().withinLimits(name);
        }
        return packets.shape();
    }

    @Override
    public short[] decode(SoundShape shape) throws AssetException {
        Packets packets = new Packets();
        DspState synthesis = new DspState();
        synthesis.synthesis_init(packets.info);
        Block block = new Block(synthesis);
        short[] samples = shape.silence();
        float[][][] sides = new float[1][][];
        int[] starts = new int[shape.channels()];
        int done = 0;
        while (done < samples.length && packets.next()) {
            // The format tells a decoder to pass over a packet that holds no sound.
            if (packets.packet.bytes > 0 && block.synthesis(packets.packet) == 0) {
                synthesis.synthesis_blockin(block);
            }
            int frames = synthesis.synthesis_pcmout(sides, starts);
            for (int frame = 0; frame < frames && done < samples.length; frame++) {
                for (int side = 0; side < starts.length; side++) {
                    samples[done++] = Sound.quantised(sides[0][side][starts[side] + frame]);
                }
            }
            synthesis.synthesis_read(Math.max(0, frames));
        }
        // A sound that was cut out of a longer one counts its frames from the start of that.
        return done == samples.length ? samples : Arrays.copyOf(samples, done);
    }

    /** The packets after the headers. A page's checksum shows any damage to it. */
    private final class Packets {
        final Info info = new Info();
        final Packet packet = new Packet();
        private final SyncState pages = new SyncState();
        private final StreamState stream = new StreamState();
        private final Page page = new Page();
        private int fed;
        private long consumed;
        private long frames;
        private boolean ended;

        Packets() throws AssetException {
            Comment comment = new Comment();
            pages.init();
            info.init();
            comment.init();
            for (int header = 0; header < HEADERS; header++) {
                if (!next() || info.synthesis_headerin(comment, packet) < 0) {
                    throw new AssetException("sound.bad-header", name);
                }
            }
        }

        /** The shape of what has been read so far. */
        SoundShape shape() {
            return new SoundShape(info.channels, info.rate, frames);
        }

        boolean next() throws AssetException {
            while (true) {
                int found = consumed == 0 ? 0 : stream.packetout(packet);
                if (found < 0) {
                    throw fault("sound.damaged-at");
                } else if (found > 0) {
                    return true;
                } else if (!readPage()) {
                    return false;
                }
            }
        }

        private boolean readPage() throws AssetException {
            if (ended) {
                if (SoundFormat.letters(bytes, (int) consumed, 4).equals("OggS")) {
                    throw new AssetException(Remedy.CONVERT_SOUND, "sound.several-streams", name);
                }
                return false;
            }
            int found;
            while ((found = pages.pageout(page)) == 0 && fed < bytes.length) {
                int count = Math.min(CHUNK_BYTES, bytes.length - fed);
                int at = pages.buffer(count);
                System.arraycopy(bytes, fed, pages.data, at, count);
                pages.wrote(count);
                fed += count;
            }
            if (found < 0) {
                throw fault("sound.damaged-at");
            } else if (found == 0) {
                if (consumed < bytes.length) {
                    throw fault("sound.cut-short");
                }
                return false;
            }
            if (consumed == 0) {
                stream.init(page.serialno());
            }
            if (stream.pagein(page) < 0) {
                throw new AssetException(Remedy.CONVERT_SOUND, "sound.several-streams", name);
            }
            consumed += page.header_len + page.body_len;
            frames = Math.max(frames, page.granulepos());
            ended = page.eos() != 0;
            return true;
        }

        private AssetException fault(String key) {
            return info.rate > 0 ? shape().faultAfter(frames, key, name) : new AssetException("sound.bad-header", name);
        }
    }
}
