package dev.kinora.editor.formats.pictures;

import dev.kinora.editor.formats.ExportRequest;

/** A format that holds pictures, so that its preview plays them. */
public interface VisualFormat {
    /** The pictures that the export shows. */
    FrameSequence frameSequence(ExportRequest request);
}
