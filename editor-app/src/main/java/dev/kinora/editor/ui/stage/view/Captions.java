package dev.kinora.editor.ui.stage.view;

import dev.kinora.editor.edit.stage.Rounding;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.engine.Vec2;

/** Values as a drag shows them beside the pointer. */
public final class Captions {
    /** This system's name for the key that adds to a selection: Ctrl, or the command sign. */
    public static final String SHORTCUT = CommandControls.keyText("Shortcut+A").replaceAll("\\+?A$", "");

    private Captions() {}

    public static String number(double value) {
        return NumberText.format(Rounding.toStep(value, 0.01));
    }

    public static String pair(Vec2 pair) {
        return number(pair.x()) + ", " + number(pair.y());
    }
}
