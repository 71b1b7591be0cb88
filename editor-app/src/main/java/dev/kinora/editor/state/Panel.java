package dev.kinora.editor.state;

/** The parts of the window that handle a shared key, such as Delete or Ctrl+A, in their own way. */
public enum Panel {
    STAGE,
    TIMELINE,
    NODES
}
