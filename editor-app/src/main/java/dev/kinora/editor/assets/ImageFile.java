package dev.kinora.editor.assets;

import dev.kinora.editor.files.Causes;
import dev.kinora.editor.files.FileFaults;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferByte;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.function.DoubleConsumer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A PNG or JPEG whose header has been read and whose size is within the limit. */
record ImageFile(Path path, int width, int height) {
    /** From here on, decoding takes long enough to be felt. */
    private static final int LARGE_PIXELS = 1024 * 1024;

    /** Decoding holds the pixels twice. */
    private static final int DECODING_BYTES_A_PIXEL = 8;

    private interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }

    static ImageFile open(Path path) throws AssetException {
        ImageFile file = read(path, reader -> new ImageFile(path, reader.getWidth(0), reader.getHeight(0)));
        if (file.width > Assets.MAX_SIDE || file.height > Assets.MAX_SIDE) {
            throw new AssetException(
                    Causes.of("picture.too-wide", path.getFileName(), file.width, file.height, Assets.MAX_SIDE));
        }
        return file;
    }

    boolean isLarge() {
        return width * height > LARGE_PIXELS;
    }

    /** Tells the listener the share done, which stays below 1. */
    Pixels decode(DoubleConsumer progress) throws AssetException {
        long needed = (long) width * height * DECODING_BYTES_A_PIXEL;
        if (needed > Runtime.getRuntime().maxMemory() / 2) {
            throw new AssetException(
                    Causes.of("picture.memory", path.getFileName(), width, height, (needed >> 29) + 1));
        }
        if (!open(path).equals(this)) {
            throw new AssetException(Causes.of("picture.changed", path.getFileName()));
        }
        BufferedImage image = read(path, reader -> {
            reader.addIIOReadProgressListener(new DecodingProgress(progress));
            return reader.read(0);
        });
        boolean grey = image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        return new Pixels(width, height, grey ? greys(image) : colours(image));
    }

    /** Most sheets are RGBA, which {@code getRGB} would take several times as long to copy. */
    private int[] colours(BufferedImage image) {
        if (image.getType() != BufferedImage.TYPE_4BYTE_ABGR) {
            return image.getRGB(0, 0, width, height, null, 0, width);
        }
        IntBuffer abgr = ByteBuffer.wrap(((DataBufferByte) image.getRaster().getDataBuffer()).getData())
                .asIntBuffer();
        int[] argb = new int[width * height];
        Arrays.setAll(argb, i -> Integer.rotateRight(Integer.reverseBytes(abgr.get(i)), Byte.SIZE));
        return argb;
    }

    /** Java takes grey for linear light and would brighten it; the engine uses the stored values. */
    private int[] greys(BufferedImage image) {
        ColorModel model = image.getColorModel();
        int most = (1 << model.getComponentSize(0)) - 1;
        int[] argb = new int[width * height];
        int[] samples = new int[model.getNumComponents()];
        for (int i = 0; i < argb.length; i++) {
            image.getRaster().getPixel(i % width, i / width, samples);
            int alpha = model.hasAlpha() ? samples[1] * 255 / most : 255;
            argb[i] = alpha << 24 | (samples[0] * 255 / most) * 0x010101;
        }
        return argb;
    }

    private static <T> T read(Path path, Reading<T> reading) throws AssetException {
        try (InputStream bytes = new BufferedInputStream(FileFaults.open(path));
                ImageInputStream stream = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                throw new AssetException(
                        Causes.of(Files.size(path) == 0 ? "empty" : "picture.other-kind", path.getFileName()));
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(stream, true, true);
                return reading.from(reader);
            } catch (IOException | RuntimeException e) {
                // ImageIO's decoders answer some damage with unchecked exceptions.
                throw new AssetException(Causes.of("damaged", path.getFileName()));
            } finally {
                reader.dispose();
            }
        } catch (IOException e) {
            throw AssetException.unreadable(path, e);
        }
    }
}
