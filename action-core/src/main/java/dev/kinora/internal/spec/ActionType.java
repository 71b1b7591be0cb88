package dev.kinora.internal.spec;

import dev.kinora.engine.Action;
import dev.kinora.engine.Label;
import dev.kinora.engine.Node;
import dev.kinora.engine.ProgressTimer;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.particles.ParticleEffect;
import dev.kinora.particles.ParticleSystem;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that Kinora knows about one type of action. {@link Catalog} lists them, and alone states their facts. */
public final class ActionType {
    /** The engine class that a type derives from, which decides what may hold it. */
    public enum Base {
        /** Takes no time. */
        INSTANT,
        /** Has a duration. That of {@code RepeatForever} is 0. */
        INTERVAL,
        /** Has no duration at all, so only the top of a track can be one. */
        UNTIMED
    }

    /** The kind of node that a type acts on. */
    public enum Needs {
        ANY_NODE(Node.class),
        SPRITE(Sprite.class),
        LABEL(Label.class),
        PROGRESS(ProgressTimer.class),
        PARTICLES(ParticleSystem.class);

        public final Class<? extends Node> nodeClass;

        Needs(Class<? extends Node> nodeClass) {
            this.nodeClass = nodeClass;
        }

        /** A node of that class with no size, text or effect, for playing without art. */
        public Node blankNode(String image) {
            return switch (this) {
                case ANY_NODE -> new Node();
                case SPRITE -> new Sprite(new SpriteFrame(image, 0, 0));
                case LABEL -> new Label("");
                case PROGRESS -> new ProgressTimer(new SpriteFrame(image, 0, 0));
                case PARTICLES -> new ParticleSystem(ParticleEffect.NONE);
            };
        }
    }

    /** Makes the running action for a spec. */
    @FunctionalInterface
    public interface Factory {
        Action create(ActionSpec spec, BuildContext context);
    }

    private final String name;
    private final Base base;
    private final List<Field<?>> fields;
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private @Nullable Property writes;
    private @Nullable Field<?> endField;
    private boolean relative;
    private Needs needs = Needs.ANY_NODE;
    private @Nullable Integer fixedGoal;
    private Reversal.@Nullable Reverser reverser;
    private ToDoubleFunction<ActionSpec> duration = spec -> 0;
    private @Nullable Factory factory;

    private ActionType(String name, Base base, Stream<Field<?>> ownFields) {
        this.name = name;
        this.base = base;
        this.fields = Stream.concat(ownFields, Stream.of(Fields.LABEL)).toList();
    }

    /** An interval whose first field is its duration. */
    static ActionType timed(String name, Field<?>... fields) {
        Stream<Field<?>> all = Stream.concat(Stream.of(Fields.DURATION), Stream.of(fields));
        return new ActionType(name, Base.INTERVAL, all).lasting(spec -> spec.get(Fields.DURATION));
    }

    /** An interval whose duration follows from its other fields. */
    static ActionType interval(String name, Field<?>... fields) {
        return new ActionType(name, Base.INTERVAL, Stream.of(fields));
    }

    static ActionType instant(String name, Field<?>... fields) {
        return new ActionType(name, Base.INSTANT, Stream.of(fields)).reversedBy(Reversal::same);
    }

    static ActionType untimed(String name, Field<?>... fields) {
        return new ActionType(name, Base.UNTIMED, Stream.of(fields));
    }

    /** A type that a file names and Kinora lacks; the empty name if the file names none. It keeps its place in time. */
    public static ActionType unknown(String name) {
        return timed(name);
    }

    ActionType writes(Property property) {
        writes = property;
        return this;
    }

    ActionType changes(Property property, Field<?> by) {
        relative = true;
        return sets(property, by).reversedBy(Reversal::negated);
    }

    ActionType sets(Property property, Field<?> to) {
        endField = to;
        return writes(property);
    }

    ActionType needs(Needs node) {
        needs = node;
        return this;
    }

    /** Writes a property up to a goal that is the same for every action of the type. */
    ActionType reaches(Property property, int goal) {
        fixedGoal = goal;
        return writes(property);
    }

    ActionType having(Trait... added) {
        traits.addAll(List.of(added));
        return this;
    }

    /** Without this, an instant is its own reverse, a By action negates its change, and any other has none. */
    ActionType reversedBy(Reversal.Reverser rule) {
        reverser = rule;
        return this;
    }

    ActionType lasting(ToDoubleFunction<ActionSpec> seconds) {
        duration = seconds;
        return this;
    }

    ActionType build(Factory running) {
        factory = running;
        return this;
    }

    public String name() {
        return name;
    }

    public boolean isKnown() {
        return factory != null;
    }

    public Base base() {
        return base;
    }

    /** The fields that every action of this type has, in the order of files, with the label last. */
    public List<Field<?>> fields() {
        return fields;
    }

    /** The fields of an action with that curve, which may bring some of its own. */
    public List<Field<?>> fieldsWithCurve(String curve) {
        int at = fields.indexOf(Fields.CURVE);
        List<Field<?>> own = at < 0
                ? List.of()
                : CurveType.named(curve).map(CurveType::fields).orElse(List.of());
        if (own.isEmpty()) {
            return fields;
        }
        List<Field<?>> all = new ArrayList<>(fields);
        all.addAll(at + 1, own);
        return all;
    }

    /** The fields of an action that has these values. */
    List<Field<?>> fieldsFor(Values values) {
        if (equals(Catalog.MOTION)) {
            return Instances.fieldsOf(values);
        }
        return values.byField().get(Fields.CURVE) instanceof String curve ? fieldsWithCurve(curve) : fields;
    }

    public Optional<Property> writes() {
        return Optional.ofNullable(writes);
    }

    /** The field that says where the property ends up, if one does. */
    public Optional<Field<?>> endField() {
        return Optional.ofNullable(endField);
    }

    /** Whether this is a By action: its values count from wherever the node starts. */
    public boolean isRelative() {
        return relative;
    }

    public Needs needs() {
        return needs;
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public boolean isInstant() {
        return base == Base.INSTANT;
    }

    /** Whether this holds one other action. A {@code RunAction} counts as one. */
    public boolean isWrapper() {
        return fields.contains(Fields.ACTION);
    }

    /** The goal of a type that has no {@link #endField} for it, such as the 255 of {@code FadeIn}. */
    public Optional<Integer> fixedGoal() {
        return Optional.ofNullable(fixedGoal);
    }

    ActionSpec reverse(ActionSpec spec) throws Reversal.RefusedException {
        if (reverser == null) {
            throw new Reversal.RefusedException(spec);
        }
        return reverser.reverse(spec);
    }

    float durationOf(ActionSpec spec) {
        return (float) duration.applyAsDouble(spec);
    }

    /** Makes the running action for a spec of this type, which must be known. */
    public Action create(ActionSpec spec, BuildContext context) {
        return Objects.requireNonNull(factory, name).create(spec, context);
    }

    @Override
    public String toString() {
        return name;
    }
}
