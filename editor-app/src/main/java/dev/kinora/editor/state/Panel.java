package dev.kinora.editor.state;

/** The parts of the window that give a shared key, such as Delete or Ctrl+A, a meaning of their own. */
public enum Panel {
    STAGE,
    TIMELINE,
    NODES
}
