package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.editor.formats.code.reading.nodes.SetterNames;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Reads the properties and options of one {@code to}, {@code by} or {@code set}. */
final class TweenProperties {
    /** The channels that a property's parts go to, and what they are multiplied by. */
    private record Meaning(double factor, List<TweenChannel> channels) {
        Meaning(double factor, TweenChannel... channels) {
            this(factor, List.of(channels));
        }
    }

    private static final Map<String, Meaning> MEANINGS = Map.ofEntries(
            Map.entry("position", new Meaning(1, TweenChannel.X, TweenChannel.Y)),
            Map.entry("x", new Meaning(1, TweenChannel.X)),
            Map.entry("y", new Meaning(1, TweenChannel.Y)),
            Map.entry("angle", new Meaning(-1, TweenChannel.ROTATION)),
            Map.entry("eulerAngles", new Meaning(-1, TweenChannel.ROTATION)),
            Map.entry("rotation", new Meaning(1, TweenChannel.ROTATION)),
            Map.entry("scale", new Meaning(1, TweenChannel.SCALE_X, TweenChannel.SCALE_Y)),
            Map.entry("scaleX", new Meaning(1, TweenChannel.SCALE_X)),
            Map.entry("scaleY", new Meaning(1, TweenChannel.SCALE_Y)),
            Map.entry("skew", new Meaning(1, TweenChannel.SKEW_X, TweenChannel.SKEW_Y)),
            Map.entry("skewX", new Meaning(1, TweenChannel.SKEW_X)),
            Map.entry("skewY", new Meaning(1, TweenChannel.SKEW_Y)),
            Map.entry("contentSize", new Meaning(1, TweenChannel.WIDTH, TweenChannel.HEIGHT)),
            Map.entry("width", new Meaning(1, TweenChannel.WIDTH)),
            Map.entry("height", new Meaning(1, TweenChannel.HEIGHT)),
            Map.entry("opacity", new Meaning(1, TweenChannel.OPACITY)),
            Map.entry("color", new Meaning(1, TweenChannel.RED, TweenChannel.GREEN, TweenChannel.BLUE)),
            Map.entry("progress", new Meaning(100, TweenChannel.PERCENT)),
            Map.entry("fillRange", new Meaning(100, TweenChannel.PERCENT)));

    private static final Map<String, String> OF_THE_WORLD = Map.of("worldPosition", "position", "worldScale", "scale");
    private static final Map<String, Map<String, String>> PARTS_OF_VECTORS = Map.of(
            "position",
            Map.of("x", "x", "y", "y"),
            "scale",
            Map.of("x", "scaleX", "y", "scaleY"),
            "eulerAngles",
            Map.of("z", "angle"));
    private static final Set<String> STEPPED = Set.of("active", "zIndex", "string");
    private static final List<String> CALLBACKS = List.of("onStart", "onComplete");

    private final ReaderState state;
    private final EngineCalls engine;
    private final EvaluatedCall call;
    private final TweenChain chain;
    private final List<TweenStep.Goal> goals = new ArrayList<>();
    private final List<TweenStep> others = new ArrayList<>();

    TweenProperties(ReaderState state, EngineCalls engine, EvaluatedCall call, TweenChain chain) {
        this.state = state;
        this.engine = engine;
        this.call = call;
        this.chain = chain;
    }

    /** A duration of nil makes it a {@code set}. */
    TweenStep step(Value duration, Value properties, Value options) {
        if (ofNode(properties, options) instanceof TableValue table) {
            Optional<ActionSpec> ease = easeOf(options);
            new TreeMap<>(table.fields).forEach((name, value) -> property(local(name), value, duration, ease));
        } else {
            leaveOut(GeometryValues.describe(properties));
        }
        if (!goals.isEmpty()) {
            goals.sort(Comparator.comparing(TweenStep.Goal::channel));
            others.add(0, new TweenStep.Change(call, duration, call.name().equals("by"), goals));
        } else if (others.isEmpty() && !(duration instanceof Nil)) {
            others.add(new TweenStep.Ready(engine.make("DelayTime", call, duration)));
        }
        return withCallbacks(new TweenStep.Group(!(duration instanceof Nil), others), options);
    }

    /** The properties of the node, where the tween's target is one of its vectors. */
    private Value ofNode(Value properties, Value options) {
        if (chain.vector.isEmpty()) {
            return properties;
        }
        if (!(options instanceof TableValue given && given.fields.containsKey("onUpdate"))) {
            state.notes.add(call.line(), "tween-vector", chain.vector);
        }
        TableValue node = new TableValue();
        if (properties instanceof TableValue parts) {
            PARTS_OF_VECTORS
                    .getOrDefault(chain.vector, Map.of())
                    .forEach((part, name) -> node.fields.put(name, parts.field(part)));
        } else {
            node.fields.put(chain.vector, properties);
        }
        return node;
    }

    /** An action that the engine has whole, with a tween's options. */
    TweenStep step(ActionSpec action, Value options) {
        ActionSpec eased =
                easeOf(options).map(ease -> ActionObject.holding(ease, action)).orElse(action);
        return withCallbacks(new TweenStep.Ready(eased), options);
    }

    private Optional<ActionSpec> easeOf(Value options) {
        if (!(options instanceof TableValue table)) {
            if (!(options instanceof Nil)) {
                state.notes.add(call.line(), "tween-option", GeometryValues.describe(options));
            }
            return Optional.empty();
        }
        new TreeMap<>(table.fields).forEach((name, value) -> {
            boolean read =
                    name.equals("easing") || name.equals("value") || (CALLBACKS.contains(name) && chain.version3);
            if (!read && !(value instanceof Nil)) {
                state.notes.add(call.line(), CALLBACKS.contains(name) ? "idle-option" : "tween-option", name);
            }
        });
        return TweenEasings.of(table.field("easing"), state.notes, call.line());
    }

    private TweenStep withCallbacks(TweenStep step, Value options) {
        List<TweenStep> steps = new ArrayList<>(List.of(step));
        for (String name : CALLBACKS) {
            if (chain.version3 && options instanceof TableValue table && !(table.field(name) instanceof Nil)) {
                ActionSpec event = engine.make("CallFunc", call, table.field(name));
                steps.add(name.equals("onStart") ? 0 : steps.size(), new TweenStep.Ready(event));
            }
        }
        return new TweenStep.Group(false, steps);
    }

    /** A node comes in without its parents, so its values in the world are its own. */
    private String local(String property) {
        String local = OF_THE_WORLD.get(property);
        if (local != null) {
            state.notes.add(call.line(), "tween-world", property, local);
        }
        return local == null ? property : local;
    }

    private void property(String name, Value given, Value duration, Optional<ActionSpec> shared) {
        Value value = given;
        Optional<ActionSpec> ease = shared;
        if (given instanceof TableValue own && own.fields.containsKey("value")) {
            value = own.field("value");
            Optional<ActionSpec> ownEase = easeOf(own);
            ease = own.fields.containsKey("easing") ? ownEase : shared;
        }
        Meaning meaning = MEANINGS.get(name);
        // In Creator 3 a rotation is a quaternion.
        boolean isChannel = meaning != null && !(name.equals("rotation") && chain.version3);
        if (value instanceof Nil) {
            return;
        }
        if (chain.target instanceof TableValue object) {
            count(object, name, value, duration, ease);
        } else if (meaning != null && isChannel && chain.movesNode()) {
            channels(name, meaning, value, ease);
        } else if (!(duration instanceof Nil) || !instant(name, value)) {
            leaveOut(name);
        }
    }

    private void channels(String name, Meaning meaning, Value value, Optional<ActionSpec> ease) {
        List<TweenChannel> channels = meaning.channels();
        Parts parts = GeometryValues.of(value, 4);
        boolean isVector = value instanceof Parts || value instanceof TableValue;
        if (name.equals("eulerAngles") && isVector && (isGiven(parts.get(0)) || isGiven(parts.get(1)))) {
            state.notes.add(call.line(), "three-dimensions");
        } else if (name.equals("position")
                && value instanceof Parts
                && parts.get(2) instanceof Num
                && isGiven(parts.get(2))) {
            leaveOut("position.z");
        }
        boolean single = channels.size() == 1 || (name.equals("scale") && !isVector && !chain.version3);
        for (int index = 0; index < channels.size(); index++) {
            int axis = name.equals("eulerAngles") ? 2 : index;
            Value part = single && axis != 2 ? GeometryValues.scalar(value) : parts.get(axis);
            Value scaled = name.equals("fillRange")
                            && part instanceof Num range
                            && !call.name().equals("by")
                    ? Num.of(Math.abs(range.value()))
                    : part;
            goals.add(new TweenStep.Goal(channels.get(index), TweenPose.times(scaled, meaning.factor()), ease));
        }
        // Creator 3 fades a sprite by its colour too.
        if (name.equals("color")
                && chain.version3
                && value instanceof Parts rgba
                && rgba.values().size() == 4) {
            goals.add(new TweenStep.Goal(TweenChannel.OPACITY, rgba.get(3), ease));
        }
    }

    private static boolean isGiven(Value part) {
        return part instanceof Num number
                ? number.value() != 0
                : !GeometryValues.describe(part).equals("…");
    }

    private boolean instant(String name, Value value) {
        Optional<ActionSpec> action = SetterNames.ofProperty(call.asCallOf(chain.target, name, value))
                .filter(setter -> STEPPED.contains(name))
                .flatMap(engine.nodes()::instantOf);
        action.ifPresent(found -> others.add(new TweenStep.Ready(found)));
        return action.isPresent();
    }

    /** A number of a plain object is reported to the game as it changes. */
    private void count(TableValue object, String name, Value value, Value duration, Optional<ActionSpec> ease) {
        Value from = chain.counts.getOrDefault(name, object.field(name));
        if (!from.isScalar()) {
            leaveOut(name);
            return;
        }
        Value to = call.name().equals("by")
                ? Arithmetic.apply("+", from, GeometryValues.scalar(value), () -> name)
                : GeometryValues.scalar(value);
        chain.counts.put(name, to);
        ActionSpec count = engine.actions()
                .fill(
                        ActionSpec.of(Catalog.ACTION_FLOAT).with(Fields.NAME, name.isEmpty() ? "value" : name),
                        List.of(Fields.DURATION, Fields.FROM, Fields.TO),
                        call.withArguments(List.of(duration instanceof Nil ? Num.of(0) : duration, from, to)));
        others.add(new TweenStep.Ready(
                ease.map(curve -> ActionObject.holding(curve, count)).orElse(count)));
    }

    private void leaveOut(String property) {
        state.notes.add(call.line(), "tween-property", property);
    }
}
