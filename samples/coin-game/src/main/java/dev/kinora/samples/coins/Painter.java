package dev.kinora.samples.coins;

import dev.kinora.draw.DrawItem;
import dev.kinora.draw.Surface;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.effect.BlendMode;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/** Draws the scene's draw list on a canvas, and the game's own text over it. A canvas cannot tint pictures. */
final class Painter implements Surface<Image> {
    private static final Font SCORE_FONT = Font.font(null, FontWeight.BOLD, 32);
    private static final Font HINT_FONT = Font.font(null, FontWeight.BOLD, 22);
    private static final Color OUTLINE = Color.web("#1a1040");

    private final CoinGame game;
    private final GraphicsContext graphics;

    Painter(CoinGame game, GraphicsContext graphics) {
        this.game = game;
        this.graphics = graphics;
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.setLineWidth(5);
        graphics.setStroke(OUTLINE);
        graphics.setFill(Color.web("#fff4dc"));
    }

    void paint() {
        double width = graphics.getCanvas().getWidth();
        double height = graphics.getCanvas().getHeight();
        // The stage's y points up, and the canvas's down.
        Matrix view = Matrix.yDown(height, 1);
        graphics.clearRect(0, 0, width, height);
        game.scene.paint(this, view);

        graphics.save();
        transform(view.times(game.counter.getNodeToWorldTransform()).times(Matrix.yDown(game.counter.getHeight(), 1)));
        write(String.valueOf(game.score()), SCORE_FONT, 126, 36);
        graphics.restore();
        write(game.looseCoins().isEmpty() ? "Click the chest" : "Click the coins", HINT_FONT, width / 2, height - 48);
    }

    @Override
    public void draw(DrawItem<Image> item) {
        graphics.save();
        transform(item.matrix());
        graphics.setGlobalAlpha(item.alpha());
        graphics.setGlobalBlendMode(item.blend().isAdditive() ? BlendMode.ADD : BlendMode.SRC_OVER);
        graphics.setFill(
                Color.rgb(item.color().red(), item.color().green(), item.color().blue()));
        if (item.picture() != null) {
            graphics.drawImage(item.picture(), 0, 0, 1, 1);
        } else if (item.round()) {
            graphics.fillOval(0, 0, 1, 1);
        } else {
            graphics.fillRect(0, 0, 1, 1);
        }
        graphics.restore();
    }

    @Override
    public void clip(List<Vec2> polygon) {
        graphics.save();
        graphics.beginPath();
        graphics.moveTo(polygon.get(0).x(), polygon.get(0).y());
        polygon.forEach(corner -> graphics.lineTo(corner.x(), corner.y()));
        graphics.closePath();
        graphics.clip();
    }

    @Override
    public void unclip() {
        graphics.restore();
    }

    private void transform(Matrix matrix) {
        graphics.setTransform(matrix.a(), matrix.b(), matrix.c(), matrix.d(), matrix.tx(), matrix.ty());
    }

    private void write(String text, Font font, double x, double y) {
        graphics.setFont(font);
        graphics.strokeText(text, x, y);
        graphics.fillText(text, x, y);
    }
}
