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

    private static final float USUAL_FPS = 30;

    /** Browsers show a picture with a shorter delay, in hundredths of a second, for a tenth of a second instead. */
    private static final int LEAST_DELAY = 2;

    private static final int MOST_FPS = 100 / LEAST_DELAY;

    /** About how many pixels are looked at to choose the palette. */
    private static final double SURVEYED_PIXELS = 4e6;

    private static final double LEAST_SURVEY_ZOOM = 0.125;
    private static final int SHARP_SAMPLES = 3;

    public GifFormat() {
        super("gif", ".gif", HOLD, FrameSequence.TRANSPARENT);
    }

    @Override
    public FrameSequence film(ExportRequest request) {
        return new FrameSequence(
                request, Math.min(MOST_FPS, fpsOf(request, USUAL_FPS)), request.get(FrameSequence.TRANSPARENT));
    }

    @Override
    public List<Message> notes(ExportRequest request) {
        List<Message> notes = new ArrayList<>(film(request).notes());
        if (fpsOf(request, USUAL_FPS) > MOST_FPS) {
            notes.add(Exports.TEXT.remark("gif-rate", MOST_FPS));
        }
        if (request.get(FrameSequence.TRANSPARENT)) {
            notes.add(Exports.TEXT.warning("gif-hard-edges"));
        }
        return notes;
    }

    @Override
    public boolean recognises(Path file) throws IOException {
        String head = FileContents.head(file);
        return head.startsWith("GIF") && head.contains(FileContents.SIGNATURE);
    }

    @Override
    public void write(ExportRequest request, ExportOutput output) throws BadFileException, IOException {
        FrameSequence film = film(request);
        output.file(request.file(), out -> {
            Palette palette = survey(film, output);
            // A hold rests on the last picture, so then it is shown whatever it looks like.
            int count = request.has(HOLD) ? film.count() : LoopSeam.picturesBefore(film);
            double seconds = count < film.count() ? film.secondsUntil(count) : film.seconds() + request.get(HOLD);
            int end = Math.max(startOf(film, count - 1) + LEAST_DELAY, (int) Math.round(100 * seconds));
            try (GifFile file = new GifFile(out, film.width(), film.height(), palette);
                    FrameRenderer<byte[]> reel = new FrameRenderer<>(film, 1, palette::indicesOf)) {
                GifChanges changes = new GifChanges(file, film.width(), film.height());
                for (int picture = 0; picture < count; picture++) {
                    int next = picture + 1 < count ? startOf(film, picture + 1) : end;
                    changes.show(reel.next(), next - startOf(film, picture));
                    output.progress(count + 9 * (picture + 1), 10 * count);
                }
                changes.finish(film.isTransparent());
            }
        });
    }

    /** In hundredths of a second. Rounding the starts, not the delays, keeps errors from adding up. */
    private static int startOf(FrameSequence film, int picture) {
        return (int) Math.round(100.0 * picture / film.fps());
    }

    /** Looks at every picture in small, so that no flash is missed, and at a few in full, for their fine lines. */
    private static Palette survey(FrameSequence film, ExportOutput output) {
        int count = film.count();
        double zoom = Math.sqrt(SURVEYED_PIXELS / count / film.width() / film.height());
        ColorHistogram census = new ColorHistogram();
        try (FrameRenderer<BufferedImage> reel =
                new FrameRenderer<>(film, Math.max(LEAST_SURVEY_ZOOM, Math.min(1, zoom)), Function.identity())) {
            for (int picture = 0; picture < count; picture++) {
                census.add(reel.next());
                output.progress(picture, 10 * count);
            }
        }
        IntFunction<BufferedImage> sharp = film.painter(1);
        for (int sample = 1; zoom < 1 && sample <= Math.min(count, SHARP_SAMPLES); sample++) {
            census.add(sharp.apply((count - 1) * sample / SHARP_SAMPLES));
            output.progress(count, 10 * count);
        }
        return new Palette(census.chooseColors(Palette.COLORS));
    }
}
