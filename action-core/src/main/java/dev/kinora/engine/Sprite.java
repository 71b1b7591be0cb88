package dev.kinora.engine;

/** A node that shows a picture, anchored at its centre. Frame animations and flips need one. */
public class Sprite extends Node {
    private SpriteFrame frame;
    private boolean flippedX;
    private boolean flippedY;

    /** Creates a sprite of the frame's size. */
    public Sprite(SpriteFrame frame) {
        super(frame);
        this.frame = frame;
    }

    /** Returns the picture now shown. */
    public final SpriteFrame getSpriteFrame() {
        return frame;
    }

    /** Shows another picture and takes on its size. Flips and anchor stay. */
    public void setSpriteFrame(SpriteFrame frame) {
        this.frame = frame;
        setContentSize(frame.getWidth(), frame.getHeight());
    }

    /** Returns whether the picture is mirrored left to right. */
    public final boolean isFlippedX() {
        return flippedX;
    }

    /** Mirrors the picture left to right within its box. No coordinate changes. */
    public void setFlippedX(boolean flipped) {
        flippedX = flipped;
    }

    /** Returns whether the picture is mirrored top to bottom. */
    public final boolean isFlippedY() {
        return flippedY;
    }

    /** Mirrors the picture top to bottom within its box. No coordinate changes. */
    public void setFlippedY(boolean flipped) {
        flippedY = flipped;
    }
}
