package dev.kinora.editor.formats.pictures;

import dev.kinora.editor.formats.ExportRequest;

/** A format that is looked at rather than read, so that its preview is a playing picture. */
public interface VisualFormat {
    /** The pictures that the export shows. */
    FrameSequence film(ExportRequest request);
}
