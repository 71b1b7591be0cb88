package dev.kinora.editor.edit.document;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.ParameterValue;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/** Declares an animation's parameters, and ties fields of its actions to them. */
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

    /** Gives a field its parameter's value for good. A parameter that nothing else uses goes. */
    public static AnimationSpec unbind(AnimationSpec animation, ActionSpec action, Field<?> field) {
        AnimationSpec freed = animation.mapActions(each -> each.id() == action.id() ? plain(each, field) : each);
        return action.parameter(field)
                .filter(name -> !isUsed(freed, name))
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
        return mapUses(animation, name, (action, field) -> action.withParameter(field, newName))
                .withParameters(declared);
    }

    /** Removes a parameter. The fields that used it keep its value. */
    public static AnimationSpec delete(AnimationSpec animation, String name) {
        Map<String, ParameterValue> declared = new LinkedHashMap<>(animation.parameters());
        declared.remove(name);
        return mapUses(animation, name, ParameterEdits::plain).withParameters(declared);
    }

    /**
     * An action from elsewhere, tied to an animation's parameters. One of the same name gives its value, unless that
     * does not fit a field: then the action's parameter takes another name.
     */
    public static ActionSpec adopted(ActionSpec action, AnimationSpec animation) {
        Map<String, ParameterValue> declared = animation.parameters();
        Set<String> taken = new HashSet<>(declared.keySet());
        taken.addAll(action.parameterValues().keySet());
        Map<String, String> renamed = new HashMap<>();
        action.forEach(each -> each.values().parameters().forEach((field, name) -> {
            ParameterValue value = declared.get(name);
            if (value != null && field.fromParameter(value).isEmpty() && !renamed.containsKey(name)) {
                String free = UnusedNames.unique(name, taken::contains);
                taken.add(free);
                renamed.put(name, free);
            }
        }));
        return action.mapAll(each -> {
                    ActionSpec changed = each;
                    for (Map.Entry<Field<?>, String> use :
                            each.values().parameters().entrySet()) {
                        changed = changed.withParameter(
                                use.getKey(), renamed.getOrDefault(use.getValue(), use.getValue()));
                    }
                    return changed;
                })
                .withArguments(declared);
    }

    /** Declares the parameters that an action uses and the animation lacks. */
    public static AnimationSpec declaring(AnimationSpec animation, ActionSpec action) {
        Map<String, ParameterValue> declared = new LinkedHashMap<>(animation.parameters());
        action.parameterValues().forEach(declared::putIfAbsent);
        return declared.size() == animation.parameters().size() ? animation : animation.withParameters(declared);
    }

    /**
     * Setting a field unties it from its parameter. This ties again each field that an edit gave another value, and
     * makes that value the parameter's.
     */
    public static AnimationSpec keepingTies(AnimationSpec before, AnimationSpec after) {
        if (before.parameters().isEmpty()) {
            return after;
        }
        Map<Long, ActionSpec> tied = new HashMap<>();
        before.tracks()
                .forEach(track -> track.action().forEach(action -> {
                    if (!action.values().parameters().isEmpty()) {
                        tied.put(action.id(), action);
                    }
                }));
        Map<String, ParameterValue> declared = new LinkedHashMap<>(after.parameters());
        AnimationSpec retied = after.mapActions(action -> {
            ActionSpec old = tied.get(action.id());
            return old == null || old.type().isRelative() != action.type().isRelative()
                    ? action
                    : retied(old, action, declared);
        });
        return retied.withParameters(declared);
    }

    private static ActionSpec retied(ActionSpec old, ActionSpec action, Map<String, ParameterValue> declared) {
        ActionSpec result = action;
        for (Map.Entry<Field<?>, String> use : old.values().parameters().entrySet()) {
            Field<?> field = use.getKey();
            if (action.fields().contains(field) && action.parameter(field).isEmpty()) {
                ParameterValue value = action.asParameter(field);
                ParameterValue was = declared.getOrDefault(use.getValue(), value);
                declared.put(use.getValue(), was.pair() ? ParameterValue.of(value.asPair()) : value);
                result = result.withParameter(field, use.getValue());
            }
        }
        return result;
    }

    private static boolean isUsed(AnimationSpec animation, String name) {
        return !mapUses(animation, name, ParameterEdits::plain).equals(animation);
    }

    private static AnimationSpec mapUses(
            AnimationSpec animation, String name, BiFunction<ActionSpec, Field<?>, ActionSpec> change) {
        return animation.mapActions(action -> {
            ActionSpec changed = action;
            for (Map.Entry<Field<?>, String> use : action.values().parameters().entrySet()) {
                changed = use.getValue().equals(name) ? change.apply(changed, use.getKey()) : changed;
            }
            return changed;
        });
    }

    private static <T> ActionSpec plain(ActionSpec action, Field<T> field) {
        return action.with(field, action.get(field));
    }
}
