package dev.kinora.editor.edit.document;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.ActionInputs;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.ParameterValue;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Declares an animation's parameters, and binds fields of its actions to them. */
public final class ParameterEdits {
    private ParameterEdits() {}

    /** Lets a parameter stand for a field. A new name is declared with the field's present value. */
    public static AnimationSpec bind(AnimationSpec animation, ActionSpec action, Field<?> field, String name) {
        Map<String, ParameterValue> declared = new LinkedHashMap<>(animation.parameters());
        declared.putIfAbsent(name, action.asParameter(field));
        return animation
                .mapActions(each -> each.id() == action.id() ? each.withParameter(field, name) : each)
                .withParameters(declared);
    }

    /** Replaces a field's parameter with its value, and removes the parameter if nothing else uses it. */
    public static AnimationSpec unbind(AnimationSpec animation, ActionSpec action, Field<?> field) {
        AnimationSpec freed = animation.mapActions(each -> each.id() == action.id() ? unbound(each, field) : each);
        return action.parameter(field)
                .filter(name -> freed.tracks().stream().noneMatch(track -> uses(track.action(), name)))
                .map(name -> delete(freed, name))
                .orElse(freed);
    }

    public static AnimationSpec setValue(AnimationSpec animation, String name, ParameterValue value) {
        Map<String, ParameterValue> declared = new LinkedHashMap<>(animation.parameters());
        declared.put(name, value);
        return animation.withParameters(declared);
    }

    public static AnimationSpec rename(AnimationSpec animation, String name, String newName) {
        Map<String, ParameterValue> declared = new LinkedHashMap<>();
        animation.parameters().forEach((each, value) -> declared.put(each.equals(name) ? newName : each, value));
        return animation.mapActions(renaming(name, newName)).withParameters(declared);
    }

    /** Removes a parameter. The fields that used it keep its value. */
    public static AnimationSpec delete(AnimationSpec animation, String name) {
        Map<String, ParameterValue> declared = new LinkedHashMap<>(animation.parameters());
        declared.remove(name);
        return animation.mapActions(onUses(name, ParameterEdits::unbound)).withParameters(declared);
    }

    /**
     * Binds a pasted action to an animation's parameters. A parameter of the same name supplies its value; if that
     * value does not fit the field, the action's parameter is renamed.
     */
    public static ActionSpec adopted(ActionSpec action, AnimationSpec animation) {
        Map<String, ParameterValue> declared = animation.parameters();
        Set<String> taken = new HashSet<>(declared.keySet());
        taken.addAll(ActionInputs.parametersOf(action).keySet());
        Set<String> unfit = new LinkedHashSet<>();
        action.forEach(each -> each.values().derivations().forEach((field, derivation) -> {
            ParameterValue own = derivation.input();
            derivation
                    .parameter()
                    .map(declared::get)
                    .filter(value ->
                            (own != null && own.pair() != value.pair() && field.kind() != FieldKind.NUMBER_OR_PAIR)
                                    || derivation
                                            .withInput(value)
                                            .valueFor(field, Vec2.ZERO)
                                            .isEmpty())
                    .ifPresent(value -> unfit.add(derivation.name()));
        }));
        ActionSpec renamed = action;
        for (String name : unfit) {
            String free = UnusedNames.unique(name, taken::contains);
            taken.add(free);
            renamed = renamed.mapAll(renaming(name, free));
        }
        return ActionInputs.withArguments(renamed, declared);
    }

    /** Declares the parameters that an action uses and the animation lacks. */
    public static AnimationSpec declaring(AnimationSpec animation, ActionSpec action) {
        Map<String, ParameterValue> declared = new LinkedHashMap<>(animation.parameters());
        ActionInputs.parametersOf(action).forEach(declared::putIfAbsent);
        return declared.size() == animation.parameters().size() ? animation : animation.withParameters(declared);
    }

    /** Swaps blocks for these, which have the same ids. Where a parameter gives a changed field, its declared value changes. */
    public static AnimationSpec replacing(AnimationSpec animation, List<ActionSpec> blocks) {
        Map<Long, ActionSpec> byId = blocks.stream().collect(Collectors.toMap(ActionSpec::id, block -> block));
        return keepingBindings(animation, animation.mapActions(action -> byId.getOrDefault(action.id(), action)));
    }

    /**
     * Setting a field makes it a plain value. This derives each edited field again: a parameter that stood for it takes
     * the new value, a multiple of a Rest scale or opacity takes another factor, and any other derivation another offset.
     */
    public static AnimationSpec keepingBindings(AnimationSpec before, AnimationSpec after) {
        if (before.tracks().stream().noneMatch(track -> track.action().holdsDerived())) {
            return after;
        }
        Map<Long, ActionSpec> bound = new HashMap<>();
        before.tracks()
                .forEach(track -> track.action().forEach(action -> {
                    if (!action.values().derivations().isEmpty()) {
                        bound.put(action.id(), action);
                    }
                }));
        Map<String, ParameterValue> declared = new LinkedHashMap<>(after.parameters());
        AnimationSpec rebound = after.mapActions(action -> {
            ActionSpec old = bound.get(action.id());
            return old == null || old.type().isRelative() != action.type().isRelative()
                    ? action
                    : rebound(old, action, declared);
        });
        return rebound.withParameters(declared);
    }

    private static ActionSpec rebound(ActionSpec old, ActionSpec action, Map<String, ParameterValue> declared) {
        ActionSpec result = action;
        for (Map.Entry<Field<?>, Derivation> use : old.values().derivations().entrySet()) {
            Field<?> field = use.getKey();
            Derivation derivation = use.getValue();
            if (action.fields().contains(field) && action.derivation(field).isEmpty()) {
                ParameterValue value = action.asParameter(field);
                if (derivation.isParameterItself(field)) {
                    ParameterValue was = declared.getOrDefault(derivation.name(), value);
                    declared.put(derivation.name(), was.pair() ? ParameterValue.of(value.asPair()) : value);
                    result = result.withParameter(field, derivation.name());
                } else {
                    Optional<ActionSpec> scaled = RestTies.withNewFactor(result, field, derivation);
                    result = scaled.isPresent()
                            ? scaled.get()
                            : result.withDerivation(field, derivation.reaching(field, value));
                }
            }
        }
        return result;
    }

    private static boolean uses(ActionSpec action, String name) {
        return action.anyMatch(each -> !fieldsUsing(each, name).isEmpty());
    }

    private static List<Field<?>> fieldsUsing(ActionSpec action, String name) {
        return action.values().derivations().keySet().stream()
                .filter(field -> action.parameter(field).equals(Optional.of(name)))
                .toList();
    }

    private static UnaryOperator<ActionSpec> renaming(String name, String newName) {
        return onUses(
                name,
                (action, field) -> action.withDerivation(
                        field, action.derivation(field).orElseThrow().withName(newName)));
    }

    private static UnaryOperator<ActionSpec> onUses(String name, BiFunction<ActionSpec, Field<?>, ActionSpec> change) {
        return action -> {
            ActionSpec changed = action;
            for (Field<?> field : fieldsUsing(action, name)) {
                changed = change.apply(changed, field);
            }
            return changed;
        };
    }

    private static <T> ActionSpec unbound(ActionSpec action, Field<T> field) {
        return action.with(field, action.get(field));
    }
}
