package dev.kinora.editor.assets.image;

import dev.kinora.engine.Vec2;

/** What stands in for a picture that cannot be shown: a crossed box that no one takes for art. */
public final class Placeholder {
    public static final Vec2 SIZE = new Vec2(64, 64);

    private static final int SIDE = 128;
    private static final int LINE = 4;
    private static final int LINE_COLOR = 0xffff4fa3;
    private static final int FILL_COLOR = 0x50ff4fa3;
    public static final Picture PICTURE = new Picture(draw(), SIZE, Vec2.ZERO, SIDE / SIZE.x());

    private Placeholder() {}

    private static Pixels draw() {
        int[] argb = new int[SIDE * SIDE];
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                int fromSide = Math.min(column, SIDE - 1 - column);
                int fromEnd = Math.min(row, SIDE - 1 - row);
                boolean line = Math.min(fromSide, fromEnd) < LINE || Math.abs(fromSide - fromEnd) < LINE - 1;
                argb[row * SIDE + column] = line ? LINE_COLOR : FILL_COLOR;
            }
        }
        return new Pixels(SIDE, SIDE, argb);
    }
}
