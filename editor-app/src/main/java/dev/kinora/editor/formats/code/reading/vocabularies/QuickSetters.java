package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The methods of a node in quick-cocos2d-x that are other names for one of the engine's. */
public final class QuickSetters {
    private static final Map<String, String> SETTERS = Map.of(
            "pos", "setPosition",
            "move", "setPosition",
            "scale", "setScale",
            "rotation", "setRotation",
            "rotate", "setRotation",
            "opacity", "setOpacity",
            "size", "setContentSize",
            "zorder", "setLocalZOrder",
            "flipX", "setFlippedX",
            "flipY", "setFlippedY");

    private static final Map<String, Boolean> VISIBILITIES = Map.of("show", true, "hide", false);
    private static final Set<String> OTHERS = Set.of("center", "align", "stop");

    private QuickSetters() {}

    /** Whether a method of that name may set a node's value or stop its actions. */
    public static boolean setsOrStops(String method) {
        return SETTERS.containsKey(method) || VISIBILITIES.containsKey(method) || OTHERS.contains(method);
    }

    /** The call of the engine's setter that a shortcut stands for. With other arguments it is a method of the game's own. */
    public static Optional<EvaluatedCall> ofEngine(EvaluatedCall call) {
        Boolean visible = VISIBILITIES.get(call.name());
        if (visible != null && call.arguments().isEmpty()) {
            return Optional.of(as("setVisible", List.of(new Value.Flag(visible)), call));
        }
        return Optional.ofNullable(SETTERS.get(call.name()))
                .filter(setter ->
                        !call.arguments().isEmpty() && call.arguments().size() <= 2)
                .map(setter -> as(setter, call.arguments(), call));
    }

    private static EvaluatedCall as(String setter, List<Value> arguments, EvaluatedCall call) {
        return new EvaluatedCall(call.owner(), List.of("cc", setter), arguments, call.syntax(), call.line());
    }
}
