package dev.kinora.editor.assets;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.draw.LabelStyle;
import dev.kinora.editor.assets.atlas.AtlasFrame;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.assets.files.ReadResult;
import dev.kinora.editor.assets.font.BitmapFont;
import dev.kinora.editor.assets.font.BitmapTypeface;
import dev.kinora.editor.assets.font.FileTypeface;
import dev.kinora.editor.assets.font.TextBlock;
import dev.kinora.editor.assets.font.Typeface;
import dev.kinora.editor.assets.font.VectorFont;
import dev.kinora.editor.assets.font.VectorTypeface;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Message;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/**
 * Measures and draws labels. A font file that cannot be read is replaced by the system's font, so the text still shows.
 */
final class Typesetter {
    private static final int MAX_NAMED_CHARACTERS = 12;

    private final PictureFiles files;
    private final PictureStore pictures;
    private final Map<Path, ReadResult<VectorFont>> vectorFonts = new ConcurrentHashMap<>();
    private final Map<Path, ReadResult<Typeface>> bitmapFaces = new ConcurrentHashMap<>();

    Typesetter(PictureFiles files, PictureStore pictures) {
        this.files = files;
        this.pictures = pictures;
    }

    Vec2 measure(LabelStyle style) {
        return TextBlock.of(style, faceOf(style)).size();
    }

    Picture draw(LabelStyle style, float wantedDensity) {
        Typeface face = faceOf(style);
        TextBlock block = TextBlock.of(style, face);
        Typeface.Ink ink = face.ink(block.lines(), style);
        Rectangle2D bounds = block.shown(ink.bounds());
        float density = Pixels.densityFor(bounds.getWidth(), bounds.getHeight(), face.density(wantedDensity));
        // A clear pixel all round keeps the edges soft when the label turns. Edges on even pixels keep it sharp and in
        // place in a Lottie player, which halves the picture.
        double left = evenBelow(bounds.getMinX() * density - 1);
        double top = evenBelow(bounds.getMinY() * density - 1);
        int width = (int) (evenAbove(bounds.getMaxX() * density + 1) - left);
        int height = (int) (evenAbove(bounds.getMaxY() * density + 1) - top);
        Pixels pixels = Pixels.drawn(width, height, graphics -> {
            graphics.translate(-left, -top);
            graphics.scale(density, density);
            if (block.overflow() > 0) {
                graphics.clip(bounds);
            }
            ink.drawing().accept(graphics);
        });
        AffineTransform toPixels = new AffineTransform(density, 0, 0, density, -left, -top);
        for (Rectangle2D box : face.coloredBoxes(block.lines())) {
            colorClearPixels(pixels, toPixels.createTransformedShape(box).getBounds(), style.color());
        }
        return new Picture(pixels, block.size(), new Vec2((float) left / density, (float) top / density), density);
    }

    private static double evenBelow(double value) {
        return 2 * Math.floor(value / 2);
    }

    private static double evenAbove(double value) {
        return 2 * Math.ceil(value / 2);
    }

    /** For pixels that nothing else has seen yet. */
    private static void colorClearPixels(Pixels pixels, Rectangle box, Rgb color) {
        Rectangle area = box.intersection(new Rectangle(pixels.width(), pixels.height()));
        for (int row = area.y; row < area.y + area.height; row++) {
            for (int column = area.x; column < area.x + area.width; column++) {
                if (pixels.at(column, row) >>> 24 == 0) {
                    pixels.argb()[row * pixels.width() + column] = color.packed();
                }
            }
        }
    }

    /** Why a font file cannot be used at all. */
    Optional<AssetException> fault(String font) {
        return ReadResult.of(() -> load(new LabelStyle("", font, 1))).fault();
    }

    /** Why the game would not show this text as the editor does, though the font file can be read. */
    Optional<Message> caveat(String font, String text) {
        try {
            String name = AssetPath.of(font).fileName();
            if (AssetKind.VECTOR_FONT.matches(font)) {
                VectorFont vector = vectorFont(font);
                return vector.unicode()
                        ? lacking(name, text, vector.font()::canDisplay)
                        : Optional.of(CAUSES.error("font.no-unicode", name));
            }
            if (!AssetKind.BITMAP_FONT.matches(font)) {
                return Optional.empty();
            }
            BitmapFont bitmap = files.bitmapFont(font);
            for (int character : text.codePoints().distinct().toArray()) {
                Optional<AssetException> fault = glyphFault(bitmap, character);
                if (fault.isPresent()) {
                    return fault.map(
                            cause -> CAUSES.error("font.broken-glyph", Character.toString(character), cause.message()));
                }
            }
            if (bitmap.xml()) {
                return Optional.of(CAUSES.error("font.xml-form", name));
            }
            if (bitmap.pages().size() > 1) {
                return Optional.of(
                        CAUSES.error("font.several-pages", name, bitmap.pages().size()));
            }
            return lacking(name, text, bitmap.glyphs()::containsKey);
        } catch (AssetException e) {
            return Optional.empty();
        }
    }

    private static Optional<Message> lacking(String name, String text, IntPredicate has) {
        String lacking = text.codePoints()
                .filter(character -> !Character.isWhitespace(character) && !has.test(character))
                .distinct()
                .limit(MAX_NAMED_CHARACTERS)
                .mapToObj(Character::toString)
                .collect(Collectors.joining(" "));
        return lacking.isEmpty() ? Optional.empty() : Optional.of(CAUSES.error("font.lacks-characters", name, lacking));
    }

    private Typeface faceOf(LabelStyle style) {
        return ReadResult.ifReadable(() -> load(style))
                .orElseGet(() -> new VectorTypeface(VectorFont.ofSystem(""), style.fontSize()));
    }

    private Typeface load(LabelStyle style) throws AssetException {
        String font = style.font();
        if (AssetKind.BITMAP_FONT.matches(font)) {
            return files.once(bitmapFaces, files.resolve(font), file -> bitmapFace(files.bitmapFont(font)));
        }
        return AssetKind.VECTOR_FONT.matches(font)
                ? new FileTypeface(vectorFont(font), style.fontSize(), style.outline())
                : new VectorTypeface(VectorFont.ofSystem(font), style.fontSize());
    }

    private VectorFont vectorFont(String font) throws AssetException {
        return files.once(vectorFonts, files.resolve(font), VectorFont::read);
    }

    /** A glyph that cannot be drawn is blank. Only a font with nothing left to draw is refused. */
    private Typeface bitmapFace(BitmapFont font) throws AssetException {
        Map<AtlasFrame, PictureFiles.Source> sources = new HashMap<>();
        List<AssetException> faults = new ArrayList<>(font.broken().values());
        font.glyphs().forEach((character, glyph) -> {
            try {
                PictureFiles.Source source = source(character, glyph);
                if (glyph.region().width() > 0 && glyph.region().height() > 0) {
                    sources.put(glyph, source);
                }
            } catch (AssetException e) {
                faults.add(e);
            }
        });
        if (sources.isEmpty() && !faults.isEmpty()) {
            throw faults.get(0);
        }
        return new BitmapTypeface(font, glyph -> {
            PictureFiles.Source source = sources.get(glyph);
            return source == null ? Pixels.CLEAR : pictures.picture(source).pixels();
        });
    }

    private Optional<AssetException> glyphFault(BitmapFont font, int character) {
        AtlasFrame glyph = font.glyphs().get(character);
        return glyph == null
                ? Optional.ofNullable(font.broken().get(character))
                : ReadResult.of(() -> source(character, glyph)).fault();
    }

    private PictureFiles.Source source(int character, AtlasFrame glyph) throws AssetException {
        PictureFiles.Source source = files.source(glyph, CAUSES.remark("at.character", character));
        Optional<AssetException> fault = pictures.decodeFault(source.file());
        if (fault.isPresent()) {
            throw fault.get();
        }
        return source;
    }
}
