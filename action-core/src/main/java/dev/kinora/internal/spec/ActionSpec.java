package dev.kinora.internal.spec;

import dev.kinora.engine.Action;
import dev.kinora.engine.Vec2;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One action of a document, with its children. Its {@link #id()} survives changes and takes no part in equality. */
public final class ActionSpec extends Spec<ActionSpec> {
    /** What stands in for an action that a faulty file lacks. */
    static final ActionSpec NOTHING = of(ActionType.unknown(""));

    private final long id;
    private final ActionType type;
    private final List<ActionSpec> children;

    private final float duration;
    private final boolean holdsDerived;

    private final boolean holdsInstances;

    private final Instances.@Nullable Link link;
    private final Instances.@Nullable Origin origin;

    /** Made with a linked instance, and for a tree that holds instances when it is first asked for. */
    private @Nullable ActionSpec played;

    private ActionSpec(long id, ActionType type, Values values) {
        this(id, type, values, null, null);
    }

    private ActionSpec(
            long id, ActionType type, Values values, Instances.@Nullable Link link, Instances.@Nullable Origin origin) {
        super(type.fieldsFor(values), values);
        this.link = link != null && link.motion().equals(values.byField().get(Fields.NAME)) ? link : null;
        this.origin = origin;
        this.id = id;
        this.type = type;
        this.children = has(Fields.ACTION) ? List.of(get(Fields.ACTION)) : get(Fields.ACTIONS);

        boolean instances = is(Catalog.MOTION);
        boolean derived = !values.derivations().isEmpty();
        for (ActionSpec child : children) {
            derived |= child.holdsDerived;
            instances |= child.holdsInstances;
        }
        this.holdsDerived = derived;
        this.holdsInstances = instances;
        this.played = this.link == null ? null : this.link.expand(this);
        this.duration = played == null ? type.durationOf(this) : played.duration;
    }

    /** An action of that type with no field set yet. */
    public static ActionSpec of(ActionType type) {
        return of(type, Values.NONE);
    }

    public static ActionSpec of(ActionType type, Values values) {
        return new ActionSpec(nextId(), type, values);
    }

    public static ActionSpec sequence(List<ActionSpec> actions) {
        return of(Catalog.SEQUENCE).with(Fields.ACTIONS, List.copyOf(actions));
    }

    public static ActionSpec spawn(List<ActionSpec> actions) {
        return of(Catalog.SPAWN).with(Fields.ACTIONS, List.copyOf(actions));
    }

    /** The only action of a list, or else a {@code Sequence} of them. */
    public static ActionSpec inTurn(List<ActionSpec> actions) {
        return actions.size() == 1 ? actions.get(0) : sequence(actions);
    }

    /** The only action of a list, or else a {@code Spawn} of them. */
    public static ActionSpec together(List<ActionSpec> actions) {
        return actions.size() == 1 ? actions.get(0) : spawn(actions);
    }

    public static ActionSpec delay(float seconds) {
        return of(Catalog.DELAY_TIME).with(Fields.DURATION, seconds);
    }

    public static ActionSpec targeted(String node, ActionSpec action) {
        return of(Catalog.TARGETED_ACTION).with(Fields.TARGET, node).with(Fields.ACTION, action);
    }

    public long id() {
        return id;
    }

    public ActionType type() {
        return type;
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean is(ActionType other) {
        return type == other;
    }

    public boolean is(Trait trait) {
        return (trait == Trait.ENDLESS ? playedType() : type).is(trait);
    }

    public boolean isInstant() {
        return playedType().isInstant();
    }

    /** The type that decides where this may stand: for an instance, that of its expansion. */
    private ActionType playedType() {
        return link == null ? type : played().type;
    }

    /** Whether this action or any below it is a {@code Motion}. */
    public boolean holdsInstances() {
        return holdsInstances;
    }

    /** This tree with each instance replaced by its expansion. One without a link stays, and plays as an empty wait. */
    public ActionSpec played() {
        if (!holdsInstances) {
            return this;
        }
        if (played == null) {
            played = mapChildren(ActionSpec::played);
        }
        return played;
    }

    /** What ties this instance to its motion, unless that is missing or faulty. */
    public Optional<Instances.Link> link() {
        return Optional.ofNullable(link);
    }

    /** This instance with another link, or this very one if the link is equal. */
    public ActionSpec withLink(Instances.@Nullable Link changed) {
        return Objects.equals(link, changed) ? this : new ActionSpec(id, type, values(), changed, origin);
    }

    /** Where this comes from, if it is a block of an expansion. */
    public Optional<Instances.Origin> origin() {
        return Optional.ofNullable(origin);
    }

    /** This action as a block of an expansion. */
    public ActionSpec inExpansion(long newId, Instances.Origin from) {
        return new ActionSpec(newId, type, values(), null, from);
    }

    /** Whether this is a {@code Sequence} or a {@code Spawn}. */
    public boolean isGroup() {
        return is(Catalog.SEQUENCE) || is(Catalog.SPAWN);
    }

    /** Whether the engine runs this only at the top of a track or of a {@code RunAction}. */
    public boolean needsRoot() {
        return is(Trait.ENDLESS) || playedType().base() == ActionType.Base.UNTIMED;
    }

    public boolean writes(Property property) {
        return type.writes().orElse(null) == property;
    }

    /** Whether this writes an opacity or a colour, which a node can pass on to its children. */
    public boolean writesTint() {
        return writes(Property.OPACITY) || writes(Property.COLOR);
    }

    /** The node that the children act on, when this acts on {@code node}. */
    public String nodeWithin(String node) {
        return is(Catalog.TARGETED_ACTION) ? get(Fields.TARGET) : node;
    }

    /** How often this plays its child. An endless loop counts once. */
    public int rounds() {
        return is(Catalog.REPEAT) ? get(Fields.TIMES) : 1;
    }

    /**
     * The seconds that this takes inside a container, less the engine's millionth for an empty interval. Instants,
     * {@code RepeatForever}, {@code Speed} and {@code Follow} take none.
     */
    public float duration() {
        return duration;
    }

    @Override
    public ActionSpec withValues(Values changed) {
        return new ActionSpec(id, type, changed, link, origin);
    }

    @Override
    protected Object structure() {
        return link == null ? type.name() : played();
    }

    @Override
    protected boolean accepts(Field<?> field) {
        return super.accepts(field) || (field.isArgument() && is(Catalog.MOTION));
    }

    /** The same block as another type, keeping the values of the fields that both have. */
    public ActionSpec withType(ActionType other) {
        return keepingFields(other, get(Fields.CURVE), values());
    }

    /** This {@code Ease} with another curve, less the old curve's own field unless the new one shares it. */
    public ActionSpec withCurve(String curve) {
        return keepingFields(type, curve, values().with(Fields.CURVE, curve));
    }

    private ActionSpec keepingFields(ActionType other, String curve, Values values) {
        Values kept = values;
        for (Field<?> field : fields()) {
            if (!other.fieldsWithCurve(curve).contains(field)) {
                kept = kept.without(field);
            }
        }
        return new ActionSpec(id, other, kept);
    }

    /** Whether this action, its children aside, has all that it takes to build it. */
    public boolean isComplete() {
        for (Field<?> field : fields()) {
            if (field.isRequired() && !has(field)) {
                return false;
            }
        }
        return type.isKnown()
                && (link != null || !is(Catalog.MOTION))
                && !(has(Fields.CURVE) && CurveType.named(get(Fields.CURVE)).isEmpty())
                && !hasEmptyList()
                && !stopsByNoTag()
                && !hasFoldedCurve();
    }

    /** Whether this is a group of no actions or a spline of no points. */
    public boolean hasEmptyList() {
        return (children.isEmpty() && has(Fields.ACTIONS))
                || (has(Fields.POINTS) && get(Fields.POINTS).isEmpty());
    }

    /** Whether this is a {@code StopAction} for the tag that stands for none. */
    public boolean stopsByNoTag() {
        return is(Catalog.STOP_ACTION) && get(Fields.TAG) == Action.INVALID_TAG;
    }

    /** Whether this is an {@code Ease} by a {@code CubicBezier} whose handles would take it back in time. */
    public boolean hasFoldedCurve() {
        if (!has(Fields.CURVE_POINTS)) {
            return false;
        }
        Quad points = get(Fields.CURVE_POINTS);
        return (Math.min(points.a(), points.c()) < 0 || Math.max(points.a(), points.c()) > 1)
                && get(Fields.CURVE).equals("CubicBezier");
    }

    /** The actions that this one holds directly. */
    public List<ActionSpec> children() {
        return children;
    }

    /** This action with each direct child changed, or this very object if none was. */
    @SuppressWarnings("ReferenceEquality")
    public ActionSpec mapChildren(UnaryOperator<ActionSpec> change) {
        if (has(Fields.ACTION)) {
            return with(Fields.ACTION, change.apply(get(Fields.ACTION)));
        }
        return has(Fields.ACTIONS) ? with(Fields.ACTIONS, SharedLists.map(get(Fields.ACTIONS), change)) : this;
    }

    /** This tree with every action changed, children before their parent. Unchanged parts are shared. */
    public ActionSpec mapAll(UnaryOperator<ActionSpec> change) {
        return change.apply(mapChildren(child -> child.mapAll(change)));
    }

    /** Visits this action and all below it, parents first. */
    public void forEach(Consumer<ActionSpec> visitor) {
        visitor.accept(this);
        children.forEach(child -> child.forEach(visitor));
    }

    /** Whether this action or any below it passes a test. */
    public boolean anyMatch(Predicate<ActionSpec> test) {
        return test.test(this) || children.stream().anyMatch(child -> child.anyMatch(test));
    }

    /** An equal tree of new blocks, as for a paste. */
    public ActionSpec withFreshIds() {
        return mapAll(action -> new ActionSpec(nextId(), action.type, action.values(), action.link, null));
    }

    /** Whether this action or any below it has a derived value. */
    public boolean holdsDerived() {
        return holdsDerived;
    }

    public Optional<Derivation> derivation(Field<?> field) {
        return Optional.ofNullable(values().derivations().get(field));
    }

    /** This action with a field derived. The field takes the result, unless there is none that it can hold. */
    public ActionSpec withDerivation(Field<?> field, Derivation derivation) {
        return withDerivation(field, derivation, Vec2.ZERO);
    }

    /** This action with a field derived, if there is a way to derive it. */
    public ActionSpec derivedBy(Field<?> field, Optional<Derivation> derivation) {
        return derivation.map(found -> withDerivation(field, found)).orElse(this);
    }

    /** The same where the game has a visible origin. */
    public <T> ActionSpec withDerivation(Field<T> field, Derivation derivation, Vec2 origin) {
        Values changed = derivation
                .valueFor(field, origin)
                .map(value -> values().with(field, value))
                .orElse(values())
                .withDerivation(field, derivation);
        return changed.equals(values()) ? this : withValues(changed);
    }

    /** The name of the parameter that a field derives from. */
    public Optional<String> parameter(Field<?> field) {
        return derivation(field).flatMap(Derivation::parameter);
    }

    /** This action with a parameter standing for a field, whose present value is taken as the declared one. */
    public ActionSpec withParameter(Field<?> field, String name) {
        return withDerivation(field, Derivation.ofParameter(name).withInput(asParameter(field)));
    }

    /** A number or a pair of this action as a parameter's value. */
    public ParameterValue asParameter(Field<?> field) {
        return ParameterValue.ofField(field, get(field));
    }

    /** The tree in the short form {@code Sequence(MoveBy(0.5, Vec2[…]), Hide)}, for messages of failed tests. */
    @Override
    public String toString() {
        String arguments = fields().stream()
                .filter(this::has)
                .map(field -> field.kind() == FieldKind.ACTIONS
                        ? children().stream().map(ActionSpec::toString).collect(Collectors.joining(", "))
                        : String.valueOf(get(field)))
                .collect(Collectors.joining(", "));
        return arguments.isEmpty() ? type.name() : type.name() + "(" + arguments + ")";
    }
}
