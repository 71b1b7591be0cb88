package dev.kinora.editor.ui.timeline;

import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Row;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.edit.timeline.layout.Spot.Part;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.ui.UiThread;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import org.testfx.api.FxRobot;

/** Tells tests where on the screen the timeline draws things. Each must be in view. Ids are those of {@code Timeline}. */
public final class TimelineRobot {
    private final TimelinePanel panel;

    public TimelineRobot(FxRobot robot) {
        panel = robot.lookup("#timeline").queryAs(TimelinePanel.class);
    }

    public Point2D ruler(double seconds) {
        return onScreen(layout -> new Point2D(layout.axis().x(seconds), Layout.RULER_HEIGHT - 8));
    }

    /** The top of the ruler, where the loop range is dragged. */
    public Point2D loopStrip(double seconds) {
        return onScreen(layout -> new Point2D(layout.axis().x(seconds), Layout.LOOP_STRIP_HEIGHT / 2));
    }

    public Point2D rest() {
        return onScreen(layout -> new Point2D((TimeAxis.HEADER_WIDTH + TimeAxis.LEFT) / 2, Layout.RULER_HEIGHT - 8));
    }

    /** The middle of a block, a group or a marker. */
    public Point2D block(long id) {
        return middle(spot -> (spot.part() == Part.BLOCK || spot.part() == Part.MARKER) && shows(spot, id));
    }

    public Point2D startEdge(long id) {
        return edge(Part.START_EDGE, id);
    }

    public Point2D endEdge(long id) {
        return edge(Part.END_EDGE, id);
    }

    /** The warning badge of an item or a track. */
    public Point2D badge(long id) {
        return part(Part.BADGE, id);
    }

    /** The ∞ button of a block or a track. */
    public Point2D forever(long id) {
        return part(Part.FOREVER, id);
    }

    /** Any part of an item, a track or a wrapper. */
    public Point2D part(Part part, long id) {
        return middle(spot -> spot.part() == part && shows(spot, id));
    }

    /** Any part of a node's own row, such as its header, its fold arrow or its bar. */
    public Point2D part(Part part, String node) {
        return middle(spot -> spot.part() == part
                && spot.row().kind() == Row.Kind.NODE
                && spot.row().node().equals(node));
    }

    /** A time in a node's own row, or in one so many below it. */
    public Point2D lane(String node, int below, double seconds) {
        return onScreen(layout -> new Point2D(
                layout.axis().x(seconds),
                layout.rowBox(layout.rows().indexOf(node) + below).centreY()));
    }

    /** Where to release a drag from a point so that it moves by so many seconds. */
    public Point2D later(Point2D point, double seconds) {
        return point.add(ruler(seconds).getX() - ruler(0).getX(), 0);
    }

    /** The time at a point of the screen. */
    public double timeAt(Point2D point) {
        return (point.getX() - ruler(0).getX()) / (ruler(1).getX() - ruler(0).getX());
    }

    private static boolean shows(Spot spot, long id) {
        return spot.id() == id || spot.items().stream().anyMatch(item -> item.id() == id);
    }

    /** Low on the edge, where no marker covers it. */
    private Point2D edge(Part part, long id) {
        return part(part, id).add(0, 7);
    }

    private Point2D middle(Predicate<Spot> wanted) {
        return onScreen(layout -> {
            Box box = layout.visibleSpots()
                    .filter(spot -> !spot.ghost() && wanted.test(spot))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("the timeline does not show that"))
                    .box();
            double left = box.right() > TimeAxis.LEFT ? Math.max(box.x(), TimeAxis.LEFT) : box.x();
            return new Point2D((left + Math.min(box.right(), layout.width())) / 2, box.centreY());
        });
    }

    private Point2D onScreen(Function<Layout, Point2D> place) {
        return UiThread.call(() -> panel.localToScreen(place.apply(panel.view().layout())));
    }
}
