package dev.kinora.editor.ui.assets;

import dev.kinora.editor.assets.AssetObserver;
import dev.kinora.editor.files.FileWatcher;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Preview;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;

/** Reads art away from the UI thread, says how far it is, and has files read again when they change on disk. */
final class AssetLoader implements AssetObserver, AutoCloseable {
    /** What is being read. A negative share stands for work whose length is unknown. */
    record Progress(String name, double share) {}

    private final Preview preview;
    private final FileWatcher watcher = new FileWatcher(changed -> Platform.runLater(() -> reload(changed)));
    private final ExecutorService lister = worker("kinora-assets");
    private final ExecutorService decoder = worker("kinora-decoder");
    private final Set<Path> deferred = new HashSet<>();
    private final ObservableMap<Object, Progress> busy = FXCollections.observableMap(new LinkedHashMap<>());
    private final Map<Path, Integer> percents = new ConcurrentHashMap<>();
    private volatile boolean closed;

    AssetLoader(EditorState state) {
        preview = state.preview();
        preview.observeAssets(this);
    }

    /** A thread that exists only while it has work. */
    private static ExecutorService worker(String name) {
        ThreadFactory daemons = work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
        return new ThreadPoolExecutor(
                0,
                1,
                1,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                daemons,
                new ThreadPoolExecutor.DiscardPolicy());
    }

    /** All that is being read, the oldest first. */
    ObservableMap<Object, Progress> busy() {
        return busy;
    }

    /** Runs work in the background, in the order asked, and hands its result to the UI thread. */
    <T> void run(Supplier<T> work, Consumer<T> done) {
        run(lister, work, done);
    }

    /** Like {@link #run}, for work that shows as progress under a name. */
    <T> void runNamed(String name, Supplier<T> work, Consumer<T> done) {
        Object job = new Object();
        busy.put(job, new Progress(name, -1));
        run(
                () -> {
                    try {
                        return work.get();
                    } finally {
                        Platform.runLater(() -> busy.remove(job));
                    }
                },
                done);
    }

    private <T> void run(Executor thread, Supplier<T> work, Consumer<T> done) {
        thread.execute(() -> {
            T result = work.get();
            Platform.runLater(() -> {
                if (!closed) {
                    done.accept(result);
                }
            });
        });
    }

    @Override
    public void startingAfresh() {
        watcher.watch(Set.of());
    }

    @Override
    public synchronized void reading(Path file) {
        if (!closed) {
            watcher.add(file);
        }
    }

    private void reload(Set<Path> changed) {
        if (!closed) {
            preview.assets().invalidate(changed::contains);
            preview.picturesChanged();
        }
    }

    @Override
    public void decoding(Path file, double share) {
        Integer percent = (int) (share * 100);
        if (share >= 1) {
            percents.remove(file);
            Platform.runLater(() -> busy.remove(file));
        } else if (!percent.equals(percents.put(file, percent))) {
            Platform.runLater(() -> busy.put(file, new Progress(String.valueOf(file.getFileName()), share)));
        }
    }

    @Override
    public boolean defer(Path file, Runnable decoding) {
        if (!Platform.isFxApplicationThread()) {
            return false;
        }
        if (deferred.add(file)) {
            run(
                    decoder,
                    () -> {
                        decoding.run();
                        return file;
                    },
                    done -> {
                        deferred.remove(done);
                        preview.picturesChanged();
                    });
        }
        return true;
    }

    @Override
    public synchronized void close() {
        closed = true;
        lister.shutdownNow();
        decoder.shutdownNow();
        watcher.close();
    }
}
