package dev.kinora.editor.ui.kit;

import javafx.scene.control.Button;

/** The answer to a question that changes nothing. A key that was meant for something else can press no other. */
public final class SafeAnswer {
    private SafeAnswer() {}

    /** Gives the button Enter, Escape and the focus, which brings Space. It must be in its scene. */
    public static void give(Button decline) {
        decline.setDefaultButton(true);
        decline.setCancelButton(true);
        decline.requestFocus();
    }
}
