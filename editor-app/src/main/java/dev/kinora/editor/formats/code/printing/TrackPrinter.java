package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.document.Track;

/** Prints the tracks of one function. */
public interface TrackPrinter {
    /** The statement that starts a track. */
    CodeFragment track(Track track);
}
