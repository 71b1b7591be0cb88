package dev.kinora.bench.editor;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.internal.document.Document;
import java.nio.file.Path;

/** A document that both sides of a benchmark show, and the folder of its art. */
record StageScene(Document document, Path folder) {
    static final Path SAMPLES = Path.of("samples");
    static final String EXTENSION = ".kinora.json";

    private static final int MOST_FRAMES = 300;

    static StageScene sample(String name) throws BadFileException {
        DocumentFile file = DocumentFile.read(SAMPLES.resolve(name + EXTENSION).toAbsolutePath());
        return new StageScene(file.document(), file.folder());
    }

    static StageScene crowd(int nodes) {
        return new StageScene(Documents.crowd(nodes), Scratch.folder());
    }

    AnimationFrames frames(Assets assets) {
        return new FrameCache(assets).framesOf(document, document.animations().get(0));
    }

    /** How many frames are played: the whole first animation, or its start if it is long. */
    int length() {
        return Math.min(MOST_FRAMES, frames(new Assets(folder)).lastFrame());
    }
}
