package dev.kinora.samples.coins;

import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.stage.Stage;

/** The window, and the loop that ticks the game and draws it. */
public final class GameWindow extends Application {
    /** After a stall the game goes on from where it was, instead of leaping ahead. */
    private static final float LONGEST_TICK = 0.25f;

    private final GameArt art = new GameArt();
    private final Vec2 size = art.file.getStageSize();
    private final Canvas canvas = new Canvas(size.x(), size.y());
    private final CoinGame game = new CoinGame(art);
    private final Painter painter = new Painter(canvas.getGraphicsContext2D());
    private final AnimationTimer loop = new AnimationTimer() {
        private long previous;

        @Override
        public void handle(long now) {
            game.director.tick(previous == 0 ? 0 : Math.min((now - previous) / 1e9f, LONGEST_TICK));
            previous = now;
            canvas.getGraphicsContext2D().clearRect(0, 0, size.x(), size.y());
            // The stage's y points up, and the canvas's down.
            game.scene.paint(painter, Matrix.yDown(size.y(), 1));
        }
    };

    @Override
    public void start(Stage stage) {
        canvas.setOnMousePressed(press -> game.click((float) press.getX(), size.y() - (float) press.getY()));
        stage.setScene(new Scene(new Group(canvas)));
        stage.setTitle("Coins");
        stage.setResizable(false);
        stage.show();
        // Some window managers open a window at a size of their own.
        Platform.runLater(stage::sizeToScene);
        // Run from its sources, the game follows its document.
        Path source = Path.of(GameArt.DOCUMENT);
        if (Files.exists(source)) {
            game.scene.watch(source, game.director, game::restartShine);
        }
        loop.start();
    }

    @Override
    public void stop() {
        loop.stop();
    }

    CoinGame game() {
        return game;
    }
}
