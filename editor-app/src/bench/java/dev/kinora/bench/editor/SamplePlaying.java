package dev.kinora.bench.editor;

import dev.kinora.bench.BenchmarkWork;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.state.Playhead;
import dev.kinora.editor.state.Selection;
import java.util.Comparator;
import java.util.Set;
import java.util.stream.IntStream;

/** The stage plays a sample, a frame in each pulse. The node with the most places is selected, so its path and handles show. */
final class SamplePlaying implements BenchmarkWork {
    static final int SAMPLED_FRAME = 75;

    private static final int WARM_UP_FRAMES = 900;

    /** At this pace the editor's own clock stands as good as still, and each pulse gets just one frame from us. */
    private static final double CRAWL = 1e-6;

    private final StageScene scene;
    private final Screen.Mounted stage;
    private final int length;
    private final double[] samples;

    SamplePlaying(StageScene scene) {
        this.scene = scene;
        length = scene.length();
        stage = Screen.showStage(scene, SAMPLED_FRAME);
        samples = Screen.tilesOf(stage.panel());
        Selection busiest = Selection.ofNode(busiestNode());
        Pulses.run(1, pulse -> stage.state().editing().select(busiest));
        for (int played = 0; played < WARM_UP_FRAMES; played += length) {
            measure();
        }
    }

    private String busiestNode() {
        AnimationFrames frames = scene.frames(new Assets(scene.folder()));
        Pose rest = frames.rest();
        int busiest = IntStream.range(0, rest.nodes().size())
                .boxed()
                .max(Comparator.comparingInt(
                        node -> Set.copyOf(frames.positions(node, 0, length)).size()))
                .orElseThrow();
        return rest.nodes().get(busiest).id();
    }

    @Override
    public double measure() {
        Playhead playhead = stage.state().playhead();
        Pulses.run(1, pulse -> {
            playhead.seek(0);
            playhead.speed().set(CRAWL);
            playhead.play();
        });
        double millis = Pulses.run(
                length,
                frame -> playhead.advance(1 / CRAWL / scene.document().stage().fps()));
        Pulses.run(1, pulse -> {
            if (playhead.frame() != length) {
                throw new IllegalStateException("played to frame " + playhead.frame() + " of " + length);
            }
            playhead.pause();
        });
        return millis;
    }

    @Override
    public double[] sampleValues() {
        return samples.clone();
    }
}
