package dev.kinora.editor.assets.image;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.Remedy;
import dev.kinora.editor.files.FileFaults;
import dev.kinora.particles.EffectTextures;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.Set;
import java.util.function.DoubleConsumer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A PNG, JPEG or PVR file whose header has been read and whose size is within the limit.
 *
 * @param premultiplied whether the engine premultiplies it, as it does a TIFF, a PNG in colour with alpha, and a PVR
 *     file that says so
 */
public record ImageFile(Path path, int width, int height, boolean premultiplied) {
    /** The longest side of a picture, in pixels. A larger one is refused before it is decoded. */
    public static final int MAX_SIDE = 8192;

    /** The longest side of a particle effect's texture. */
    public static final int MAX_TEXTURE_SIDE = 4096;

    /** What the engine loads, by the names of ImageIO. */
    private static final Set<String> TEXTURE_FORMATS = Set.of("png", "jpeg", "tif");

    /** Above this, decoding takes a noticeable time. */
    private static final int LARGE_PIXELS = 1024 * 1024;

    /** Decoding holds the pixels twice. */
    private static final int DECODING_BYTES_A_PIXEL = 8;

    /** Up to the end of the name of a PNG's first chunk. */
    private static final int START_BYTES = 16;

    private interface Reading<T> {
        T from(ImageReader reader) throws IOException, AssetException;
    }

    private interface PvrReading<T> {
        T from(PvrFile file) throws IOException, AssetException;
    }

    private interface Opening {
        InputStream open() throws IOException;
    }

    public static ImageFile open(Path path) throws AssetException {
        ImageFile file = read(
                path,
                reader -> new ImageFile(path, reader.getWidth(0), reader.getHeight(0), isPremultiplied(reader)),
                pvr -> new ImageFile(path, pvr.width, pvr.height, pvr.premultiplied));
        if (file.width > MAX_SIDE || file.height > MAX_SIDE) {
            throw new AssetException(
                    Remedy.MAKE_SMALLER, "picture.too-wide", path.getFileName(), file.width, file.height, MAX_SIDE);
        }
        return file;
    }

    private static boolean isPremultiplied(ImageReader reader) throws IOException {
        return reader.getFormatName().equals("tif")
                || (reader.getFormatName().equals("png")
                        && reader.getImageTypes(0).next().getColorModel().getNumComponents() == 4);
    }

    /** Decodes the pixels for a particle effect. */
    public Pixels decodeTexture() throws AssetException {
        return read(path, reader -> texture(path, reader), pvr -> texture(path, pvr));
    }

    /** Decodes the picture that a particle effect has embedded. {@code name} stands for it in a fault. */
    public static Pixels decodeTexture(Path name, byte[] picture) throws AssetException {
        return read(
                name,
                () -> new ByteArrayInputStream(picture),
                reader -> texture(name, reader),
                pvr -> texture(name, pvr));
    }

    /** Whether the engine holds the picture that an effect has embedded as premultiplied. */
    public static boolean isPremultiplied(Path name, byte[] picture) throws AssetException {
        return read(
                name,
                () -> new ByteArrayInputStream(picture),
                reader -> EffectTextures.isPremultiplied(picture),
                pvr -> pvr.premultiplied);
    }

    private static Pixels texture(Path path, PvrFile pvr) throws IOException, AssetException {
        requireTextureSize(path, pvr.width, pvr.height);
        return pvr.decode(share -> {});
    }

    private static void requireTextureSize(Path path, int width, int height) throws AssetException {
        if (width > MAX_TEXTURE_SIDE || height > MAX_TEXTURE_SIDE) {
            throw new AssetException(
                    Remedy.MAKE_SMALLER, "picture.too-wide", path.getFileName(), width, height, MAX_TEXTURE_SIDE);
        }
    }

    private static Pixels texture(Path path, ImageReader reader) throws IOException, AssetException {
        if (!TEXTURE_FORMATS.contains(reader.getFormatName().toLowerCase(Locale.ROOT))) {
            throw new AssetException(Remedy.SAVE_AS_PNG, "picture.other-kind", path.getFileName());
        }
        requireTextureSize(path, reader.getWidth(0), reader.getHeight(0));
        // A TIFF is decoded by tiles and samples, which it may claim to be far larger than any picture needs.
        if ((reader.isImageTiled(0) && Math.max(reader.getTileWidth(0), reader.getTileHeight(0)) > MAX_TEXTURE_SIDE)
                || reader.getImageTypes(0).next().getColorModel().getPixelSize() > Long.SIZE) {
            throw new AssetException("damaged", path.getFileName());
        }
        return StoredColors.read(reader);
    }

    public boolean isLarge() {
        return width * height > LARGE_PIXELS;
    }

    /** Decodes the pixels, and reports progress as a fraction below 1. */
    public Pixels decode(DoubleConsumer progress) throws AssetException {
        long needed = (long) width * height * DECODING_BYTES_A_PIXEL;
        if (needed > Runtime.getRuntime().maxMemory() / 2) {
            throw new AssetException(
                    Remedy.MAKE_SMALLER, "picture.memory", path.getFileName(), width, height, (needed >> 29) + 1);
        }
        if (!open(path).equals(this)) {
            throw new AssetException(Remedy.TRY_AGAIN, "picture.changed", path.getFileName());
        }
        return read(
                path,
                reader -> {
                    reader.addIIOReadProgressListener(new DecodingProgress(progress));
                    return StoredColors.read(reader);
                },
                pvr -> pvr.decode(progress));
    }

    /**
     * The bytes to decode. Unsupported kinds of file get a message of their own, since the decoder would call them
     * damaged.
     */
    private static InputStream decodable(Path path, InputStream bytes) throws IOException, AssetException {
        byte[] start = peek(bytes, START_BYTES);
        if (start.length == 0) {
            throw new AssetException("empty", path.getFileName());
        }
        if (new String(start, StandardCharsets.ISO_8859_1).endsWith("CgBI")) {
            throw new AssetException(Remedy.USE_ORIGINAL, "picture.xcode", path.getFileName());
        }
        return JpegHeader.isJpeg(start) ? JpegHeader.withoutProfile(path, bytes) : bytes;
    }

    private static byte[] peek(InputStream bytes, int count) throws IOException {
        bytes.mark(count);
        byte[] start = bytes.readNBytes(count);
        bytes.reset();
        return start;
    }

    private static <T> T read(Path path, Reading<T> reading, PvrReading<T> pvrReading) throws AssetException {
        return read(path, () -> FileFaults.open(path), reading, pvrReading);
    }

    /** Like the engine, it goes by a file's content and not by its name. */
    private static <T> T read(Path path, Opening source, Reading<T> reading, PvrReading<T> pvrReading)
            throws AssetException {
        try (InputStream bytes = new BufferedInputStream(source.open())) {
            byte[] start = peek(bytes, PvrFile.HEADER_BYTES);
            if (!PvrFile.recognises(start)) {
                return readByImageIo(path, bytes, reading);
            }
            try (PvrFile pvr = PvrFile.open(path, start, bytes)) {
                return pvrReading.from(pvr);
            }
        } catch (IOException e) {
            throw AssetException.unreadable(path, e);
        }
    }

    private static <T> T readByImageIo(Path path, InputStream bytes, Reading<T> reading)
            throws IOException, AssetException {
        try (ImageInputStream stream = new MemoryCacheImageInputStream(decodable(path, bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                throw new AssetException(Remedy.SAVE_AS_PNG, "picture.other-kind", path.getFileName());
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(stream, true, true);
                return reading.from(reader);
            } catch (IOException | RuntimeException e) {
                // ImageIO's decoders answer some damage with unchecked exceptions.
                throw new AssetException("damaged", path.getFileName());
            } finally {
                reader.dispose();
            }
        }
    }
}
