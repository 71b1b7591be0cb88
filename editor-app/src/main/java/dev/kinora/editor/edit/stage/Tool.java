package dev.kinora.editor.edit.stage;

/** Which handles the selection has. */
public enum Tool {
    MOVE,
    ROTATE,
    SCALE,
    ANCHOR
}
