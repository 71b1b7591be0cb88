package dev.kinora.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.internal.spec.Extra;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Carries the members that Kinora does not use from the file that is read to the file that is written. */
final class Extras {
    private Extras() {}

    static Extra unknown(JsonNode value) {
        return new Extra(JsonLayout.oneLine(value), null);
    }

    /** The members of an object other than the known ones, in the order of the file. */
    static Map<String, Extra> of(JsonNode object, Set<String> known) {
        Map<String, Extra> extras = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> member : object.properties()) {
            if (!known.contains(member.getKey())) {
                extras.put(member.getKey(), unknown(member.getValue()));
            }
        }
        return extras;
    }

    /** Adds each extra unless an edit has since given that member a readable value. */
    static ObjectNode addTo(ObjectNode object, Map<String, Extra> extras) {
        extras.forEach((name, extra) -> object.putIfAbsent(name, parse(extra)));
        return object;
    }

    static JsonNode parse(Extra extra) {
        try {
            return JsonText.parse(extra.json().getBytes(StandardCharsets.UTF_8));
        } catch (UnreadableFileException e) {
            throw new IllegalArgumentException("an extra is not JSON: " + extra.json(), e);
        }
    }
}
