package dev.kinora.editor.state;

/** The menus, left to right. Every command is in one. */
public enum CommandMenu {
    FILE,
    EDIT,
    NODE,
    BLOCK,
    ANIMATION,
    PLAY,
    VIEW,
    HELP
}
