package dev.kinora.editor.formats.pictures;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.ExportOutput;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.FileContents;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.text.Message;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/** A looping GIF. It has one palette for all its pictures, so that what stands still never flickers. */
public final class GifFormat extends PictureFormat {
    private static final Field<Float> HOLD =
            Field.seconds("hold").between(0, 60).byDefault(0f);

    private static final float DEFAULT_FPS = 30;

    /** Browsers show a picture with a shorter delay, in hundredths of a second, for a tenth of a second instead. */
    private static final int MIN_DELAY = 2;

    private static final int MAX_FPS = 100 / MIN_DELAY;

    /** About how many pixels are looked at to choose the palette. */
    private static final double SURVEYED_PIXELS = 4e6;

    private static final double LEAST_SURVEY_ZOOM = 0.125;
    private static final int SHARP_SAMPLES = 3;

    public GifFormat() {
        super("gif", ".gif", HOLD, FrameSequence.TRANSPARENT);
    }

    @Override
    public FrameSequence frameSequence(ExportRequest request) {
        return new FrameSequence(
                request, Math.min(MAX_FPS, fpsOf(request, DEFAULT_FPS)), request.get(FrameSequence.TRANSPARENT));
    }

    @Override
    public List<Message> notes(ExportRequest request) {
        List<Message> notes = new ArrayList<>(frameSequence(request).notes());
        if (fpsOf(request, DEFAULT_FPS) > MAX_FPS) {
            notes.add(Exports.TEXT.remark("gif-rate", MAX_FPS));
        }
        if (request.get(FrameSequence.TRANSPARENT)) {
            notes.add(Exports.TEXT.warning("gif-hard-edges"));
        }
        notes.addAll(VisualFormat.lostSounds(request));
        return notes;
    }

    @Override
    public boolean recognises(Path file) throws IOException {
        String head = FileContents.head(file);
        return head.startsWith("GIF") && head.contains(FileContents.SIGNATURE);
    }

    @Override
    public void write(ExportRequest request, ExportOutput output) throws BadFileException, IOException {
        FrameSequence sequence = frameSequence(request);
        output.file(request.file(), out -> {
            Palette palette = choosePalette(sequence, output);
            // A hold shows the last picture, so it is kept even if it repeats the first.
            int count = request.has(HOLD) ? sequence.count() : LoopSeam.picturesBefore(sequence);
            double seconds =
                    count < sequence.count() ? sequence.secondsUntil(count) : sequence.seconds() + request.get(HOLD);
            int end = Math.max(startOf(sequence, count - 1) + MIN_DELAY, (int) Math.round(100 * seconds));
            try (GifFile file = new GifFile(out, sequence.width(), sequence.height(), palette);
                    FrameRenderer<byte[]> renderer = new FrameRenderer<>(sequence, 1, palette::indicesOf)) {
                GifChanges changes = new GifChanges(file, sequence.width(), sequence.height());
                for (int picture = 0; picture < count; picture++) {
                    int next = picture + 1 < count ? startOf(sequence, picture + 1) : end;
                    changes.show(renderer.next(), next - startOf(sequence, picture));
                    output.progress(count + 9 * (picture + 1), 10 * count);
                }
                changes.finish(sequence.isTransparent());
            }
        });
    }

    /** In hundredths of a second. Rounding the starts, not the delays, keeps errors from adding up. */
    private static int startOf(FrameSequence sequence, int picture) {
        return (int) Math.round(100.0 * picture / sequence.fps());
    }

    /**
     * Chooses the palette from every picture at a small size, so that no flash is missed, and from a few at full size,
     * for their fine lines.
     */
    private static Palette choosePalette(FrameSequence sequence, ExportOutput output) {
        int count = sequence.count();
        double zoom = Math.sqrt(SURVEYED_PIXELS / count / sequence.width() / sequence.height());
        ColorHistogram histogram = new ColorHistogram();
        try (FrameRenderer<BufferedImage> renderer =
                new FrameRenderer<>(sequence, Math.max(LEAST_SURVEY_ZOOM, Math.min(1, zoom)), Function.identity())) {
            for (int picture = 0; picture < count; picture++) {
                histogram.add(renderer.next());
                output.progress(picture, 10 * count);
            }
        }
        IntFunction<BufferedImage> sharp = sequence.painter(1);
        for (int sample = 1; zoom < 1 && sample <= Math.min(count, SHARP_SAMPLES); sample++) {
            histogram.add(sharp.apply((count - 1) * sample / SHARP_SAMPLES));
            output.progress(count, 10 * count);
        }
        return new Palette(histogram.chooseColors(Palette.COLORS));
    }
}
