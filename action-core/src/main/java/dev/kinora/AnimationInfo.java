package dev.kinora;

import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.model.StartValues;
import dev.kinora.internal.model.StartValues.StartValue;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a game can ask of an animation without playing it, from {@link ActionFile#getAnimation}. It is immutable. */
public final class AnimationInfo {
    private final ActionFile file;
    private final AnimationSpec spec;
    private final Set<String> events;
    private final Set<String> values;
    private final List<StartValue> startValues;
    private final Map<String, Set<Property>> written = new HashMap<>();

    AnimationInfo(ActionFile file, Document document, AnimationSpec spec) {
        this.file = file;
        this.spec = spec;
        events = namesOf(Catalog.CALL_FUNC);
        values = namesOf(Catalog.ACTION_FLOAT);
        startValues = StartValues.of(document, spec);
        ResolvedAction.allOf(spec)
                .forEach(action -> action.spec
                        .type()
                        .writes()
                        .ifPresent(
                                property -> written.computeIfAbsent(action.node, id -> EnumSet.noneOf(Property.class))
                                        .add(property)));
    }

    private Set<String> namesOf(ActionType type) {
        Set<String> names = new LinkedHashSet<>();
        spec.played().forEachAction(action -> {
            if (action.is(type)) {
                names.add(action.get(Fields.NAME));
            }
        });
        return Collections.unmodifiableSet(names);
    }

    /** Returns the name by which it is played. */
    public String getName() {
        return spec.name();
    }

    /** Same as {@link #getLength(Map)}, with every parameter at the value that the file declares. */
    public float getLength() {
        return getLength(Map.of());
    }

    /**
     * Returns the seconds from frame 0 to the end, or infinity if there is none. Where actions start, stop or remove
     * others, that is found by a trial at 60 frames a second. Only actions count, since a file holds no effects: {@code
     * DocumentScene.getLength} counts particles too.
     *
     * @param parameters as for {@link Animator#play(String, Map)}
     */
    public float getLength(Map<String, ?> parameters) {
        return lengthOf(ParameterArguments.apply(spec, parameters));
    }

    float lengthOf(AnimationSpec called) {
        return PlayLength.of(file, this, called);
    }

    /** Returns the names of its {@code CallFunc}s, in the order of the file. */
    public Set<String> getEventNames() {
        return events;
    }

    /** Returns the names of its {@code ActionFloat}s, in the order of the file. */
    public Set<String> getValueNames() {
        return values;
    }

    /** Returns its parameters with their declared values, each a {@link Float} or a {@link dev.kinora.engine.Vec2}. */
    public Map<String, Object> getParameters() {
        Map<String, Object> declared = new LinkedHashMap<>();
        spec.parameters().forEach((name, value) -> declared.put(name, value.pair() ? value.asPair() : value.x()));
        return Collections.unmodifiableMap(declared);
    }

    EngineProfile engine() {
        return file.getEngine();
    }

    AnimationSpec spec() {
        return spec;
    }

    /** The properties that it changes, by target. */
    Map<String, Set<Property>> written() {
        return written;
    }

    /** Its start values, as they stand in a copy that has the values of one call. */
    List<StartValue> startValuesIn(AnimationSpec called) {
        if (startValues.isEmpty()) {
            return startValues;
        }
        Map<Long, ActionSpec> byId = new HashMap<>();
        called.played().forEachAction(action -> byId.put(action.id(), action));
        return startValues.stream()
                .map(start -> new StartValue(
                        start.node(), byId.getOrDefault(start.action().id(), start.action())))
                .toList();
    }

    /** Returns the animation as messages call it. */
    @Override
    public String toString() {
        return "the animation \"" + getName() + "\" of " + file;
    }
}
