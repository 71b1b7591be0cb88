package dev.kinora.editor.formats;

/** Hears how far an export is, on the export's thread, and may stop it. */
@FunctionalInterface
public interface ExportProgress {
    ExportProgress UNWATCHED = (done, total) -> true;

    /** Returns whether to go on. */
    boolean reached(int done, int total);
}
