package dev.kinora.editor.ui.assets;

import dev.kinora.editor.assets.AssetObserver;
import dev.kinora.editor.files.FileWatcher;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Preview;
import dev.kinora.editor.work.Background;
import dev.kinora.editor.work.Work;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;

/** Reads art off the UI thread, reports its progress, and reloads files that change on disk. */
final class AssetLoader implements AssetObserver, AutoCloseable {
    /** What is being read. A negative share stands for work whose length is unknown. */
    record Progress(String name, double share) {}

    private final Preview preview;
    private final FileWatcher watcher = new FileWatcher(changed -> Platform.runLater(() -> reload(changed)));
    private final Background lister = Background.oneThread(Platform::runLater);
    private final Background decoder = Background.oneThread(Platform::runLater);
    private final Set<Path> deferred = new HashSet<>();
    private final ObservableMap<Object, Progress> busy = FXCollections.observableMap(new LinkedHashMap<>());
    private final Map<Path, Integer> percents = new ConcurrentHashMap<>();

    /** Shared by all jobs, so that closing cancels them all. */
    private final Work loading = Work.patient();

    AssetLoader(EditorState state) {
        preview = state.preview();
        preview.observeAssets(this);
    }

    /** All that is being read, the oldest first. */
    ObservableMap<Object, Progress> busy() {
        return busy;
    }

    /** Runs work in the background, in the order asked, and hands its result to the UI thread. */
    <T> void run(Supplier<T> job, Consumer<T> done) {
        lister.run(loading, unused -> job.get(), done);
    }

    /** Like {@link #run}, for work that shows as progress under a name. */
    <T> void runNamed(String name, Supplier<T> job, Consumer<T> done) {
        Object key = new Object();
        busy.put(key, new Progress(name, -1));
        lister.start(loading, unused -> job.get(), result -> {
            busy.remove(key);
            result.filter(unused -> !loading.isCancelled()).ifPresent(done);
        });
    }

    @Override
    public void startingAfresh() {
        watcher.watch(Set.of());
    }

    @Override
    public synchronized void reading(Path file) {
        if (!loading.isCancelled()) {
            watcher.add(file);
        }
    }

    private void reload(Set<Path> changed) {
        if (!loading.isCancelled()) {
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
            Function<Work, Path> decode = unused -> {
                decoding.run();
                return file;
            };
            decoder.run(loading, decode, done -> {
                deferred.remove(done);
                preview.picturesChanged();
            });
        }
        return true;
    }

    @Override
    public synchronized void close() {
        loading.cancel();
        watcher.close();
    }
}
