package dev.kinora.samples.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import com.badlogic.gdx.utils.XmlReader;
import com.badlogic.gdx.utils.XmlReader.Element;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.samples.gdx.GdxPicture.Region;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reads the frames of a libGDX {@code .atlas}, or of a cocos2d-x {@code .plist} of format 1 to 3. */
final class GdxAtlas {
    private static final Pattern NUMBER = Pattern.compile("-?[\\d.]+");

    record Frame(FileHandle sheet, Region region) {}

    private GdxAtlas() {}

    static Map<String, Frame> read(FileHandle file) {
        return file.extension().equals("plist") ? readPlist(file) : readAtlas(file);
    }

    private static Map<String, Frame> readAtlas(FileHandle file) {
        Map<String, Frame> frames = new HashMap<>();
        for (var packed : new TextureAtlasData(file, file.parent(), false).getRegions()) {
            Vec2 pixels = new Vec2(packed.width, packed.height);
            Vec2 box = new Vec2(packed.originalWidth, packed.originalHeight);
            Vec2 margin = new Vec2(packed.offsetX, box.y() - pixels.y() - packed.offsetY);
            // A turned frame lies anticlockwise.
            Matrix toSheet = packed.rotate
                    ? new Matrix(0, -pixels.x(), pixels.y(), 0, packed.left, packed.top + pixels.x())
                    : new Matrix(pixels.x(), 0, 0, pixels.y(), packed.left, packed.top);
            Frame frame = new Frame(packed.page.textureFile, Region.trimmed(toSheet, pixels, margin, box));
            frames.put(packed.index < 0 ? packed.name : packed.name + "_" + packed.index, frame);
            frames.putIfAbsent(packed.name, frame);
        }
        return frames;
    }

    private static Map<String, Frame> readPlist(FileHandle file) {
        Map<String, Element> top = entries(new XmlReader().parse(file).getChild(0));
        Element sheetName = entries(field(top, "metadata")).get("textureFileName");
        FileHandle sheet = file.sibling(sheetName == null ? file.nameWithoutExtension() + ".png" : sheetName.getText());
        Map<String, Frame> frames = new HashMap<>();
        entries(field(top, "frames"))
                .forEach((name, dict) -> frames.put(name, new Frame(sheet, regionOf(entries(dict)))));
        return frames;
    }

    private static Region regionOf(Map<String, Element> frame) {
        boolean third = frame.containsKey("textureRect");
        Element rectangle = field(frame, third ? "textureRect" : "frame");
        Vec2 corner = pair(rectangle, 0);
        Vec2 pixels = pair(rectangle, 2);
        Vec2 box = pair(field(frame, third ? "spriteSourceSize" : "sourceSize"), 0);
        // From the middle of the box to that of the pixels, with y up.
        Vec2 offset = pair(field(frame, third ? "spriteOffset" : "offset"), 0);
        Vec2 margin = box.minus(pixels).times(0.5f).plus(new Vec2(offset.x(), -offset.y()));
        // A turned frame lies clockwise.
        Element turned = frame.get(third ? "textureRotated" : "rotated");
        Matrix toSheet = turned != null && turned.getName().equals("true")
                ? new Matrix(0, pixels.x(), -pixels.y(), 0, corner.x() + pixels.y(), corner.y())
                : new Matrix(pixels.x(), 0, 0, pixels.y(), corner.x(), corner.y());
        return Region.trimmed(toSheet, pixels, margin, box);
    }

    private static Map<String, Element> entries(Element dict) {
        Map<String, Element> entries = new HashMap<>();
        for (int i = 0; i + 1 < dict.getChildCount(); i += 2) {
            entries.put(dict.getChild(i).getText(), dict.getChild(i + 1));
        }
        return entries;
    }

    private static Element field(Map<String, Element> dict, String key) {
        return Objects.requireNonNull(dict.get(key), () -> "the plist lacks the key " + key);
    }

    private static Vec2 pair(Element braces, int first) {
        List<Float> numbers = NUMBER.matcher(braces.getText())
                .results()
                .map(number -> Float.valueOf(number.group()))
                .toList();
        return new Vec2(numbers.get(first), numbers.get(first + 1));
    }
}
