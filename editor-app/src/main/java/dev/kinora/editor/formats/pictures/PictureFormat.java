package dev.kinora.editor.formats.pictures;

import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.internal.spec.Field;
import java.util.List;
import java.util.stream.Stream;

/** A format that holds rendered frames of one animation. */
public abstract class PictureFormat implements VisualFormat {
    private final String id;

    private final String extension;
    private final List<Field<?>> options;

    PictureFormat(String id, String extension, Field<?>... ownOptions) {
        this.id = id;

        this.extension = extension;
        this.options = Stream.concat(
                        Stream.<Field<?>>of(
                                FrameSequence.SCALE, FrameSequence.FIRST, FrameSequence.LAST, FrameSequence.FPS),
                        Stream.of(ownOptions))
                .toList();
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String extension() {
        return extension;
    }

    @Override
    public final boolean isText() {
        return false;
    }

    @Override
    public final List<Field<?>> options() {
        return options;
    }

    /** The pictures a second that the request asks for. */
    static float fpsOf(ExportRequest request, float otherwise) {
        return request.has(FrameSequence.FPS) ? request.get(FrameSequence.FPS) : otherwise;
    }
}
