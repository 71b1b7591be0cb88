package dev.kinora.editor.code.reading;

import dev.kinora.internal.spec.ParameterValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What one function does with actions, on its way to being an animation. */
final class Play {
    /** One call of {@code runAction}. */
    record Run(Receiver receiver, Built action) {}

    final String name;

    /** Where it starts among the tokens, which orders the animations. */
    final int place;

    final List<Run> runs = new ArrayList<>();

    /** Every action that it makes, run or not. */
    final List<Built> made = new ArrayList<>();

    /** In Kinora's own code, each argument's name as a parameter, and its declared value. */
    final Map<String, String> parameterNames = new HashMap<>();

    final Map<String, ParameterValue> declared = new LinkedHashMap<>();

    /** Whether Kinora's own code says that this is an animation, though it may run nothing. */
    boolean exported;

    Play(String name, int place) {
        this.name = name;
        this.place = place;
    }
}
