package dev.kinora.editor.assets.image;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.Remedy;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/**
 * A PVR texture of version 2 or 3, plain or packed as CCZ or gzip, whose header has been read. It is unpacked a row at
 * a time, so no size that a file claims is trusted with memory. Like the engine, it ignores what says that it is flipped.
 */
final class PvrFile implements AutoCloseable {
    /** The length of the header, in both versions. */
    static final int HEADER_BYTES = 52;

    private static final int CCZ_HEADER_BYTES = 16;
    private static final int NEWEST_CCZ_VERSION = 2;
    private static final int VERSION_2_MARK_AT = 44;
    private static final int PREMULTIPLIED_FLAG = 2;
    private static final int MOST_METADATA = 1 << 20;

    /** Room for padding, and for the smallest mipmaps. */
    private static final int SPARE_BYTES = 4096;

    private static final long NOT_STATED = -1;

    /** The GPU's own formats in version 3, by their codes. Those that follow are ASTC's. */
    private static final List<String> VERSION_3_NAMES = List.of(
            ("PVRTC2 PVRTC2 PVRTC4 PVRTC4 PVRTC-II PVRTC-II ETC1 DXT1 DXT2 DXT3 DXT4 DXT5 BC4 BC5 BC6 BC7 UYVY YUY2 BW1"
                            + " RGB9E5 RGBG GRGB ETC2 ETC2 ETC2 EAC EAC")
                    .split(" "));

    private static final int LAST_ASTC_CODE = 50;

    private final Path path;
    private final InputStream in;

    /** The length that a CCZ file says it unpacks to. */
    private final long stated;

    final int width;
    final int height;
    final boolean premultiplied;
    private final PvrPixelFormat format;
    private final int metadata;

    private PvrFile(Path path, InputStream in, long stated) throws IOException, AssetException {
        this.path = path;
        this.in = in;
        this.stated = stated;
        byte[] start = in.readNBytes(HEADER_BYTES);
        if (!isPlain(start)) {
            throw start.length < HEADER_BYTES
                    ? damaged()
                    : new AssetException(Remedy.SAVE_AS_PNG, "picture.other-kind", path.getFileName());
        }
        if (start.length < HEADER_BYTES) {
            throw damaged();
        }
        ByteBuffer header = ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN);
        boolean second = hasText(start, VERSION_2_MARK_AT, "PVR!");
        format = second ? formatOfVersion2(header.get(16) & 0xff) : formatOfVersion3(header.getLong(8));
        height = header.getInt(second ? 4 : 24);
        width = header.getInt(second ? 8 : 28);
        // Version 2 cannot say so, and the engine then takes it that it is not.
        premultiplied = !second && (header.getInt(4) & PREMULTIPLIED_FLAG) != 0;
        metadata = second ? 0 : header.getInt(48);
        if (width <= 0 || height <= 0 || metadata < 0 || metadata > MOST_METADATA) {
            throw damaged();
        }
        if (width > ImageFile.MAX_SIDE || height > ImageFile.MAX_SIDE) {
            throw new AssetException(
                    Remedy.MAKE_SMALLER, "picture.too-wide", path.getFileName(), width, height, ImageFile.MAX_SIDE);
        }
        boolean statedFits = stated == NOT_STATED || (stated >= leastLength() && stated <= greatestLength());
        if (!statedFits || (second && Integer.toUnsignedLong(header.getInt(20)) < pixelBytes())) {
            throw wrongSize();
        }
    }

    /** Whether a file that starts with these bytes is one to {@link #open}. */
    static boolean recognises(byte[] start) {
        return isPlain(start) || hasText(start, 0, "CCZ") || hasText(start, 0, "\u001f\u008b");
    }

    private static boolean isPlain(byte[] start) {
        return hasText(start, 0, "PVR\3") || hasText(start, VERSION_2_MARK_AT, "PVR!");
    }

    private static boolean hasText(byte[] bytes, int at, String text) {
        return new String(bytes, StandardCharsets.ISO_8859_1).startsWith(text, at);
    }

    /** {@code start} is what the stream will give first. */
    static PvrFile open(Path path, byte[] start, InputStream in) throws IOException, AssetException {
        try {
            if (hasText(start, 0, "CCZp")) {
                throw new AssetException(Remedy.SAVE_AS_PNG, "picture.encrypted", path.getFileName());
            }
            if (!hasText(start, 0, "CCZ")) {
                return new PvrFile(path, isPlain(start) ? in : new GZIPInputStream(in), NOT_STATED);
            }
            in.skipNBytes(CCZ_HEADER_BYTES);
            ByteBuffer header = ByteBuffer.wrap(start);
            boolean zlib = header.getChar(4) == 0;
            if (!hasText(start, 0, "CCZ!") || !zlib || header.getChar(6) > NEWEST_CCZ_VERSION) {
                throw new AssetException("picture.other-ccz", path.getFileName());
            }
            return new PvrFile(path, new InflaterInputStream(in), Integer.toUnsignedLong(header.getInt(12)));
        } catch (EOFException | ZipException e) {
            throw new AssetException("damaged", path.getFileName());
        }
    }

    private PvrPixelFormat formatOfVersion2(int code) throws AssetException {
        String compression = switch (code) {
            case 0x0c, 0x18 -> "PVRTC2";
            case 0x0d, 0x19 -> "PVRTC4";
            case 0x20, 0x21, 0x22, 0x23, 0x24 -> "DXT" + (code - 0x1f);
            case 0x36 -> "ETC1";
            default -> null;
        };
        return PvrPixelFormat.ofVersion2(code).orElseThrow(() -> unread(Optional.ofNullable(compression), code));
    }

    private PvrPixelFormat formatOfVersion3(long code) throws AssetException {
        Optional<String> compression = code < 0 || code > LAST_ASTC_CODE
                ? Optional.empty()
                : Optional.of(code < VERSION_3_NAMES.size() ? VERSION_3_NAMES.get((int) code) : "ASTC");
        return PvrPixelFormat.ofVersion3(code).orElseThrow(() -> unread(compression, code));
    }

    private AssetException unread(Optional<String> compression, long code) {
        return new AssetException(
                Remedy.EXPORT_UNCOMPRESSED,
                compression.isPresent() ? "picture.gpu-compressed" : "picture.other-pixels",
                path.getFileName(),
                compression.orElse("0x" + Long.toHexString(code)));
    }

    private long pixelBytes() {
        return (long) width * height * format.bytes;
    }

    private long leastLength() {
        return HEADER_BYTES + metadata + pixelBytes();
    }

    /** Mipmaps take at most as much again. */
    private long greatestLength() {
        return leastLength() + pixelBytes() + SPARE_BYTES;
    }

    /** Decodes the largest mipmap, and reports progress as a fraction below 1. */
    Pixels decode(DoubleConsumer progress) throws IOException, AssetException {
        try {
            in.skipNBytes(metadata);
            int[] argb = new int[width * height];
            byte[] row = new byte[width * format.bytes];
            for (int y = 0; y < height; y++) {
                if (in.readNBytes(row, 0, row.length) < row.length) {
                    throw damaged();
                }
                for (int x = 0; x < width; x++) {
                    int pixel = format.argb(row, x * format.bytes);
                    argb[y * width + x] = premultiplied ? Tints.unpremultiply(pixel) : pixel;
                }
                if (y % 64 == 0) {
                    progress.accept((double) y / height);
                }
            }
            requireEnd(row);
            return new Pixels(width, height, argb);
        } catch (EOFException | ZipException e) {
            throw damaged();
        }
    }

    /** Reading to the end also has the checksum verified. */
    private void requireEnd(byte[] buffer) throws IOException, AssetException {
        long length = leastLength();
        for (int read = 0; read >= 0 && length <= greatestLength(); read = in.read(buffer)) {
            length += read;
        }
        if (length > greatestLength() || (stated != NOT_STATED && length != stated)) {
            throw wrongSize();
        }
    }

    private AssetException damaged() {
        return new AssetException("damaged", path.getFileName());
    }

    private AssetException wrongSize() {
        return new AssetException("picture.wrong-size", path.getFileName(), width, height);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
