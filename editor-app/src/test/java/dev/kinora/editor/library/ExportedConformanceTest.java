package dev.kinora.editor.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.ActionFile;
import dev.kinora.RunningAnimation;
import dev.kinora.editor.Conformance;
import dev.kinora.editor.Traces;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentWriter;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a game plays from the export is what the engine plays. */
class ExportedConformanceTest {
    private static final Assets ASSETS = new Assets(Conformance.FOLDER);

    @ParameterizedTest
    @MethodSource("dev.kinora.editor.Conformance#tracesOfBothEngines")
    void theExportPlaysTheEnginesTraceAndEndsWithItsLastAction(Conformance.TraceCase trace, EngineProfile engine)
            throws BadFileException, IOException {
        Document document = DocumentFile.read(trace.document()).document().withEngine(engine);
        ActionFile file = ActionFile.parse(DocumentWriter.write(ActionExport.of(document)));
        GameScene scene = new GameScene(document, ASSETS);
        String name = trace.animation().isEmpty() ? file.getAnimationNames().get(0) : trace.animation();
        RunningAnimation running = scene.play(file, name);
        AtomicInteger ends = new AtomicInteger();
        running.onEnd(ends::incrementAndGet);

        List<String> expected = Traces.read(trace.expected(engine));
        StringBuilder played = new StringBuilder(expected.get(0)).append('\n');
        List<String> ticks = trace.ticks();
        for (int frame = 0; frame <= trace.frames(); frame++) {
            float seconds =
                    ticks.isEmpty() ? document.stage().tick() : Float.parseFloat(ticks.get(frame % ticks.size()));
            played.append(scene.tick(frame, seconds));
            int left = scene.director.getActionManager().getNumberOfRunningActions();
            assertThat(ends).as("ends by frame %d", frame).hasValue(left == 0 ? 1 : 0);
        }
        Traces.assertMatches(played.toString(), expected);
    }
}
