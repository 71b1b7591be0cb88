package dev.kinora.editor.ui.timeline.view;

import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Instances;

/** Tells an instance apart from the others of its motion. */
public final class InstanceText {
    private InstanceText() {}

    /** What follows an instance's name: its time scale and the arguments that it gives. Any other action has nothing. */
    public static String details(ActionSpec action) {
        if (!action.is(Catalog.MOTION)) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        int percent = Math.round(action.get(Fields.TIME_SCALE) * 100);
        if (percent != 100) {
            text.append(" · ").append(percent).append('%');
        }
        for (Field<Vec2> argument : Instances.arguments(action)) {
            Vec2 value = action.get(argument);
            text.append(" · ").append(argument.parameterName()).append(' ').append(NumberText.format(value.x()));
            if (value.x() != value.y()) {
                text.append(", ").append(NumberText.format(value.y()));
            }
        }
        return text.toString();
    }
}
