package dev.kinora.editor.formats.code.printing;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.RgbDelta;
import dev.kinora.internal.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** What the actions of one function can name: its nodes, and the sources of derived values. */
public final class FunctionScope {
    private static final Pattern PLAIN_LABEL = Pattern.compile("[\\p{L}\\p{N} .,:'-]*[\\p{L}\\p{N}.]");

    public final PrintContext context;
    public final AnimationSpec animation;
    private final Map<String, String> nodes;
    private final DerivedCode derived;
    private boolean hasWrittenOut;

    /** {@code nodes} gives the identifier for each id. */
    public FunctionScope(
            PrintContext context, AnimationSpec animation, Map<String, String> nodes, DerivedCode derived) {
        this.context = context;
        this.animation = animation;
        this.nodes = nodes;
        this.derived = derived;
    }

    public CodeFragment variableOf(String id) {
        return CodeFragment.of(Objects.requireNonNull(nodes.get(id), id));
    }

    /** The call of a motion's function if the action is an instance that it serves, and else the action's own code. */
    public CodeFragment sharedOr(ResolvedAction action, Supplier<CodeFragment> inPlace) {
        ActionSpec instance = action.source;
        MotionFunction function =
                instance == null || instance.link().isEmpty() ? null : context.motions.get(instance.get(Fields.NAME));
        if (instance == null || function == null) {
            return inPlace.get();
        }
        // A game's values reach a motion only through its function.
        boolean isCalledByGame = animation.tracks().get(0).target().equals(MotionSpec.OWN_NODE);
        boolean shares = function.serves(action, context.dialect) && (function.exact() || isCalledByGame);
        hasWrittenOut |= !shares || !function.exact();
        return marked(
                shares
                        ? function.call(this, instance, action.node)
                        : inPlace.get().within("", ""),
                instance);
    }

    /** Whether an instance has been printed as its expansion, here or in a function that this one calls. */
    public boolean hasWrittenOut() {
        return hasWrittenOut;
    }

    /** What a motion's function is told of the node with that id. */
    public CodeFragment valueOf(OwnValue value, String node) {
        return derived.valueOf(value, node);
    }

    /** A faulty derivation has no input, and leaves the field's value. */
    private Optional<Derivation> derivation(ActionSpec action, Field<?> field) {
        return action.derivation(field)
                .filter(derivation -> derivation.input() != null)
                .map(derivation -> derived.asPrinted(action, derivation));
    }

    /** The expression for a number field, if that is derived or follows the time scale of a motion. */
    public Optional<CodeFragment> derived(ActionSpec action, Field<?> field) {
        Optional<CodeFragment> value =
                derivation(action, field).map(derivation -> derived.number(action, field, derivation));
        return field.kind() == FieldKind.SECONDS || field.equals(Fields.TIME_SCALE)
                ? derived.stretched(value, (Float) action.get(field))
                : value;
    }

    /** Whether one number stands for both parts of a pair. */
    public boolean isSingle(ActionSpec action, Field<?> field) {
        Vec2 pair = (Vec2) action.get(field);
        return derivation(action, field)
                .map(derivation -> !derivation.givesPair())
                .orElse(pair.x() == pair.y());
    }

    public CodeFragment number(ActionSpec action, Field<? extends Number> field) {
        return derived(action, field)
                .orElseGet(() -> context.number(action.get(field).floatValue()));
    }

    public CodeFragment point(ActionSpec action, Field<?> field) {
        return derivation(action, field)
                .map(derivation -> derived.point(action, derivation))
                .orElseGet(() -> context.point((Vec2) action.get(field)));
    }

    /** The two numbers of a pair. */
    public List<CodeFragment> parts(ActionSpec action, Field<?> field) {
        return derivation(action, field)
                .map(derivation -> List.of(derived.part(action, derivation, 0), derived.part(action, derivation, 1)))
                .orElseGet(() -> context.numbers((Vec2) action.get(field)));
    }

    /** An action's angle for an engine that turns counter-clockwise and has no pair of angles. */
    public CodeFragment counterClockwise(ActionSpec action) {
        return derivation(action, Fields.ANGLE)
                .map(angle -> angle.scaled(-1)
                        .map(negated -> derived.part(action, negated, 0))
                        .orElseGet(() -> derived.part(action, angle, 0).within("-(", ")")))
                .orElseGet(() -> context.number(0 - action.get(Fields.ANGLE).x()));
    }

    /** The tag of a track or an action, if it has one. */
    public Optional<CodeFragment> tag(Spec<?> holder) {
        if (!holder.has(Fields.TAG)) {
            return Optional.empty();
        }
        return Optional.of(
                holder instanceof ActionSpec action
                        ? values(action, Fields.TAG).get(0)
                        : PrintContext.literal(holder.get(Fields.TAG)));
    }

    /** The arguments for a field that holds no action, where an engine takes them in the usual form. */
    public List<CodeFragment> values(ActionSpec action, Field<?> field) {
        Object value = action.get(field);

        return switch (field.kind()) {
            case SECONDS ->
                List.of(derived(action, field)
                        .orElseGet(() -> CodeFragment.of(context.dialect.seconds((Float) value))));
            case NUMBER -> List.of(derived(action, field).orElseGet(() -> context.number((Float) value)));
            case INTEGER, BOOLEAN -> List.of(derived(action, field).orElseGet(() -> PrintContext.literal(value)));
            case TEXT, CHOICE, IMAGE, SOUND, CURVE -> List.of(context.text((String) value));
            case PAIR -> List.of(point(action, field));
            case NUMBER_OR_PAIR -> parts(action, field);
            case QUAD -> context.numbers((Quad) value);
            case COLOR -> PrintContext.channels((Rgb) value);
            case COLOR_DELTA -> PrintContext.channels((RgbDelta) value);
            case NODE -> List.of(variableOf((String) value));
            case POINTS -> List.of(points(action));
            case FRAMES -> List.of(frames(action, UnaryOperator.identity()));
            case BLEND, ACTION, ACTIONS -> throw new IllegalArgumentException(field.name());
        };
    }

    public CodeFragment points(ActionSpec action) {
        return context.dialect.array(
                action.get(Fields.POINTS).stream().map(context::point).toList());
    }

    /** {@code picture} makes the code for a frame's picture from its name. */
    public CodeFragment frames(ActionSpec action, UnaryOperator<CodeFragment> picture) {
        List<CodeFragment> frames = new ArrayList<>();
        for (FrameSpec frame : action.get(Fields.FRAMES)) {
            CodeFragment shown = picture.apply(context.text(frame.image()));
            frames.add(
                    frame.units() == 1 ? shown : context.dialect.array(List.of(shown, context.number(frame.units()))));
        }
        return context.dialect.array(frames);
    }

    /** The curve of an {@code Ease}. {@code builtIn} spells those that have no helper, as the engine does. */
    public CodeFragment curve(ActionSpec ease, Function<CurveType, String> builtIn) {
        CurveType curve = CurveType.named(ease.get(Fields.CURVE)).orElseThrow();
        String helper = curve.family().equals(CurveType.RATE_FAMILY)
                ? "rate" + curve.direction()
                : Identifiers.lowerFirst(curve.name());
        List<CodeFragment> settings = curve.fields().stream()
                .filter(field -> !field.equals(Fields.OVERSHOOT) || ease.mentions(field))
                .flatMap(field -> values(ease, field).stream())
                .toList();
        if (!settings.isEmpty()) {
            return context.call(helper + curveSuffix(ease), settings);
        }
        return CodeFragment.of(context.use(context.dialect.helpers().has(helper) ? helper : builtIn.apply(curve)));
    }

    /** What tells the helper for a Back curve with its own overshoot from the engine's curve: {@code backOutBy}. */
    public static String curveSuffix(ActionSpec ease) {
        return ease.mentions(Fields.OVERSHOOT) ? "By" : "";
    }

    /** Marks code as that of a block, with the block's label as its comment. */
    public CodeFragment marked(CodeFragment code, ActionSpec action) {
        String label = action.get(Fields.LABEL);
        boolean plain = label.isEmpty() || PLAIN_LABEL.matcher(label).matches();
        return code.forBlock(action.id(), plain ? label : context.dialect.quote(label));
    }
}
