package dev.kinora.editor.ui;

import java.util.Locale;

/** The parts of the window that can be folded away or maximised. */
enum PanelArea {
    NODES,
    /** The Actions and Assets tabs. */
    LIBRARY,
    STAGE,
    /** The Inspector and the tabs beside it. */
    INSPECTOR,
    TIMELINE;

    /** Its name in the layout, the settings, commands and words. */
    String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
