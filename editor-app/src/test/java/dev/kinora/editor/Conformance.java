package dev.kinora.editor;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The traces and pictures recorded from cocos2d-x. */
public final class Conformance {
    public static final Path FOLDER = Path.of("../action-core/src/test/resources/conformance");

    private Conformance() {}

    /** {@code animation} and {@code ticks} are empty where the case takes the default. */
    public record TraceCase(String name, int frames, String animation, List<String> ticks) {
        public Path document() {
            return FOLDER.resolve(name + ".kinora.json");
        }

        public Path expected() {
            return FOLDER.resolve(name + ".csv.gz");
        }

        @Override
        public String toString() {
            return name;
        }
    }

    public record PictureCase(String name, int frame) {
        public Path document() {
            return FOLDER.resolve("render/" + name + ".kinora.json");
        }

        public Path expected() {
            return FOLDER.resolve("render/" + name + "." + frame + ".png");
        }
    }

    public static List<TraceCase> traces() {
        return index("index.json")
                .map(entry -> new TraceCase(
                        entry.get("name").asText(),
                        entry.get("frames").asInt(),
                        entry.path("animation").asText(),
                        entry.path("dt").valueStream().map(JsonNode::asText).toList()))
                .toList();
    }

    public static List<PictureCase> pictures() {
        return index("render/index.json")
                .map(entry -> new PictureCase(
                        entry.get("name").asText(), entry.get("frame").asInt()))
                .toList();
    }

    private static Stream<JsonNode> index(String name) {
        try {
            return new ObjectMapper().readTree(FOLDER.resolve(name).toFile()).valueStream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
