package dev.kinora.editor.edit.document;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Instances;
import dev.kinora.internal.spec.ParameterValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The instance by which a motion was opened, as it stands in one state of the document.
 *
 * @param host the animation, or the outer open motion, that holds it
 * @param store gives the document with an edit of the host
 */
record OpeningInstance(ActionSpec instance, AnimationSpec host, Function<AnimationSpec, Document> store) {

    static Optional<OpeningInstance> find(Document document, long block, @Nullable OpenMotion outer) {
        if (outer != null) {
            return outer.in(document)
                    .flatMap(open -> findIn(
                            open.shown(),
                            block,
                            edited -> open.write(document, edited).document()));
        }
        return document.animations().stream()
                .flatMap(host ->
                        findIn(host, block, edited -> document.updateAnimation(host.name(), old -> edited)).stream())
                .findFirst();
    }

    private static Optional<OpeningInstance> findIn(
            AnimationSpec host, long block, Function<AnimationSpec, Document> store) {
        List<ActionSpec> instances = new ArrayList<>();
        host.tracks().forEach(track -> Instances.forEachIn(track.action(), instances::add));
        return instances.stream()
                .filter(instance -> instance.id() == block)
                .findFirst()
                .map(instance -> new OpeningInstance(instance, host, store));
    }

    /** The values that it gives, by parameter. It gives none to a motion that it no longer plays. */
    Map<String, ParameterValue> argumentsFor(MotionSpec motion) {
        Map<String, ParameterValue> given = new LinkedHashMap<>();
        motion.parameters().forEach((name, declared) -> {
            Field<Vec2> argument = Field.argument(name);
            if (instance.has(argument) && instance.get(Fields.NAME).equals(motion.name())) {
                given.put(name, Instances.valueOf(instance, argument, declared));
            }
        });
        return given;
    }

    /** The document with these arguments changed. One that is derived stays so. */
    Document giving(Map<String, ParameterValue> arguments) {
        ActionSpec changed = instance;
        for (Map.Entry<String, ParameterValue> argument : arguments.entrySet()) {
            changed = changed.with(
                    Field.argument(argument.getKey()), argument.getValue().asPair());
        }
        return store.apply(ParameterEdits.replacing(host, List.of(changed)));
    }
}
