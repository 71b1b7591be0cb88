package dev.kinora.editor.edit.timeline.layout;

/** A rectangle of the timeline, in pixels from its top left corner. */
public record Box(double x, double y, double width, double height) {
    /** The rectangle with two opposite corners. */
    public static Box between(double x0, double y0, double x1, double y1) {
        return new Box(Math.min(x0, x1), Math.min(y0, y1), Math.abs(x1 - x0), Math.abs(y1 - y0));
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public double centreX() {
        return x + width / 2;
    }

    public double centreY() {
        return y + height / 2;
    }

    public boolean contains(double pointX, double pointY) {
        return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
    }

    /** This box with another horizontal extent. */
    public Box withSpan(double left, double newWidth) {
        return new Box(left, y, newWidth, height);
    }

    public Box moved(double right, double down) {
        return new Box(x + right, y + down, width, height);
    }

    /** The smallest box that holds both. */
    public Box union(Box other) {
        return between(
                Math.min(x, other.x),
                Math.min(y, other.y),
                Math.max(right(), other.right()),
                Math.max(bottom(), other.bottom()));
    }

    public Box inset(double margin) {
        return new Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
    }
}
