package dev.kinora.editor;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.engine.EngineProfile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** The traces and pictures recorded from cocos2d-x. */
public final class Conformance {
    public static final Path FOLDER = Path.of("../action-core/src/test/resources/conformance");
    public static final Path PARTICLES = FOLDER.resolveSibling("particles");

    private Conformance() {}

    /** {@code animation} and {@code ticks} are empty where the case takes the default. */
    public record TraceCase(String name, int frames, String animation, List<String> ticks) {
        public Path document() {
            return FOLDER.resolve(name + ".kinora.json");
        }

        public Path expected() {
            return FOLDER.resolve(name + ".csv.gz");
        }

        /** The trace in an engine. There is a file of Axmol's only where it differs. */
        public Path expected(EngineProfile engine) {
            Path axmol = FOLDER.resolve("axmol/" + name + ".csv.gz");
            return engine.keepsZeroDuration() && Files.exists(axmol) ? axmol : expected();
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

    /** The cases that have a trace in an engine. One crashes Axmol, whose traces hold for 4.0 without progress nodes. */
    public static List<TraceCase> traces(EngineProfile engine) {
        List<String> crashing =
                text(FOLDER.resolve("axmol/left-out.txt")).lines().toList();
        return traces().stream()
                .filter(trace -> engine == EngineProfile.DEFAULT || !crashing.contains(trace.name()))
                .filter(trace -> engine != EngineProfile.COCOS2D_X_4
                        || !text(trace.document()).contains("\"progress\""))
                .toList();
    }

    /** Each case with cocos2d-x 3.17 and with Axmol. */
    public static Stream<Arguments> tracesOfBothEngines() {
        return Stream.of(EngineProfile.COCOS2D_X_3_17, EngineProfile.AXMOL)
                .flatMap(engine -> traces(engine).stream().map(trace -> Arguments.of(trace, engine)));
    }

    private static String text(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<PictureCase> pictures() {
        return index("render/index.json")
                .map(entry -> new PictureCase(
                        entry.get("name").asText(), entry.get("frame").asInt()))
                .toList();
    }

    /** The recorded pictures of particles. */
    public static List<ParticlePicture> particlePictures() {
        return index("../particles/index.json")
                .filter(entry -> entry.has("frame"))
                .map(entry -> new ParticlePicture(
                        entry.get("name").asText(), entry.get("frame").asInt()))
                .toList();
    }

    public record ParticlePicture(String name, int frame) {
        public Path document() {
            return PARTICLES.resolve(name + ".kinora.json");
        }

        public Path expected() {
            return PARTICLES.resolve(name + "." + frame + ".png");
        }
    }

    private static Stream<JsonNode> index(String name) {
        try {
            return new ObjectMapper().readTree(FOLDER.resolve(name).toFile()).valueStream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
