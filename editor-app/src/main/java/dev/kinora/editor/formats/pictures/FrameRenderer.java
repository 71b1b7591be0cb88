package dev.kinora.editor.formats.pictures;

import dev.kinora.editor.work.Background;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * Paints a sequence's pictures a few ahead on other threads, and hands them over in order. Memory holds only those few.
 */
final class FrameRenderer<T> implements AutoCloseable {
    private static final int MOST_THREADS = 8;

    /** A picture, its painter's layer and what a format makes of them. */
    private static final int BYTES_A_PIXEL = 16;

    private final IntFunction<T> maker;
    private final int count;
    private final int ahead;
    private final ExecutorService painters;
    private final Deque<CompletableFuture<T>> coming = new ArrayDeque<>();
    private int started;

    /** Takes what to make of each picture, which is done on the thread that painted it. */
    FrameRenderer(FrameSequence sequence, double zoom, Function<BufferedImage, T> prepare) {
        IntFunction<BufferedImage> painter = sequence.painter(zoom);
        maker = picture -> prepare.apply(painter.apply(picture));
        count = sequence.count();
        long affordable =
                Runtime.getRuntime().maxMemory() / 4 / ((long) BYTES_A_PIXEL * sequence.width() * sequence.height());
        int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
        ahead = (int) Math.max(1, Math.min(affordable, 2L * threads));
        painters = Background.pool(threads);
    }

    T next() {
        while (started < count && coming.size() < ahead) {
            int picture = started++;
            coming.add(CompletableFuture.supplyAsync(() -> maker.apply(picture), painters));
        }
        try {
            return coming.remove().join();
        } catch (CompletionException e) {
            // Callers tell a lack of memory from a fault by its type.
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e;
        }
    }

    @Override
    public void close() {
        coming.forEach(picture -> picture.cancel(false));
        painters.shutdown();
    }
}
