package dev.kinora.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.RunningAnimation;
import dev.kinora.draw.Pictures;
import dev.kinora.engine.Director;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.Allocation;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleBatch;
import dev.kinora.particles.ParticleEffect;
import dev.kinora.particles.ParticleSystem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SceneEmittersTest {
    private static final Path FOLDER = Path.of("src/test/resources/particles");
    private static final float FRAME = 1f / 60;
    private static final String DOCUMENT = """
            {"kinora": 1, "nodes": [
              {"id": "group", "position": [100, 50], "children": [
                {"id": "trail", "kind": "particles", "effect": "brief", "position": [20, 0]}]},
              {"id": "burst", "kind": "particles", "effect": "brief", "emitting": false, "seed": 5},
              {"id": "smoke", "kind": "particles", "effect": "endless", "emitting": false}],
             "animations": [
              {"name": "pop", "tracks": [
               {"target": "group", "action": {"type": "RotateBy", "duration": 0.4, "angle": 90}},
               {"target": "burst", "action": {"type": "Sequence", "actions": [
                 {"type": "DelayTime", "duration": 0.245}, {"type": "StartParticles"}]}}]},
              {"name": "burn", "tracks": [{"target": "smoke", "action": {"type": "StartParticles"}}]}]}
            """;

    private final Director director = new Director();
    private final ParticleEffect endless = ParticleEffect.NONE
            .with(EffectKey.MAX_PARTICLES, 60)
            .with(EffectKey.DURATION, -1)
            .with(EffectKey.LIFESPAN, 0.49f)
            .with(EffectKey.SPEED, 80)
            .with(EffectKey.ANGLE_VARIANCE, 180);
    private final Map<String, ParticleEffect> effects =
            new HashMap<>(Map.of("endless", endless, "brief", endless.with(EffectKey.DURATION, 0.49f)));

    private final Pictures<String> art = new Pictures<>() {
        @Override
        public String picture(String name) {
            return name;
        }

        @Override
        public Vec2 sizeOf(String picture) {
            return new Vec2(1, 1);
        }

        @Override
        public ParticleEffect effect(String name) {
            try {
                return effects.containsKey(name) ? effects.get(name) : ParticleEffect.read(FOLDER.resolve(name));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    };

    private static SceneFile read(String json) throws IOException {
        return SceneFile.read(new ByteArrayInputStream(json.getBytes(StandardCharsets.UTF_8)), "a.json");
    }

    private DocumentScene<String> show(SceneFile file) {
        DocumentScene<String> scene = new DocumentScene<>(file, art);
        director.getScene().addChild(scene.getRoot());
        return scene;
    }

    private void tick(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            director.tick(FRAME);
        }
    }

    private static ParticleSystem emitter(DocumentScene<?> scene, String id) {
        return (ParticleSystem) scene.getNode(id);
    }

    private static List<Float> places(DocumentScene<?> scene) {
        List<Float> places = new ArrayList<>();
        for (String id : List.of("trail", "burst", "smoke")) {
            ParticleBatch batch = emitter(scene, id).getParticles();
            for (int i = 0; i < batch.getCount(); i++) {
                places.addAll(List.of(batch.getWorldX(i), batch.getWorldY(i)));
            }
        }
        return places;
    }

    static Stream<Arguments> recorded() throws IOException {
        List<Arguments> cases = new ArrayList<>();
        for (JsonNode entry :
                new ObjectMapper().readTree(FOLDER.resolve("index.json").toFile())) {
            cases.add(
                    Arguments.of(entry.get("name").asText(), entry.get("frames").asInt()));
        }
        return cases.stream();
    }

    @ParameterizedTest
    @MethodSource("recorded")
    void aSceneMatchesTheEngine(String name, int frames) throws IOException {
        SceneFile file = SceneFile.read(FOLDER.resolve(name + ".kinora.json"));
        DocumentScene<String> scene = show(file);
        file.getActions().getAnimationNames().stream().findFirst().ifPresent(scene.getAnimator()::play);
        Iterator<String> rows;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(FOLDER.resolve(name + ".csv.gz")))) {
            rows = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .iterator();
        }
        for (int frame = 0; frame <= frames; frame++) {
            director.tick(file.tick());
            for (NodeSpec spec : SceneEmitters.of(file.nodes())) {
                ParticleSystem emitter = emitter(scene, spec.id());
                ParticleBatch batch = emitter.getParticles();
                for (int i = 0; emitter.isRunning() && i < batch.getCount(); i++) {
                    assertRow(rows.next(), frame + "," + spec.id() + "," + i + ",", batch, i);
                }
            }
        }
        assertThat(rows).isExhausted();
    }

    private static void assertRow(String row, String start, ParticleBatch batch, int index) {
        assertThat(row).startsWith(start);
        String[] cells = row.substring(start.length()).split(",", -1);
        Vec2 fromOwnSpace = batch.getTransform().apply(new Vec2(batch.getX(index), batch.getY(index)));
        float[] values = {
            batch.getWorldX(index),
            batch.getWorldY(index),
            batch.getSize(index),
            batch.getRotation(index),
            fromOwnSpace.x(),
            fromOwnSpace.y()
        };
        for (int value = 0; value < values.length; value++) {
            float expected = Float.parseFloat(cells[value % 4]);
            if (!(Math.abs(values[value] - expected) <= (value % 4 < 2 ? 0.01 : 0.001) + 1e-5 * Math.abs(expected))) {
                throw new AssertionError(row + ": value " + value + " is " + values[value]);
            }
        }
        // Of the recorded textures, only the grey one and the opaque one are not premultiplied.
        int color = batch.getColor(index, !row.contains("inline-grey") && !row.contains("file-wins"));
        assertThat(row)
                .endsWith("," + (color >> 16 & 0xff) + "," + (color >> 8 & 0xff) + "," + (color & 0xff) + ","
                        + (color >>> 24));
    }

    @Test
    void aSteadyTickAllocatesNothing() throws IOException {
        DocumentScene<String> scene = show(read(DOCUMENT.replace("\"brief\"", "\"endless\"")));
        scene.getNode("group").setRotation(30);
        tick(5);

        assertThat(Allocation.bytesOfSteadyTicks(director)).isZero();
        assertThat(emitter(scene, "trail").getParticleCount()).isGreaterThan(40);
    }

    @Test
    void seekingShowsTheParticlesOfPlayingEvenAfterTheActionsHaveEnded() throws IOException {
        DocumentScene<String> scene = show(read(DOCUMENT));
        RunningAnimation play = scene.getAnimator().play("pop");
        List<List<Float>> played = new ArrayList<>();
        for (int frame = 0; frame < 90; frame++) {
            tick(1);
            played.add(places(scene));
        }

        assertThat(played.get(50)).isNotEmpty();
        for (int frame : List.of(50, 3, 89, 20, 0, 65)) {
            play.seek(frame / 60f);
            assertThat(places(scene)).as("frame %d", frame).isEqualTo(played.get(frame));
        }
    }

    @Test
    void afterAResetEveryEmitterPlaysAsItFirstDid() throws IOException {
        DocumentScene<String> scene = show(read(DOCUMENT));
        scene.getAnimator().play("pop");
        tick(25);
        List<Float> first = places(scene);

        scene.getAnimator().reset();
        assertThat(places(scene)).isEmpty();
        scene.getAnimator().play("pop");
        tick(25);

        assertThat(places(scene)).isNotEmpty().isEqualTo(first);
    }

    @Test
    void finishingSkipsABurstButLeavesAnEndlessEffectGoing() throws IOException {
        DocumentScene<String> scene = show(read(DOCUMENT));
        scene.getAnimator().play("pop").finish();
        scene.getAnimator().play("burn").finish();
        tick(10);

        assertThat(emitter(scene, "burst").getParticleCount()).isZero();
        assertThat(emitter(scene, "smoke").getParticleCount()).isPositive();
    }

    @Test
    void theLengthRunsToTheDeathOfTheLastParticle() throws IOException {
        DocumentScene<String> scene = show(read(DOCUMENT));
        float length = scene.getLength("pop");
        scene.getAnimator().play("pop");

        assertThat(length).isCloseTo(0.25f + 2 * 0.49f, within(0.05f));
        tick(Math.round(length * 60));
        assertThat(places(scene)).isNotEmpty();
        tick(1);
        assertThat(places(scene)).isEmpty();
        assertThat(scene.getLength("burn")).isInfinite();
    }

    @Test
    void aReloadRestartsOnlyTheEmittersThatChanged() throws IOException {
        DocumentScene<String> scene = show(read(DOCUMENT));
        tick(10);
        scene.setFile(read(DOCUMENT.replace("\"seed\": 5", "\"seed\": 6")));

        assertThat(emitter(scene, "burst").getSeed()).isEqualTo(6);
        assertThat(emitter(scene, "trail").getParticleCount()).isPositive();

        effects.put("brief", endless);
        scene.setFile(read(DOCUMENT));
        assertThat(emitter(scene, "trail").getEffect()).isSameAs(endless);
        assertThat(emitter(scene, "trail").getParticleCount()).isZero();
    }

    @Test
    void aBrokenEffectIsRefusedByName() throws IOException {
        SceneFile file = read(DOCUMENT);
        effects.put("brief", endless.with(EffectKey.MAX_PARTICLES, 1e9f));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> show(file))
                .withMessageContainingAll("\"brief\"", "maxParticles is 1000000000", "from 0 to 20000");
    }

    @Test
    void anEmitterKnowsWhenItIsSureToOutlastATime() throws IOException {
        effects.put("brief", endless.with(EffectKey.DURATION, 0.49f).with(EffectKey.LIFESPAN_VARIANCE, 1e9f));
        DocumentScene<String> scene = show(read(DOCUMENT));
        tick(60);

        assertThat(emitter(scene, "trail").outlasts(1e5f)).isTrue();
        assertThat(emitter(scene, "trail").outlasts(1e9f)).isFalse();
        assertThat(emitter(scene, "burst").outlasts(1)).isFalse();
        assertThat(scene.getLength("pop")).isInfinite();
    }
}
