package dev.kinora.editor.paint;

/** What an item does to the pixels beneath it in some area. When in doubt, it is {@link #PARTLY}. */
enum Cover {
    /** It changes none of them. */
    NONE,
    PARTLY,
    /** It hides all of them. */
    HIDING
}
