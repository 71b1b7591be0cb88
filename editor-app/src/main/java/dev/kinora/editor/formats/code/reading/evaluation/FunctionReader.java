package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.printing.MotionFunction;
import dev.kinora.editor.formats.code.printing.OwnValue;
import dev.kinora.editor.formats.code.reading.exports.ExportedMotions;
import dev.kinora.editor.formats.code.reading.state.DefinedFunctions;
import dev.kinora.editor.formats.code.reading.state.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.state.FunctionMotion;
import dev.kinora.editor.formats.code.reading.state.InferredParameters;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Closure;
import dev.kinora.editor.formats.code.reading.values.VariableScope;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a function for itself, with unknown arguments, as an animation or as the motion of an export. */
record FunctionReader(ReaderState state, Evaluation evaluator, ControlFlow flow, ExportedMotions motions) {
    private static final String NODE_BUILDER = "createNodes";

    /** A name that starts with a capital is that of a constructor. */
    private static final Pattern SETS_UP = Pattern.compile(
            "_*((?i:init|set_?up|create|build|layout|load|construct)\\w*|ctor|start|main|[A-Z]\\w*(Layer|Scene|Node|Sprite|View|Panel|Dialog)"
                    + "|on(Enter\\w*|Load|Create|Init|Enable))");

    private static final Pattern CALLED_BACK =
            Pattern.compile("_*(on[A-Z_]\\w*|update\\w*|lateUpdate|tick|step|ccTouch\\w*|\\w*(?i:callback|handler))");

    Optional<String> motionOf(SyntaxNode function) {
        return function.text().isEmpty() ? Optional.empty() : state.comments.motionAt(state.source.line(function));
    }

    FunctionAnimation read(Closure closure, Optional<String> name, FunctionAnimation outer) {
        SyntaxNode function = closure.function();
        int line = state.source.line(function);
        Optional<String> motion = motionOf(function);
        Optional<String> exportedName =
                function.text().isEmpty() ? Optional.empty() : motion.or(() -> state.comments.animationAt(line));
        FunctionAnimation animation = state.begin(exportedName.or(() -> name).orElse(outer.name), function.from());
        animation.exported = exportedName.isPresent();
        animation.buildsMotion = motion.isPresent();
        animation.role = roleOf(name.orElse(""), !outer.paths.contains(state.animations.get(0)));
        flow.onEachPath(function.last(), () -> readPath(closure, motion));
        return animation;
    }

    private void readPath(Closure closure, Optional<String> motion) {
        SyntaxNode function = closure.function();
        int line = state.source.line(function);
        FunctionAnimation animation = state.animation;
        state.parameters.startFunction();
        VariableScope scope = closure.scope().newFunction();
        Value result = state.variables.within(scope, () -> {
            for (SyntaxNode argument : DefinedFunctions.argumentsOf(function)) {
                String name = argument.text();
                Value value = argument.parts().size() > 1
                        ? UnknownValue.uncertain(evaluator.valueOf(argument.last()), name)
                        : UnknownValue.named(name);
                if (motion.isPresent()) {
                    value = motions.leadingArgument(name).orElse(value);
                }
                scope.declare(
                        name,
                        argument.parts().isEmpty() || animation.exported
                                ? ""
                                : argument.part(0).text(),
                        name.equals("root") ? Objects.requireNonNullElse(state.nodeObjects.root, value) : value);
            }
            return flow.resultOf(function.last());
        });
        if (motion.isPresent() && result instanceof ActionObject action) {
            List<String> arguments = DefinedFunctions.argumentsOf(function).stream()
                    .map(SyntaxNode::text)
                    .toList();
            arguments.stream()
                    .filter(name -> !name.equals(MotionFunction.TIME_SCALE)
                            && OwnValue.named(name).isEmpty())
                    .forEach(name -> declare(animation, scope, name, line));
            motions.add(function.text(), new FunctionMotion(animation, arguments, action));
            state.animations.remove(animation);
        } else if (animation.exported) {
            DefinedFunctions.argumentsOf(function)
                    .forEach(argument -> declare(animation, scope, argument.text(), line));
        } else if (state.comments.isExported()
                && function.text().equals(NODE_BUILDER)
                && result instanceof NodeObject made) {
            state.nodeObjects.root = made;
        }
    }

    private void declare(FunctionAnimation animation, VariableScope scope, String identifier, int line) {
        Value value = Objects.requireNonNull(scope.find(identifier)).value;
        String name = state.comments.meaningOf(identifier, line);
        InferredParameters.guessOf(value).ifPresent(guess -> {
            animation.parameterNames.put(identifier, name);
            animation.declared.put(name, guess);
        });
    }

    /** {@code name} is empty for a function that has none, and {@code isInner} tells whether another holds it. */
    private static FunctionAnimation.Role roleOf(String name, boolean isInner) {
        if (SETS_UP.matcher(name).matches()) {
            return FunctionAnimation.Role.SET_UP;
        }
        return isInner || name.isEmpty() || CALLED_BACK.matcher(name).matches()
                ? FunctionAnimation.Role.CALLBACK
                : FunctionAnimation.Role.ORDINARY;
    }
}
