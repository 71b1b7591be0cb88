package dev.kinora.editor.edit.document;

import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.UnreadableFileException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** The motions that come with the editor. A document gets a copy of one when it first uses it. */
public final class BuiltInMotions {
    public static final List<MotionSpec> ALL = read();

    private BuiltInMotions() {}

    /** Returns when {@link #ALL} has been read, by this thread or another. */
    public static void load() {}

    private static List<MotionSpec> read() {
        try (InputStream in = BuiltInMotions.class.getResourceAsStream("built-in-motions.kinora.json")) {
            return DocumentReader.read(in.readAllBytes()).motions().all();
        } catch (IOException | UnreadableFileException e) {
            throw new IllegalStateException("the jar's built-in motions are damaged", e);
        }
    }
}
