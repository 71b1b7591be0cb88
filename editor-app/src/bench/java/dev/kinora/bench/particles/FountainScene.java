package dev.kinora.bench.particles;

import dev.kinora.editor.assets.Assets;
import dev.kinora.particles.ParticleBatch;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A minute of fountains, each of which leaves a trail round a parent that turns. */
final class FountainScene {
    static final int LAST_FRAME = 3600;
    static final int SAMPLED_FRAME = 1000;
    static final String ANIMATION = "turn";

    private FountainScene() {}

    static Assets assets() throws IOException {
        Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target", "bench")), "");
        Files.write(folder.resolve("fountain.plist"), Fountains.effect().toPlist());
        return new Assets(folder.toAbsolutePath());
    }

    static byte[] document() {
        String nodes = each(index -> """
                {"id": "arm%1$d", "position": [%2$d, 200], "children": [
                  {"id": "fx%1$d", "kind": "particles", "effect": "fountain.plist", "seed": %1$d, "position": [60, 0]}]}
                """.formatted(index, 40 * index));
        String tracks = each(index -> """
                {"target": "arm%d", "action": {"type": "RotateBy", "duration": 60, "angle": %d}}
                """.formatted(index, 1000 + 100 * index));
        return """
                {"kinora": 1, "nodes": [%s], "animations": [{"name": "%s", "tracks": [%s]}]}
                """.formatted(nodes, ANIMATION, tracks).getBytes(StandardCharsets.UTF_8);
    }

    private static String each(IntFunction<String> json) {
        return IntStream.range(0, Fountains.EMITTERS).mapToObj(json).collect(Collectors.joining(","));
    }

    /** {@code particles} gives those of an emitter's id. */
    static double[] samples(Function<String, ParticleBatch> particles) {
        return Stream.of("fx0", "fx19")
                .map(particles)
                .flatMapToDouble(batch -> IntStream.range(0, batch.getCount())
                        .boxed()
                        .flatMapToDouble(
                                i -> DoubleStream.of(batch.getWorldX(i), batch.getWorldY(i), batch.getSize(i))))
                .toArray();
    }
}
