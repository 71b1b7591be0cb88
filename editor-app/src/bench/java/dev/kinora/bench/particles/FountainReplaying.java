package dev.kinora.bench.particles;

import dev.kinora.bench.BenchmarkWork;
import dev.kinora.editor.assets.Assets;
import dev.kinora.engine.Director;
import dev.kinora.particles.ParticleSystem;
import dev.kinora.scene.DocumentScene;
import dev.kinora.scene.SceneFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/** The library plays from 0 to the middle of the minute, where a random jump lands on average. The cost is in milliseconds, by the wall clock as for the jumps. */
final class FountainReplaying implements BenchmarkWork {
    private static final int PLAYS = 6;

    private final Assets assets = FountainScene.assets();
    private final SceneFile file = SceneFile.read(new ByteArrayInputStream(FountainScene.document()), "fountains");

    FountainReplaying() throws IOException {
        measure();
    }

    @Override
    public double measure() {
        long nanos = 0;
        for (int play = 0; play < PLAYS; play++) {
            DocumentScene<?> scene = new DocumentScene<>(file, assets);
            long start = System.nanoTime();
            play(scene, FountainScene.LAST_FRAME / 2);
            nanos += System.nanoTime() - start;
        }
        return nanos / 1e6 / PLAYS;
    }

    @Override
    public double[] sampleValues() {
        DocumentScene<?> scene = new DocumentScene<>(file, assets);
        play(scene, FountainScene.SAMPLED_FRAME);
        return FountainScene.samples(id -> ((ParticleSystem) scene.getNode(id)).getParticles());
    }

    private static void play(DocumentScene<?> scene, int last) {
        Director director = new Director();
        director.getScene().addChild(scene.getRoot());
        scene.getAnimator().play(FountainScene.ANIMATION);
        for (int frame = 0; frame <= last; frame++) {
            director.tick(Fountains.FRAME);
        }
    }
}
