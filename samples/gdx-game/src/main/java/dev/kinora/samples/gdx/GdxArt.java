package dev.kinora.samples.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.kinora.draw.LabelStyle;
import dev.kinora.draw.ParticleTexture;
import dev.kinora.draw.Pictures;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.particles.EffectTextures;
import dev.kinora.particles.ParticleEffect;
import dev.kinora.samples.gdx.GdxPicture.Region;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Loads a document's pictures from its folder, and keeps them until it is disposed of. */
final class GdxArt implements Pictures<GdxPicture>, Disposable {
    private static final int DISC_PIXELS = 128;
    private static final int MOST_LABELS = 256;
    private static final int DENSEST_LABEL = 4;

    private record LabelKey(LabelStyle style, int density) {}

    final GdxPicture square = whole(textureOf(1, 1, (x, y) -> -1));
    final GdxPicture disc = whole(textureOf(DISC_PIXELS, DISC_PIXELS, GdxArt::discAt));

    private final FileHandle folder;
    private final Map<FileHandle, Texture> textures = new HashMap<>();
    private final Map<String, Map<String, GdxAtlas.Frame>> atlases = new HashMap<>();
    private final Map<String, GdxPicture> pictures = new HashMap<>();
    private final Map<String, ParticleEffect> effects = new HashMap<>();
    private final Map<String, ParticleTexture<GdxPicture>> particleTextures = new HashMap<>();
    private final Map<String, Font> fonts = new HashMap<>();
    private final Map<LabelKey, GdxPicture> labels = new HashMap<>();

    GdxArt(FileHandle folder) {
        this.folder = folder;
    }

    @Override
    public GdxPicture picture(String name) {
        return pictures.computeIfAbsent(name, this::load);
    }

    @Override
    public Vec2 sizeOf(GdxPicture picture) {
        return picture.region().size();
    }

    @Override
    public Matrix placement(GdxPicture picture) {
        return picture.region().placement();
    }

    @Override
    public GdxPicture label(LabelStyle style, double scale) {
        int density = (int) Math.max(1, Math.min(Math.ceil(scale - 0.01), DENSEST_LABEL));
        return labels.computeIfAbsent(new LabelKey(style, density), key -> {
            LabelImage label = LabelImage.of(style, fonts.computeIfAbsent(style.font(), this::loadFont), density);
            BufferedImage image = label.image();
            return new GdxPicture(textureOf(image.getWidth(), image.getHeight(), image::getRGB), label.region());
        });
    }

    @Override
    public ParticleEffect effect(String name) {
        return effects.computeIfAbsent(name, unused -> {
            try {
                return ParticleEffect.read(folder.child(name).readBytes(), name);
            } catch (IOException e) {
                throw new GdxRuntimeException(e);
            }
        });
    }

    @Override
    public ParticleTexture<GdxPicture> texture(String effectName) {
        return particleTextures.computeIfAbsent(effectName, this::loadParticleTexture);
    }

    private ParticleTexture<GdxPicture> loadParticleTexture(String effectName) {
        ParticleEffect effect = effect(effectName);
        Optional<FileHandle> file =
                EffectTextures.fileOf(effectName, effect).map(folder::child).filter(FileHandle::exists);
        if (file.isEmpty() && !EffectTextures.isEmbedded(effect)) {
            return ParticleTexture.whiteSquare();
        }
        try {
            byte[] bytes = file.isPresent() ? file.get().readBytes() : EffectTextures.unpack(effect, effectName);
            boolean premultiplied = EffectTextures.isPremultiplied(bytes);
            return new ParticleTexture<>(whole(decode(bytes, premultiplied)), premultiplied);
        } catch (IOException e) {
            throw new GdxRuntimeException(e);
        }
    }

    /** Particle Designer embeds TIFFs, which libGDX cannot read. */
    private static Texture decode(byte[] bytes, boolean premultiply) throws IOException {
        if (bytes.length > 0 && (bytes[0] == 'I' || bytes[0] == 'M')) {
            BufferedImage tiff = ImageIO.read(new ByteArrayInputStream(bytes));
            return textureOf(tiff.getWidth(), tiff.getHeight(), tiff::getRGB, premultiply);
        }
        return textureOf(new Pixmap(bytes, 0, bytes.length), premultiply);
    }

    /** Call this between frames, or a label whose text keeps changing fills the memory. */
    void trim() {
        if (labels.size() > MOST_LABELS) {
            disposeOfLabels();
        }
    }

    private GdxPicture load(String name) {
        int mark = name.indexOf('#');
        if (mark < 0) {
            return whole(texture(folder.child(name)));
        }
        GdxAtlas.Frame frame = atlases.computeIfAbsent(
                        name.substring(0, mark), path -> GdxAtlas.read(folder.child(path)))
                .get(name.substring(mark + 1));
        if (frame == null) {
            throw new GdxRuntimeException("there is no frame " + name);
        }
        return new GdxPicture(texture(frame.sheet()), frame.region());
    }

    private Texture texture(FileHandle file) {
        return textures.computeIfAbsent(file, unused -> textureOf(new Pixmap(file), true));
    }

    private static Texture textureOf(Pixmap stored, boolean premultiply) {
        Texture texture = textureOf(
                stored.getWidth(),
                stored.getHeight(),
                (x, y) -> Integer.rotateRight(stored.getPixel(x, y), 8),
                premultiply);
        stored.dispose();
        return texture;
    }

    private Font loadFont(String name) {
        if (!name.matches("(?i).*\\.(ttf|otf|ttc|fnt)")) {
            // The default is Arial, for which Linux has a twin. Java2D puts Dialog in the place of a font that it
            // lacks.
            return (name.isEmpty() || name.equals("Arial") ? Stream.of("Arial", "Liberation Sans") : Stream.of(name))
                    .map(family -> new Font(family, Font.PLAIN, 1))
                    .filter(font -> !font.getFamily(Locale.ROOT).equals(Font.DIALOG))
                    .findFirst()
                    .orElse(new Font(Font.SANS_SERIF, Font.PLAIN, 1));
        }
        try {
            return Font.createFont(Font.TRUETYPE_FONT, folder.child(name).file());
        } catch (IOException | FontFormatException e) {
            throw new GdxRuntimeException("cannot read " + name + " as a TrueType or OpenType font", e);
        }
    }

    private static GdxPicture whole(Texture texture) {
        return new GdxPicture(texture, Region.whole(texture.getWidth(), texture.getHeight()));
    }

    private static int discAt(int x, int y) {
        double radius = DISC_PIXELS / 2.0;
        double depth = radius - Math.hypot(x + 0.5 - radius, y + 0.5 - radius) + 0.5;
        return (int) (255 * Math.max(0, Math.min(depth, 1))) << 24 | 0xffffff;
    }

    /** Premultiplies, as cocos2d-x does: a document's blends count on it, and clear pixels then leave no dark fringe. */
    private static Texture textureOf(int width, int height, IntBinaryOperator argbAt) {
        return textureOf(width, height, argbAt, true);
    }

    private static Texture textureOf(int width, int height, IntBinaryOperator argbAt, boolean premultiply) {
        Pixmap pixmap = new Pixmap(width, height, Pixmap.Format.RGBA8888);
        for (int pixel = 0; pixel < width * height; pixel++) {
            int argb = argbAt.applyAsInt(pixel % width, pixel / width);
            int alpha = argb >>> 24;
            for (int channel = 0; channel < 3; channel++) {
                int value = (argb >> (16 - 8 * channel)) & 0xff;
                pixmap.getPixels().put(4 * pixel + channel, (byte) (premultiply ? (value * alpha + 127) / 255 : value));
            }
            pixmap.getPixels().put(4 * pixel + 3, (byte) alpha);
        }
        Texture texture = new Texture(pixmap);
        texture.setFilter(TextureFilter.Linear, TextureFilter.Linear);
        pixmap.dispose();
        return texture;
    }

    private void disposeOfLabels() {
        labels.values().forEach(label -> label.texture().dispose());
        labels.clear();
    }

    @Override
    public void dispose() {
        disposeOfLabels();
        textures.values().forEach(Texture::dispose);
        for (ParticleTexture<GdxPicture> texture : particleTextures.values()) {
            Optional.ofNullable(texture.picture())
                    .ifPresent(picture -> picture.texture().dispose());
        }
        square.texture().dispose();
        disc.texture().dispose();
    }
}
