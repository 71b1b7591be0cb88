package dev.kinora.editor.formats.code.reading.actions;

import static dev.kinora.editor.formats.code.cocos.ActionPrinter.WITHOUT_CLASS;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The words with which code makes and runs actions. They tell which functions, branches and loops are worth following. */
public final class ActionWords {
    /** An action with no more than its type and curve, by its class's name in lower case. */
    private static final Map<String, ActionSpec> CLASSES = new HashMap<>();

    /** The words of the vocabularies that make actions, beside the names of the classes. */
    private static final Set<String> MAKERS = Set.of("tween", "Tween", "to", "by", "cca", "transition");

    private static final Set<String> RUNNERS =
            Set.of("runAction", "start", "execute", "performWithDelay", "playAnimationOnce", "playAnimationForever");

    static {
        for (ActionType type : Catalog.ALL) {
            if (!WITHOUT_CLASS.contains(type)) {
                CLASSES.put(type.name().toLowerCase(Locale.ROOT), ActionSpec.of(type));
            }
        }
        CLASSES.keySet().removeAll(List.of("ease", "runaction"));
        for (CurveType curve : CurveType.ALL) {
            ActionSpec ease = ActionSpec.of(Catalog.EASE).withCurve(curve.name());
            for (String infix : List.of("", "Action")) {
                CLASSES.put(("Ease" + curve.family() + infix + curve.direction()).toLowerCase(Locale.ROOT), ease);
            }
        }
        for (String name : List.of("callfuncn", "callfuncnd", "callfunco", "__cccallfuncnd", "__cccallfunco")) {
            CLASSES.put(name, ActionSpec.of(Catalog.CALL_FUNC));
        }
    }

    private ActionWords() {}

    /** The action of one of the engine's classes, with no more than its type and curve. */
    public static Optional<ActionSpec> blankOf(String className) {
        return Optional.ofNullable(CLASSES.get(className.toLowerCase(Locale.ROOT)));
    }

    /** Whether code with this word may make an action. */
    public static boolean makes(String word) {
        return MAKERS.contains(word)
                || blankOf(word.startsWith("CC") ? word.substring(2) : word).isPresent();
    }

    /** Whether code with this word may run one. */
    public static boolean runs(String word) {
        return RUNNERS.contains(word);
    }
}
