package dev.kinora.editor.ui.stage.view;

import static dev.kinora.editor.ui.kit.Drawing.faded;

import dev.kinora.editor.edit.stage.Axis;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.ui.stage.view.GuideMark.Kind;
import dev.kinora.engine.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** Collects the marks of guides, in the panel's coordinates. A dark rim keeps each readable over any art, in either theme. */
public record GuideCanvas(List<GuideMark> marks) {
    public static final Color SELECTED = Color.web("#3d9bff");
    public static final Color ACTIVE = Color.web("#ffd54a");
    static final Color RIM = Color.web("#0b0d12", 0.45);

    private static final Color X = Color.web("#ff5d6c");
    private static final Color Y = Color.web("#6fdc5a");

    /** Dashes take time to draw even outside the canvas, so a line that reaches further than this is drawn solid. */
    private static final double LONGEST_DASHED = 20_000;

    public GuideCanvas() {
        this(new ArrayList<>());
    }

    public static Color colorOf(Axis axis) {
        return switch (axis) {
            case X -> X;
            case Y -> Y;
            case BOTH -> SELECTED;
        };
    }

    /** The centre of the pixel that holds a point. A thin horizontal or vertical line through it is sharp. */
    public static Vec2 pixelCentre(Vec2 point) {
        return new Vec2((float) Math.floor(point.x()) + 0.5f, (float) Math.floor(point.y()) + 0.5f);
    }

    public void line(List<Vec2> points, double width, Color color) {
        withRim(Kind.LINE, points, width, color);
    }

    /** A line with no rim, for a colour that shows on light and dark alike. */
    public void plainLine(List<Vec2> points, double width, Color color) {
        marks.add(new GuideMark(Kind.LINE, points, width, color));
    }

    public void hairline(List<Vec2> points, Color color) {
        plainLine(sharp(points), 1, color);
    }

    public void dashes(List<Vec2> points, Color color) {
        boolean near = points.stream().allMatch(point -> PlaneGeometry.length(point) < LONGEST_DASHED);
        hairline(points, RIM);
        marks.add(new GuideMark(near ? Kind.DASHES : Kind.LINE, sharp(points), 1, color));
    }

    public void outline(List<Vec2> corners, Color color) {
        List<Vec2> points = sharp(closed(corners));
        plainLine(points, 3, faded(RIM, 0.25));
        plainLine(points, 1, color);
    }

    private static List<Vec2> sharp(List<Vec2> points) {
        return points.stream().map(GuideCanvas::pixelCentre).toList();
    }

    public static List<Vec2> closed(List<Vec2> corners) {
        return Stream.concat(corners.stream(), Stream.of(corners.get(0))).toList();
    }

    public void fill(List<Vec2> corners, Color color) {
        marks.add(new GuideMark(Kind.POLYGON, corners, 0, color));
    }

    /** A filled polygon with a rim. */
    public void shape(List<Vec2> corners, Color color) {
        plainLine(closed(corners), 2, RIM);
        fill(corners, color);
    }

    public void box(double left, double top, double width, double height, Color color) {
        marks.add(new GuideMark(Kind.BOX, corners(left, top, width, height), 0, color));
    }

    public void disc(Vec2 centre, double radius, Color color) {
        marks.add(new GuideMark(Kind.DISC, around(centre, radius), 0, color));
    }

    public void ring(Vec2 centre, double radius, double width, Color color) {
        withRim(Kind.RING, around(centre, radius), width, color);
    }

    private static List<Vec2> around(Vec2 centre, double radius) {
        return corners(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    }

    private static List<Vec2> corners(double left, double top, double width, double height) {
        return List.of(new Vec2((float) left, (float) top), new Vec2((float) (left + width), (float) (top + height)));
    }

    public void roundKnob(Vec2 centre, double radius, Color border, Color fill) {
        disc(centre, radius + 1, RIM);
        disc(centre, radius, border);
        disc(centre, radius - 1.5, fill);
    }

    /** A square whose side is {@code 2 * radius + 1} pixels. */
    public void squareKnob(Vec2 centre, int radius, Color border, Color fill) {
        square(centre, radius + 1, RIM);
        square(centre, radius, border);
        square(centre, radius - 1, fill);
    }

    private void square(Vec2 centre, int radius, Color color) {
        box(Math.floor(centre.x()) - radius, Math.floor(centre.y()) - radius, 2 * radius + 1, 2 * radius + 1, color);
    }

    public void cross(Vec2 centre, float radius, Color color) {
        Vec2 at = pixelCentre(centre);
        Vec2 across = new Vec2(radius, 0);
        Vec2 down = new Vec2(0, radius);
        Vec2 gap = new Vec2(Float.NaN, Float.NaN);
        line(List.of(at.minus(across), at.plus(across), gap, at.minus(down), at.plus(down)), 1, color);
    }

    private void withRim(Kind kind, List<Vec2> points, double width, Color color) {
        marks.add(new GuideMark(kind, points, width + 1.5, faded(RIM, color.getOpacity())));
        marks.add(new GuideMark(kind, points, width, color));
    }
}
