package dev.kinora.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.kinora.internal.spec.BlendSpec;
import java.util.Optional;

/** A blend in a file: its name, or OpenGL's numbers for its two factors. */
final class BlendJson {
    private static final String EXPECTED = "wanted.blend";

    private BlendJson() {}

    static BlendSpec read(JsonNode json) throws BadValueException {
        Optional<BlendSpec> blend = Optional.empty();
        if (json.isTextual()) {
            blend = BlendSpec.named(json.textValue());
        } else if (json.isArray() && json.size() == 2 && json.valueStream().allMatch(BlendJson::isWhole)) {
            blend = BlendSpec.ofGl(json.get(0).intValue(), json.get(1).intValue());
        }
        return blend.orElseThrow(() -> new BadValueException(EXPECTED, json));
    }

    private static boolean isWhole(JsonNode json) {
        return json.isNumber() && json.doubleValue() == json.intValue();
    }

    static JsonNode write(BlendSpec blend) {
        return blend.isPair()
                ? JsonNodeFactory.instance
                        .arrayNode(2)
                        .add(blend.source().gl())
                        .add(blend.destination().gl())
                : JsonNodeFactory.instance.textNode(blend.name());
    }
}
