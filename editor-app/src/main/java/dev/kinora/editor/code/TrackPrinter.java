package dev.kinora.editor.code;

import dev.kinora.internal.document.Track;

/** Prints the tracks of one function. */
interface TrackPrinter {
    /** The statement that starts a track. */
    Phrase track(Track track);
}
