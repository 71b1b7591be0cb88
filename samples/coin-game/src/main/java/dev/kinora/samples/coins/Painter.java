package dev.kinora.samples.coins;

import dev.kinora.engine.Node;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.Vec2;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.effect.BlendMode;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/** Draws the game. The library only moves nodes, so this reads them once a frame. */
final class Painter {
    private static final Font SCORE_FONT = Font.font(null, FontWeight.BOLD, 32);
    private static final Font HINT_FONT = Font.font(null, FontWeight.BOLD, 22);
    private static final Color OUTLINE = Color.web("#1a1040");

    private final CoinGame game;
    private final GameArt assets;
    private final GraphicsContext graphics;

    Painter(CoinGame game, GameArt assets, GraphicsContext graphics) {
        this.game = game;
        this.assets = assets;
        this.graphics = graphics;
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.setLineWidth(5);
        graphics.setStroke(OUTLINE);
        graphics.setFill(Color.web("#fff4dc"));
    }

    void paint() {
        graphics.clearRect(0, 0, CoinGame.WIDTH, CoinGame.HEIGHT);
        paint(game.director.getScene());
        graphics.save();
        enter(game.counter);
        write(String.valueOf(game.score()), SCORE_FONT, 126, 36);
        graphics.restore();
        String hint = game.looseCoins().isEmpty() ? "Click the chest" : "Click the coins";
        write(hint, HINT_FONT, CoinGame.WIDTH / 2.0, CoinGame.HEIGHT - 48);
    }

    private void paint(Node node) {
        if (!node.isVisible()) {
            return;
        }
        if (node instanceof Sprite sprite) {
            graphics.save();
            enter(sprite);
            graphics.setGlobalAlpha(sprite.getDisplayedOpacity() / 255.0);
            graphics.setGlobalBlendMode(sprite.equals(game.glow) ? BlendMode.ADD : BlendMode.SRC_OVER);
            graphics.drawImage(
                    assets.image(sprite.getSpriteFrame().getName()), 0, 0, sprite.getWidth(), sprite.getHeight());
            graphics.restore();
        }
        node.getChildrenInDrawOrder().forEach(this::paint);
    }

    /** Moves the canvas's origin to the top left of a node's box. The stage's y points up, and the canvas's down. */
    private void enter(Node node) {
        Vec2 corner = node.convertToWorldSpace(new Vec2(0, node.getHeight()));
        Vec2 right = node.convertToWorldSpace(new Vec2(1, node.getHeight())).minus(corner);
        Vec2 down = node.convertToWorldSpace(new Vec2(0, node.getHeight() - 1)).minus(corner);
        graphics.setTransform(right.x(), -right.y(), down.x(), -down.y(), corner.x(), CoinGame.HEIGHT - corner.y());
    }

    private void write(String text, Font font, double x, double y) {
        graphics.setFont(font);
        graphics.strokeText(text, x, y);
        graphics.fillText(text, x, y);
    }
}
