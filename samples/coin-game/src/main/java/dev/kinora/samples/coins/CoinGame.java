package dev.kinora.samples.coins;

import dev.kinora.Animator;
import dev.kinora.RunningAnimation;
import dev.kinora.engine.Director;
import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;
import dev.kinora.scene.DocumentScene;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javafx.scene.image.Image;

/** The rules: the chest tosses coins onto the beach, and a coin that is clicked flies to the counter. */
final class CoinGame {
    private static final int COINS_A_CHEST = 6;
    private static final int MOST_COINS = 30;
    private static final int COIN_VALUE = 10;
    private static final float COIN_REACH = 36;

    final Director director = new Director();
    final DocumentScene<Image> scene;

    private final Animator animator;

    /** The coins that can be picked up, each with the animation to stop when it is. */
    private final Map<Node, RunningAnimation> loose = new LinkedHashMap<>();

    private final Random random = new Random();
    private RunningAnimation shine;
    private boolean isOpen;
    private int score;

    CoinGame(GameArt art) {
        scene = new DocumentScene<>(art.file, art);
        director.getScene().addChild(scene.getRoot());
        // The document's coin is only the pattern for those that the chest tosses.
        scene.getNode("coin").removeFromParent();
        animator = scene.getAnimator();
        shine = animator.play("shine");
    }

    /** All other animations are short, and come from the saved document when they next play. */
    void restartShine() {
        shine.stop();
        shine = animator.play("shine");
    }

    int score() {
        return score;
    }

    List<Node> looseCoins() {
        return List.copyOf(loose.keySet());
    }

    /** A click on the stage, whose y points up. */
    void click(float x, float y) {
        List<Node> hit = looseCoins().stream()
                .filter(coin -> Math.hypot(coin.getPositionX() - x, coin.getPositionY() - y) < COIN_REACH)
                .toList();
        hit.forEach(this::collect);
        if (hit.isEmpty()
                && scene.isHit(scene.getNode("chest"), new Vec2(x, y))
                && !isOpen
                && loose.size() < MOST_COINS) {
            isOpen = true;
            animator.play("open").onEvent("opened", node -> tossCoins()).onEnd(() -> isOpen = false);
        }
    }

    private void tossCoins() {
        for (int index = 0; index < COINS_A_CHEST; index++) {
            Node coin = scene.createCopy("coin");
            scene.getRoot().addChild(coin);
            float side = index % 2 == 0 ? 1 : -1;
            Vec2 landing = new Vec2(coin.getPositionX() + side * random.nextFloat(160, 370), random.nextFloat(60, 165));

            // One animation serves every coin: bind its target, and pass what only the game knows.
            animator.bind("coin", coin)
                    .play(
                            "toss",
                            Map.of("landing", landing, "height", random.nextFloat(200, 330), "wait", index * 0.07f))
                    .onEvent("landed", this::letRest);
        }
    }

    private void letRest(Node coin) {
        loose.put(coin, animator.bind("coin", coin).play("rest"));
        showHint();
    }

    private void showHint() {
        scene.setText(scene.getNode("hint"), loose.isEmpty() ? "Click the chest" : "Click the coins");
    }

    private void collect(Node coin) {
        RunningAnimation resting = loose.remove(coin);
        if (resting != null) {
            resting.stop();
        }
        showHint();
        Node icon = scene.getNode("icon");
        Vec2 hud = icon.convertToWorldSpace(new Vec2(icon.getWidth() / 2, icon.getHeight() / 2));
        animator.bind("coin", coin).play("collect", Map.of("hud", hud)).onEvent("banked", node -> {
            score += COIN_VALUE;
            scene.setText(scene.getNode("score"), String.valueOf(score));
            scene.getNode("counter").stopAllActions();
            animator.play("bump");
        });
    }
}
