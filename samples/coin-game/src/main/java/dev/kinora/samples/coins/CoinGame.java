package dev.kinora.samples.coins;

import dev.kinora.Animator;
import dev.kinora.RunningAnimation;
import dev.kinora.engine.Director;
import dev.kinora.engine.Node;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.Vec2;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The rules: the chest tosses coins onto the beach, and a coin that is clicked flies to the counter. */
final class CoinGame {
    static final int WIDTH = 960;
    static final int HEIGHT = 640;

    private static final int COINS_A_CHEST = 6;
    private static final int MOST_COINS = 30;
    private static final int COIN_VALUE = 10;
    private static final float COIN_REACH = 36;

    final Director director = new Director();
    final Sprite glow;
    final Sprite chest;
    final Sprite counter;

    private final GameArt assets;
    private final Animator animator;
    private final Sprite icon;
    private final Node coins = new Node();

    /** The coins that can be picked up, each with the animation to stop when it is. */
    private final Map<Node, RunningAnimation> loose = new LinkedHashMap<>();

    private final Random random = new Random();
    private boolean isOpen;
    private int score;

    /** The nodes have the names and the starting values of those in the document. */
    CoinGame(GameArt assets) {
        this.assets = assets;
        Node scene = director.getScene();
        add(scene, "sky", "sky", 480, 320).setContentSize(WIDTH, HEIGHT);
        add(scene, "beach", "beach", 480, 320).setContentSize(WIDTH, HEIGHT);
        glow = add(scene, "glow", "glow", 480, 250);
        glow.setContentSize(640, 640);
        glow.setOpacity(90);
        chest = add(scene, "chest", "chest-closed", 480, 102);
        chest.setAnchorPoint(0.5f, 0);
        chest.setScale(0.5f);
        counter = add(scene, "counter", "counter", 838, 580);
        counter.setContentSize(200, 72);
        icon = add(counter, "icon", "coin-1", 26, 36);
        icon.setContentSize(72, 72);
        scene.addChild(coins);

        animator = new Animator(assets.actions, scene).setPictures(assets::frame);
        animator.play("shine");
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
        boolean onChest = Math.abs(x - chest.getPositionX()) < 120 && y > 102 && y < 300;
        if (hit.isEmpty() && onChest && !isOpen && loose.size() < MOST_COINS) {
            isOpen = true;
            animator.play("open").onEvent("opened", node -> tossCoins()).onEnd(() -> isOpen = false);
        }
    }

    private void tossCoins() {
        for (int index = 0; index < COINS_A_CHEST; index++) {
            Sprite coin = add(coins, "coin", "coin-1", 480, 240);
            coin.setScale(0);
            float side = index % 2 == 0 ? 1 : -1;
            Vec2 landing = new Vec2(480 + side * random.nextFloat(160, 370), random.nextFloat(60, 165));

            // One animation serves every coin: bind its target, and pass what only the game knows.
            animator.bind("coin", coin)
                    .play(
                            "toss",
                            Map.of("landing", landing, "height", random.nextFloat(200, 330), "wait", index * 0.07f))
                    .onEvent(
                            "landed",
                            node -> loose.put(node, animator.bind("coin", node).play("rest")));
        }
    }

    private void collect(Node coin) {
        RunningAnimation resting = loose.remove(coin);
        if (resting != null) {
            resting.stop();
        }
        Vec2 hud = icon.convertToWorldSpace(new Vec2(icon.getWidth() / 2, icon.getHeight() / 2));
        animator.bind("coin", coin).play("collect", Map.of("hud", hud)).onEvent("banked", node -> {
            score += COIN_VALUE;
            counter.stopAllActions();
            animator.play("bump");
        });
    }

    private Sprite add(Node parent, String name, String picture, float x, float y) {
        Sprite sprite = new Sprite(assets.frame("../art/coins/" + picture + ".png"));
        sprite.setName(name);
        sprite.setPosition(x, y);
        parent.addChild(sprite);
        return sprite;
    }
}
