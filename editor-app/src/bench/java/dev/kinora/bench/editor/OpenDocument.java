package dev.kinora.bench.editor;

import dev.kinora.editor.files.Origin;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Playhead;
import dev.kinora.editor.work.Background;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The editor's state on a crowd, with the calling thread as its UI thread and real threads in the background. */
final class OpenDocument {
    /** The frame and the nodes that are compared with the peer's. libGDX lags from the end of a first block on. */
    static final int SAMPLED_FRAME = 20;

    static final int SAMPLED_NODES = 32;

    final EditorState state;
    private final BlockingQueue<Runnable> uiJobs = new LinkedBlockingQueue<>();

    OpenDocument(int nodes) {
        Origin origin = new Origin("crowd", Scratch.folder(), null);
        state = new EditorState(origin, System::currentTimeMillis, Background.threads(uiJobs::add));
        state.open(Documents.crowd(nodes), origin);
    }

    /** Seeks, and returns what the stage shows once it has caught up. */
    Pose show(int frame) {
        state.playhead().seek(frame);
        try {
            while (state.playhead().isCatchingUp()) {
                uiJobs.take().run();
            }
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
        return state.posing().pose();
    }

    double[] samples() {
        Pose rest = show(Playhead.REST);
        Pose pose = show(SAMPLED_FRAME);
        return IntStream.range(0, SAMPLED_NODES)
                .mapToObj(node -> DoubleStream.of(
                        pose.position(node).x() - rest.position(node).x(),
                        pose.position(node).y() - rest.position(node).y(),
                        pose.rotation(node).x()))
                .flatMapToDouble(values -> values)
                .toArray();
    }
}
