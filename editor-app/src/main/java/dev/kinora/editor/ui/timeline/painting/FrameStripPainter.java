package dev.kinora.editor.ui.timeline.painting;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.ui.kit.PixelImages;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import javafx.scene.image.Image;

/** Paints an {@code Animate} as a frame strip, in which each slot shows the picture that plays at its time. */
public final class FrameStripPainter {
    /** Twice a block's height, to be sharp on a dense screen. */
    private static final int SIDE = 40;

    private final Map<Pixels, Image> images = new WeakHashMap<>();

    void paint(TimelineCanvas canvas, Assets assets, ActionSpec animate, Box box) {
        List<FrameSpec> frames = animate.get(Fields.FRAMES);
        double units = frames.stream().mapToDouble(FrameSpec::units).sum();
        double pictures = (double) frames.size() * animate.get(Fields.LOOPS);
        if (units <= 0 || pictures == 0) {
            return;
        }
        double size = box.height();
        double slots = Math.min(pictures, Math.floor(box.width() / (size + 2)));
        double step = box.width() / slots;
        Box shown = canvas.clipped(box);
        for (long slot = (long) ((shown.x() - box.x()) / step);
                slot < slots && box.x() + slot * step < shown.right();
                slot++) {
            double unit = (slot + 0.5) / slots * animate.get(Fields.LOOPS) % 1 * units;
            draw(canvas, assets.picture(frameAt(frames, unit).image()), box.withSpan(box.x() + slot * step, step));
        }
    }

    private static FrameSpec frameAt(List<FrameSpec> frames, double unit) {
        double passed = 0;
        for (FrameSpec frame : frames) {
            passed += frame.units();
            if (passed > unit) {
                return frame;
            }
        }
        return frames.get(frames.size() - 1);
    }

    /** The canvas would shrink a large picture coarsely, and in software might not draw it at all. */
    private static Image small(Pixels pixels) {
        return PixelImages.copy(pixels.shrunk(Math.max(1, Math.max(pixels.width(), pixels.height()) / SIDE)));
    }

    private void draw(TimelineCanvas canvas, Picture picture, Box slot) {
        Pixels pixels = picture.pixels();
        double scale = Math.min((slot.width() - 2) / pixels.width(), slot.height() / pixels.height());
        double width = pixels.width() * scale;
        double height = pixels.height() * scale;
        Image image = images.computeIfAbsent(pixels, FrameStripPainter::small);
        canvas.graphics().drawImage(image, slot.centreX() - width / 2, slot.centreY() - height / 2, width, height);
    }
}
