package dev.kinora.engine;

/** Carries a point out of a node's own coordinates. It works in doubles, so that a deep tree adds no error. */
final class NodeSpace {
    private static final double RADIANS_PER_DEGREE = 0.01745329252;

    private double x;
    private double y;

    NodeSpace(Vec2 point) {
        x = point.x();
        y = point.y();
    }

    /** Takes the point from the coordinates of {@code node} to those of its parent. */
    void leave(Node node) {
        double localX = x - (double) node.getAnchorX() * node.getWidth();
        double localY = y - (double) node.getAnchorY() * node.getHeight();
        double scaledX = (localX + Math.tan(node.getSkewX() * RADIANS_PER_DEGREE) * localY) * node.getScaleX();
        double scaledY = (localY + Math.tan(node.getSkewY() * RADIANS_PER_DEGREE) * localX) * node.getScaleY();
        double angleX = node.getRotationX() * RADIANS_PER_DEGREE;
        double angleY = node.getRotationY() * RADIANS_PER_DEGREE;
        x = scaledX * Math.cos(angleY) + scaledY * Math.sin(angleX) + node.getPositionX();
        y = -scaledX * Math.sin(angleY) + scaledY * Math.cos(angleX) + node.getPositionY();
    }

    Vec2 point() {
        return new Vec2((float) x, (float) y);
    }
}
