package dev.kinora.samples.coins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.engine.Node;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

class CoinGameTest extends ApplicationTest {
    private static final int HEIGHT = 640;

    private GameWindow window;
    private Scene scene;

    @Override
    public void start(Stage stage) {
        window = new GameWindow();
        window.start(stage);
        scene = stage.getScene();
    }

    @Override
    public void stop() {
        window.stop();
    }

    @Test
    void aClickedCoinFliesToTheCounterAndScores() throws TimeoutException {
        CoinGame game = window.game();

        clickStage(480, 180);
        waitUntil(() -> game.looseCoins().size() == 6);
        Node coin = read(() -> game.looseCoins().get(0));
        Color drawn = read(() -> scene.snapshot(null)
                .getPixelReader()
                .getColor((int) coin.getPositionX(), HEIGHT - (int) coin.getPositionY()));
        assertThat(drawn.getHue()).as("gold").isBetween(15.0, 65.0);
        assertThat(read(game::score)).isZero();

        clickStage(read(coin::getPositionX), read(coin::getPositionY));
        // Coins that lie on each other are picked up together.
        waitUntil(() ->
                game.score() > 0 && game.score() == 10 * (6 - game.looseCoins().size()));

        assertThat(read(() -> coin.getParent() == null)).isTrue();
        assertThat(coin.getPositionX()).isCloseTo(764, within(0.1f));
        assertThat(coin.getPositionY()).isCloseTo(580, within(0.1f));
    }

    private void clickStage(float x, float y) {
        clickOn(read(() -> scene.getRoot().localToScreen(x, HEIGHT - y)));
    }

    private static void waitUntil(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> read(condition));
    }

    private static <T> T read(Callable<T> value) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(value));
    }
}
