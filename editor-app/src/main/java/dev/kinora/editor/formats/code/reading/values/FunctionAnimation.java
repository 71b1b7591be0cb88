package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.internal.spec.ParameterValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The actions that one function makes and runs, which become an animation. */
public final class FunctionAnimation {
    /** One call of {@code runAction}. */
    public record Run(NodeObject nodeObject, ActionObject action) {}

    public final String name;

    /** Where it starts among the tokens, which orders the animations. */
    public final int place;

    public final List<Run> runs = new ArrayList<>();

    /** Every action that it makes, run or not. */
    public final List<ActionObject> made = new ArrayList<>();

    /** In Kinora's own code, each argument's name as a parameter, and its declared value. */
    public final Map<String, String> parameterNames = new HashMap<>();

    public final Map<String, ParameterValue> declared = new LinkedHashMap<>();

    /** Whether Kinora's own code says that this is an animation, though it may run nothing. */
    public boolean exported;

    /** Whether that code says that this builds a motion instead. */
    public boolean buildsMotion;

    public FunctionAnimation(String name, int place) {
        this.name = name;
        this.place = place;
    }
}
