package dev.kinora.editor.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.SampleFiles;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.internal.document.StageSpec;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class FramePainterTest {
    private static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    @Test
    void whatWasPaintedBeforeNeverShows() throws Exception {
        for (Path sample : SampleFiles.all()) {
            DocumentFile file = DocumentFile.read(sample);
            StageSpec stage = file.document().stage();
            Assets assets = new Assets(file.folder());
            AnimationFrames recording = new FrameCache(assets)
                    .framesOf(file.document(), file.document().animations().get(0));
            FramePainter reused = new FramePainter(stage, assets, 0.1, false);
            for (int frame : new int[] {0, 0, 0, 1, 2, 30, 31, 32, 150, 151, 400, 401, 402, 3, 4}) {
                Pose pose = recording.pose(frame);
                assertThat(Arrays.mismatch(
                                pixels(reused.paint(pose)),
                                pixels(new FramePainter(stage, assets, 0.1, false).paint(pose))))
                        .as("%s, frame %d", sample, frame)
                        .isEqualTo(-1);
            }
        }
    }
}
