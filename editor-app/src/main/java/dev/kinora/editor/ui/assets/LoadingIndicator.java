package dev.kinora.editor.ui.assets;

import dev.kinora.internal.text.Texts;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.InvalidationListener;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

/** Names the art that is being read, beside a progress bar. It appears only after a short delay. */
final class LoadingIndicator extends HBox {
    private static final Texts TEXT = Texts.of(LoadingIndicator.class);
    private static final Duration SHOW_DELAY = Duration.millis(120);

    private final Label name = new Label();
    private final ProgressBar bar = new ProgressBar(0);
    private final PauseTransition wait = new PauseTransition(SHOW_DELAY);

    LoadingIndicator(AssetLoader loader) {
        setId("assets-loading");
        setMinWidth(USE_PREF_SIZE);
        setVisible(false);
        managedProperty().bind(visibleProperty());
        getChildren().addAll(name, bar);
        wait.setOnFinished(event -> setVisible(true));
        loader.busy()
                .addListener((InvalidationListener) change -> show(loader.busy().values()));
    }

    private void show(Collection<AssetLoader.Progress> busy) {
        Optional<AssetLoader.Progress> furthest =
                busy.stream().max(Comparator.comparingDouble(AssetLoader.Progress::share));
        // An indeterminate bar keeps animating even while it is hidden.
        bar.setProgress(furthest.map(AssetLoader.Progress::share).orElse(0.0));
        furthest.ifPresent(progress -> name.setText(TEXT.get("loading", progress.name())));
        if (furthest.isEmpty()) {
            wait.stop();
            setVisible(false);
        } else if (!isVisible()) {
            wait.play();
        }
    }
}
