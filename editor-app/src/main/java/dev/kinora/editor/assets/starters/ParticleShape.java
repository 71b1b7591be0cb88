package dev.kinora.editor.assets.starters;

import java.awt.image.BufferedImage;

/** White textures, which an effect's colours tint. */
public enum ParticleShape {
    GLOW,
    DISC,
    TWINKLE,
    STAR,
    PAPER,
    PUFF,
    STREAK,
    FLAKE;

    private static final int SIDE = 64;
    /** The width over which a hard edge fades, so that it has no steps. */
    private static final double EDGE = 3.0 / SIDE;

    public BufferedImage draw() {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                double alpha = alphaAt((2 * column + 1.0) / SIDE - 1, 1 - (2 * row + 1.0) / SIDE);
                image.setRGB(column, row, (int) Math.round(clamped(alpha) * 255) << 24 | 0xffffff);
            }
        }
        return image;
    }

    /** Both coordinates run from -1 to 1, and y points up. */
    private double alphaAt(double x, double y) {
        double radius = Math.hypot(x, y);
        double angle = Math.atan2(x, y);
        return switch (this) {
            case GLOW -> soft(radius);
            case DISC -> (0.92 - radius) / EDGE;
            case TWINKLE -> ray(x, y) + ray(y, x) + 0.9 * soft(radius / 0.3) + 0.3 * soft(radius / 0.75);
            case STAR -> insideStar(radius, fromNearestArm(angle, 5)) / EDGE;
            case PAPER -> Math.min(0.85 - Math.abs(x), 0.42 - Math.abs(y - 0.1 * Math.sin(3 * x))) / EDGE;
            case PUFF ->
                soft(radius / (0.88 + 0.07 * Math.sin(3 * angle) + 0.05 * Math.sin(5 * angle + 1)))
                        * (0.85 + 0.15 * Math.sin(7 * x + 2 * Math.sin(5 * y)));
            case STREAK -> 1.4 * soft(Math.hypot(x, y / (0.13 + 0.07 * x)));
            case FLAKE -> flake(radius, fromNearestArm(angle, 6));
        };
    }

    private static double clamped(double share) {
        return Math.max(0, Math.min(1, share));
    }

    /** 1 in the middle, and 0 from a distance of 1. */
    private static double soft(double distance) {
        double near = clamped(1 - distance);
        return near * near * (3 - 2 * near);
    }

    private static double ray(double along, double across) {
        double left = clamped(1 - Math.abs(along));
        return soft(Math.abs(across) / (0.03 + 0.16 * left * left)) * Math.sqrt(left);
    }

    private static double fromNearestArm(double angle, int arms) {
        return Math.abs(Math.IEEEremainder(angle, 2 * Math.PI / arms));
    }

    /** The distance inside the straight edge that runs back from a tip. */
    private static double insideStar(double radius, double angle) {
        double halfTip = Math.toRadians(27);
        return (0.98 - radius * Math.cos(angle)) * Math.sin(halfTip) - radius * Math.sin(angle) * Math.cos(halfTip);
    }

    private static double flake(double radius, double angle) {
        double along = radius * Math.cos(angle);
        double across = radius * Math.sin(angle);
        double arm = Math.min(0.08 - across, 0.92 - along);
        double twig = Math.min(0.09 - Math.abs(along - 0.48 - across), 0.26 - across);
        return Math.max(Math.max(arm, twig) / EDGE, 0.6 * soft(radius));
    }
}
