package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.values.FunctionAnimation;
import java.util.regex.Pattern;

/** Tells from a function's name what it is for. */
final class FunctionRoles {
    /** A name that starts with a capital is that of a constructor. */
    private static final Pattern SETS_UP = Pattern.compile(
            "_*((?i:init|set_?up|create|build|layout|load|construct)\\w*|ctor|start|main|[A-Z]\\w*(Layer|Scene|Node|Sprite|View|Panel|Dialog)"
                    + "|on(Enter\\w*|Load|Create|Init|Enable))");

    private static final Pattern CALLED_BACK =
            Pattern.compile("_*(on[A-Z_]\\w*|update\\w*|lateUpdate|tick|step|ccTouch\\w*|\\w*(?i:callback|handler))");

    private FunctionRoles() {}

    /** {@code name} is empty for a function that has none, and {@code isInner} tells whether another holds it. */
    static FunctionAnimation.Role of(String name, boolean isInner) {
        if (SETS_UP.matcher(name).matches()) {
            return FunctionAnimation.Role.SET_UP;
        }
        return isInner || name.isEmpty() || CALLED_BACK.matcher(name).matches()
                ? FunctionAnimation.Role.CALLBACK
                : FunctionAnimation.Role.ORDINARY;
    }
}
