package dev.kinora.editor.assets.files;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.internal.text.Message;

/** What the user can do about art that cannot be used. */
public enum Remedy {
    /** Only for a missing file that the document itself names. */
    RELINK,
    RESTORE_SHEET,
    MATCH_CASE,
    RENAME_SHEET,
    CHOOSE_ANOTHER,
    EXPORT_AGAIN,
    CHANGE_ENCODING,
    SAVE_AS_PNG,
    SAVE_AS_RGB,
    EXPORT_UNCOMPRESSED,
    USE_ORIGINAL,
    MAKE_SMALLER,
    CHOOSE_SOUND,
    CONVERT_SOUND,
    SHORTEN_SOUND,
    RENAME_SOUND,
    ALLOW_READING,
    TRY_AGAIN;

    public Message advice() {
        return CAUSES.remark("remedy." + this);
    }
}
