package dev.kinora;

import dev.kinora.engine.Director;
import dev.kinora.engine.Timer;
import dev.kinora.internal.json.JsonText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reloads a file when it changes, until it is closed. Get one from {@link Animator#watch} or {@code DocumentScene.watch}.
 *
 * <p>It has no thread: four times a second, at the start of a director's tick, it reads the file. It compares the bytes,
 * since two saves can share a size and a time. A file that is broken or missing changes nothing, and is logged once.
 */
public final class FileWatch implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(FileWatch.class.getName());
    private static final double SECONDS_BETWEEN_LOOKS = 0.25;

    /** Puts a file's new content to use. */
    @FunctionalInterface
    public interface Reloader {
        /** Returns whether the content meant anything new. If it throws, it must have changed nothing. */
        boolean reload(InputStream content) throws IOException;
    }

    private final Path file;
    private final Reloader reloader;
    private final Runnable onReload;
    private final Timer timer;
    private byte @Nullable [] seen;
    private String lastComplaint = "";
    private long lastLook = System.nanoTime();
    private double secondsTicked;

    /** Starts to watch. {@code onReload} is called after each reloading that changed something. */
    public FileWatch(Path file, Director director, Reloader reloader, Runnable onReload) {
        this.file = Objects.requireNonNull(file, "file");
        this.reloader = Objects.requireNonNull(reloader, "reloader");
        this.onReload = Objects.requireNonNull(onReload, "onReload");
        timer = director.addBeforeUpdateListener(this::tick);
    }

    /** A game's ticks may run faster or slower than the clock, and either will do. */
    private void tick(float dt) {
        secondsTicked += dt;
        if (Math.max(secondsTicked, (System.nanoTime() - lastLook) / 1e9) >= SECONDS_BETWEEN_LOOKS) {
            secondsTicked = 0;
            lastLook = System.nanoTime();
            if (reloadIfChanged()) {
                tellGame();
            }
        }
    }

    private boolean reloadIfChanged() {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] content = JsonText.readBytes(in);
            if (Arrays.equals(content, seen)) {
                return false;
            }
            seen = content;
            boolean changed = reloader.reload(new ByteArrayInputStream(content));
            lastComplaint = "";
            return changed;
        } catch (NoSuchFileException e) {
            seen = null;
            complain("there is no such file");
        } catch (IOException | RuntimeException e) {
            complain(e instanceof ActionFileException ? String.valueOf(e.getMessage()) : e.toString());
        }
        return false;
    }

    /** A save may rename what the game then plays, which is no reason to end the game. */
    private void tellGame() {
        try {
            onReload.run();
        } catch (RuntimeException e) {
            LOG.log(System.Logger.Level.WARNING, file + " was reloaded, but the game's callback failed", e);
        }
    }

    private void complain(String cause) {
        if (!cause.equals(lastComplaint)) {
            lastComplaint = cause;
            LOG.log(System.Logger.Level.WARNING, "cannot reload " + file + ", so the game keeps what it has: " + cause);
        }
    }

    /** Stops watching. */
    @Override
    public void close() {
        timer.unschedule();
    }
}
