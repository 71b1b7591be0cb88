package dev.kinora.editor.cli;

import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.UnreadableFileException;
import java.nio.charset.StandardCharsets;

/** Loads the reader and the checker on a second core, while the first reads the arguments or starts JavaFX. */
final class WarmUp {
    private static final String DOCUMENT = """
            {"kinora": 1, "stage": {"background": "#123"}, "nodes": [{"id": "a", "position": [1, 2]}],
             "animations": [{"name": "a", "tracks": [{"target": "a", "action":
               {"type": "Ease", "curve": "SineIn", "action": {"type": "MoveBy", "duration": 1, "delta": [1, 2]}}}]}]}""";

    private WarmUp() {}

    static void start() {
        Thread thread = new Thread(WarmUp::load, "kinora-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    private static void load() {
        try {
            Checker.check(DocumentReader.read(DOCUMENT.getBytes(StandardCharsets.UTF_8)), PictureCheck.TRUSTING);
        } catch (UnreadableFileException e) {
            throw new IllegalStateException(e);
        }
    }
}
