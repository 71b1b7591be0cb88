package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The published Lottie schema, with its makers' validator. */
final class LottieSchema {
    static final String PACKAGE = "@lottie-animation-community/lottie-specs";

    /** Members that players need or read, and that the schema allows but does not describe yet. */
    private static final Set<String> UNDESCRIBED = Set.of("v", "st", "bm", "td", "hasMask", "inv", "x");

    private static NodeScript validator;

    private LottieSchema() {}

    /** The validator's errors and warnings, each with its place. */
    static synchronized List<String> faultsOf(JsonNode lottie) throws IOException {
        if (validator == null) {
            validator = new NodeScript("schema.js");
        }
        List<String> faults = new ArrayList<>();
        for (JsonNode found : NodeScript.JSON.readTree(validator.ask(Map.of("lottie", lottie)))) {
            String path = found.path("path").asText();
            boolean isUndescribed = found.path("warning").asText().equals("property")
                    && UNDESCRIBED.contains(path.substring(path.lastIndexOf('/') + 1));
            if (!isUndescribed) {
                faults.add(path + ": " + found.get("message").asText());
            }
        }
        return faults;
    }
}
