package dev.kinora.editor.formats.pictures;

import com.dd.plist.NSDictionary;
import dev.kinora.internal.json.Numbers;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;

/** The list of one page's frames, in format 2 of cocos2d-x's sprite frame files. */
final class SheetPlist {
    private static final int FORMAT = 2;

    private final NSDictionary frames = new NSDictionary();
    private final NSDictionary metadata = new NSDictionary();

    SheetPlist(String pictureName, Dimension size) {
        metadata.put("format", FORMAT);
        metadata.put("textureFileName", pictureName);
        metadata.put("realTextureFileName", pictureName);
        metadata.put("size", pair(size.width, size.height));
    }

    /** Lists the pixels in an {@code area} of the page, which belong at a {@code corner} of a box. */
    void add(String name, Rectangle area, Point corner, Dimension box) {
        NSDictionary frame = new NSDictionary();
        frame.put("frame", rectangle(area.x, area.y, area));
        // From the box's middle to the pixels' middle, with y up.
        frame.put("offset", pair(corner.x + (area.width - box.width) / 2f, (box.height - area.height) / 2f - corner.y));
        frame.put("rotated", false);
        frame.put("sourceColorRect", rectangle(corner.x, corner.y, area));
        frame.put("sourceSize", pair(box.width, box.height));
        frames.put(name, frame);
    }

    String text() {
        NSDictionary root = new NSDictionary();
        root.put("frames", frames);
        root.put("metadata", metadata);
        return root.toXMLPropertyList().replace(System.lineSeparator(), "\n") + "\n";
    }

    private static String rectangle(int x, int y, Rectangle size) {
        return "{" + pair(x, y) + "," + pair(size.width, size.height) + "}";
    }

    private static String pair(float x, float y) {
        return "{" + Numbers.shortest(x) + "," + Numbers.shortest(y) + "}";
    }
}
