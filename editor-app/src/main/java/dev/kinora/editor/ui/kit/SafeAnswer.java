package dev.kinora.editor.ui.kit;

import javafx.scene.control.Button;

/** Makes the answer that changes nothing the default, so that a stray key press cannot do harm. */
public final class SafeAnswer {
    private SafeAnswer() {}

    /** Makes Enter, Escape and Space press the button, which must already be in a scene. */
    public static void makeDefault(Button decline) {
        decline.setDefaultButton(true);
        decline.setCancelButton(true);
        decline.requestFocus();
    }
}
