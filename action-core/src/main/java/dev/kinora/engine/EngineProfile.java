package dev.kinora.engine;

import dev.kinora.internal.math.FloatMath;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * An engine whose rules Kinora plays by, with a question for each rule in which they differ. A file names its own.
 * Actions and nodes that a game makes follow cocos2d-x 3.17: see {@link Action#forEngine} and {@link
 * ProgressTimer#setEngine}.
 */
public enum EngineProfile {
    /** cocos2d-x 3.17.1 and 3.17.2, the default. */
    COCOS2D_X_3_17("cocos2d-x-3.17", "cocos2d-x 3.17"),

    /** cocos2d-x 4.0. */
    COCOS2D_X_4("cocos2d-x-4", "cocos2d-x 4"),

    /** Axmol 2. */
    AXMOL("axmol", "Axmol");

    /** The engine of whatever names none. */
    public static final EngineProfile DEFAULT = COCOS2D_X_3_17;

    private final String fileName;
    private final String title;

    EngineProfile(String fileName, String title) {
        this.fileName = fileName;
        this.title = title;
    }

    /** Returns the engine that a file calls so. */
    public static Optional<EngineProfile> named(String fileName) {
        return Arrays.stream(values())
                .filter(engine -> engine.fileName.equals(fileName))
                .findFirst();
    }

    /** Returns what files call each engine, the default first. */
    public static List<String> fileNames() {
        return Arrays.stream(values()).map(EngineProfile::fileName).toList();
    }

    /** Returns the name in files and on the command line. */
    public String fileName() {
        return fileName;
    }

    /** Returns the name to show. */
    public String title() {
        return title;
    }

    /** Returns whether an action's first step is at time 0, and not at a millionth of a second. */
    public boolean startsClockAtZero() {
        return this != COCOS2D_X_3_17;
    }

    /** Returns whether a duration of 0 stays 0, and does not become a millionth of a second. */
    public boolean keepsZeroDuration() {
        return this != COCOS2D_X_3_17;
    }

    /** Returns whether the real engine steps nodes in the order in which they got actions. Kinora always does. */
    public boolean stepsNodesInOrder() {
        return this != AXMOL;
    }

    /** Returns whether a progress node's opacity takes part in the cascade. */
    public boolean cascadesProgressOpacity() {
        return this == AXMOL;
    }

    /** Returns the seconds that an action has played after its first step. */
    public float clockStart() {
        return startsClockAtZero() ? 0 : FloatMath.EPSILON;
    }

    /** Returns the duration of an interval that is made with {@code seconds}. */
    public float durationOf(float seconds) {
        return keepsZeroDuration() ? seconds : FloatMath.atLeastEpsilon(seconds);
    }
}
