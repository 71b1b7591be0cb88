package dev.kinora.editor.formats.code.printing;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Instances;
import dev.kinora.internal.spec.ParameterValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The printed function that builds a motion's action. It takes the leading arguments, then the motion's parameters, and
 * last the time scale.
 *
 * @param leading the names of what it needs from its caller: variables that the caller has, and {@link OwnValue}s
 * @param exact whether it builds the very action of an expansion, which it may not if it has another motion written out
 */
public record MotionFunction(String callee, MotionSpec motion, List<String> leading, boolean exact) {
    /** The names of the variables for the node that a motion is played on, and for its time scale. */
    public static final String NODE = "node";

    public static final String TIME_SCALE = "timeScale";

    /** Whether the function's result is what the instance needs in its place. */
    boolean serves(ResolvedAction instance, Dialect dialect) {
        boolean isMisplaced = instance.spec.needsRoot() && !instance.isStepped();
        // Only an action that names its nodes outright keeps them alive until it is built.
        boolean mayOutliveNodes =
                dialect.syntax.equals(Syntax.CPP) && instance.top.parent != null && leading.contains(Identifiers.NODES);
        return !isMisplaced && !mayOutliveNodes;
    }

    /** The call for an instance that acts on the node with that id. */
    CodeFragment call(FunctionScope scope, ActionSpec instance, String node) {
        List<CodeFragment> arguments = new ArrayList<>();
        for (String name : leading) {
            arguments.add(OwnValue.named(name)
                    .map(value -> scope.valueOf(value, node))
                    .orElseGet(() -> name.equals(NODE) ? scope.variableOf(node) : CodeFragment.of(name)));
        }
        int needed = arguments.size();
        for (Map.Entry<String, ParameterValue> parameter : motion.parameters().entrySet()) {
            Field<Vec2> field = Field.argument(parameter.getKey());
            boolean given = instance.mentions(field);
            ActionSpec giving = given
                    ? instance
                    : Instances.of("").with(field, parameter.getValue().asPair());
            arguments.add(
                    parameter.getValue().pair()
                            ? scope.point(giving, field)
                            : scope.derived(giving, field)
                                    .orElseGet(() -> scope.context.number(
                                            giving.get(field).x())));
            needed = given ? arguments.size() : needed;
        }
        CodeFragment timeScale = scope.number(instance, Fields.TIME_SCALE);
        arguments.add(timeScale);
        boolean passesAll = scope.context.dialect.syntax.equals(Syntax.JAVA)
                || !timeScale.text().equals("1");
        return CodeFragment.call(callee, passesAll ? arguments : List.copyOf(arguments.subList(0, needed)));
    }
}
