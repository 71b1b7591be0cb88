package dev.kinora.editor.formats.code.printing;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** What the actions of one function can name: its nodes and its parameters. */
public final class FunctionScope {
    private static final Pattern PLAIN_LABEL = Pattern.compile("[\\p{L}\\p{N} .,:'-]*[\\p{L}\\p{N}.]");

    public final PrintContext context;
    public final AnimationSpec animation;
    private final Map<String, String> nodes;
    private final Map<String, String> parameters;

    /** {@code nodes} and {@code parameters} give the identifier for each id and name. */
    public FunctionScope(
            PrintContext context, AnimationSpec animation, Map<String, String> nodes, Map<String, String> parameters) {
        this.context = context;
        this.animation = animation;
        this.nodes = nodes;
        this.parameters = parameters;
    }

    public CodeFragment variableOf(String id) {
        return CodeFragment.of(Objects.requireNonNull(nodes.get(id), id));
    }

    /** The argument that stands for a field. */
    public Optional<CodeFragment> parameter(ActionSpec action, Field<?> field) {
        return action.parameter(field).map(parameters::get).map(CodeFragment::of);
    }

    /** Whether one number stands for both parts of a pair. */
    public boolean isSingle(ActionSpec action, Field<?> field) {
        Vec2 pair = (Vec2) action.get(field);
        return action.parameter(field)
                .map(animation.parameters()::get)
                .map(given -> !given.pair())
                .orElse(pair.x() == pair.y());
    }

    public CodeFragment number(ActionSpec action, Field<? extends Number> field) {
        return parameter(action, field)
                .orElseGet(() -> context.number(action.get(field).floatValue()));
    }

    public CodeFragment point(ActionSpec action, Field<?> field) {
        return parameter(action, field).orElseGet(() -> context.point((Vec2) action.get(field)));
    }

    /** The two numbers of a pair. */
    public List<CodeFragment> parts(ActionSpec action, Field<?> field) {
        boolean isPair = action.parameter(field)
                .map(animation.parameters()::get)
                .filter(ParameterValue::pair)
                .isPresent();
        return parameter(action, field)
                .map(name -> isPair
                        ? List.of(CodeFragment.of(name.text() + ".x"), CodeFragment.of(name.text() + ".y"))
                        : List.of(name, name))
                .orElseGet(() -> context.numbers((Vec2) action.get(field)));
    }

    /** An action's angle for an engine that turns counter-clockwise and has no pair of angles. */
    public CodeFragment counterClockwise(ActionSpec action) {
        return parameter(action, Fields.ANGLE).isPresent()
                ? parts(action, Fields.ANGLE).get(0).within("-", "")
                : context.number(0 - action.get(Fields.ANGLE).x());
    }

    /** Marks code as that of a block, with the block's label as its comment. */
    public CodeFragment marked(CodeFragment code, ActionSpec action) {
        String label = action.get(Fields.LABEL);
        boolean plain = label.isEmpty() || PLAIN_LABEL.matcher(label).matches();
        return code.forBlock(action.id(), plain ? label : context.dialect.quote(label));
    }
}
