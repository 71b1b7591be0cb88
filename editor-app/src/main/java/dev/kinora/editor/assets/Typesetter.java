package dev.kinora.editor.assets;

import dev.kinora.editor.files.Causes;
import dev.kinora.engine.Vec2;
import java.awt.Font;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** Measures and draws labels. A font file that cannot be read gives way to the system's font, so the text still shows. */
final class Typesetter {
    private static final int MOST_NAMED_CHARACTERS = 12;

    private final PictureFiles files;
    private final PictureStore pictures;
    private final Map<Path, Outcome<Font>> vectorFonts = new ConcurrentHashMap<>();
    private final Map<Path, Outcome<Typeface>> bitmapFaces = new ConcurrentHashMap<>();

    Typesetter(PictureFiles files, PictureStore pictures) {
        this.files = files;
        this.pictures = pictures;
    }

    Vec2 measure(Lettering lettering) {
        return TextBlock.of(lettering, faceOf(lettering)).size();
    }

    Picture draw(Lettering lettering, float wantedDensity) {
        Typeface face = faceOf(lettering);
        TextBlock block = TextBlock.of(lettering, face);
        Typeface.Ink ink = face.ink(block.lines(), lettering);
        Rectangle2D bounds = ink.bounds();
        float density = Pixels.densityFor(bounds.getWidth(), bounds.getHeight(), face.density(wantedDensity));
        // A clear pixel all round keeps the edges soft when the label turns.
        double left = Math.floor(bounds.getMinX() * density) - 1;
        double top = Math.floor(bounds.getMinY() * density) - 1;
        int width = (int) Math.ceil(bounds.getWidth() * density) + 3;
        int height = (int) Math.ceil(bounds.getHeight() * density) + 3;
        Pixels pixels = Pixels.drawn(width, height, graphics -> {
            graphics.translate(-left, -top);
            graphics.scale(density, density);
            ink.drawing().accept(graphics);
        });
        return new Picture(pixels, block.size(), new Vec2((float) left / density, (float) top / density), density);
    }

    /** Why a font file cannot be used at all. */
    Optional<String> fault(String font) {
        return Outcome.of(() -> load(font, 1)).fault();
    }

    /** Why the game would not show this text as the editor does, though the font file can be read. */
    Optional<String> caveat(String font, String text) {
        try {
            String name = AssetPath.of(font).fileName();
            if (!AssetKind.BITMAP_FONT.matches(font)) {
                return AssetKind.VECTOR_FONT.matches(font)
                        ? lacking(name, text, vectorFont(font)::canDisplay)
                        : Optional.empty();
            }
            BitmapFont bitmap = files.bitmapFont(font);
            if (bitmap.xml()) {
                return Optional.of(Causes.of("font.xml-form", name));
            }
            if (bitmap.pages().size() > 1) {
                return Optional.of(
                        Causes.of("font.several-pages", name, bitmap.pages().size()));
            }
            return lacking(name, text, bitmap.glyphs()::containsKey);
        } catch (AssetException e) {
            return Optional.empty();
        }
    }

    private static Optional<String> lacking(String name, String text, IntPredicate has) {
        String lacking = text.codePoints()
                .filter(character -> !Character.isWhitespace(character) && !has.test(character))
                .distinct()
                .limit(MOST_NAMED_CHARACTERS)
                .mapToObj(Character::toString)
                .collect(Collectors.joining(" "));
        return lacking.isEmpty() ? Optional.empty() : Optional.of(Causes.of("font.lacks-characters", name, lacking));
    }

    private Typeface faceOf(Lettering lettering) {
        try {
            return load(lettering.font(), lettering.fontSize());
        } catch (AssetException e) {
            return new VectorTypeface(VectorTypeface.systemFont(""), lettering.fontSize());
        }
    }

    private Typeface load(String font, float size) throws AssetException {
        if (AssetKind.BITMAP_FONT.matches(font)) {
            return files.once(bitmapFaces, files.resolve(font), file -> bitmapFace(files.bitmapFont(font)));
        }
        return new VectorTypeface(
                AssetKind.VECTOR_FONT.matches(font) ? vectorFont(font) : VectorTypeface.systemFont(font), size);
    }

    private Font vectorFont(String font) throws AssetException {
        return files.once(vectorFonts, files.resolve(font), VectorTypeface::read);
    }

    /** Refuses a font with a glyph that cannot be drawn, so that drawing need not. */
    private Typeface bitmapFace(BitmapFont font) throws AssetException {
        Map<AtlasFrame, PictureFiles.Source> sources = new HashMap<>();
        for (Map.Entry<Integer, AtlasFrame> glyph : font.glyphs().entrySet()) {
            sources.put(glyph.getValue(), files.source(glyph.getValue(), Causes.of("at.character", glyph.getKey())));
        }
        for (ImageFile page : sources.values().stream()
                .map(PictureFiles.Source::file)
                .distinct()
                .toList()) {
            Optional<String> fault = pictures.decodeFault(page);
            if (fault.isPresent()) {
                throw new AssetException(fault.get());
            }
        }
        return new BitmapTypeface(
                font,
                glyph -> pictures.picture(Objects.requireNonNull(sources.get(glyph)))
                        .pixels());
    }
}
