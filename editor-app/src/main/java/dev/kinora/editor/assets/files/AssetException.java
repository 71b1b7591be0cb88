package dev.kinora.editor.assets.files;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.files.FileFaults;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.MessageException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Why a picture, an atlas or a font cannot be used. */
public final class AssetException extends MessageException {
    private static final long serialVersionUID = 1;

    private final Remedy remedy;
    private final boolean otherKind;

    /** For a damaged file. */
    public AssetException(Message reason) {
        this(reason, Remedy.EXPORT_AGAIN);
    }

    public AssetException(Message reason, Remedy remedy) {
        this(reason, remedy, false);
    }

    private AssetException(Message reason, Remedy remedy, boolean otherKind) {
        super(reason);
        this.remedy = remedy;
        this.otherKind = otherKind;
    }

    public static AssetException unreadable(Path file, IOException cause) {
        Remedy remedy;
        if (cause instanceof AccessDeniedException) {
            remedy = Remedy.ALLOW_READING;
        } else if (Files.isDirectory(file)) {
            remedy = Remedy.CHOOSE_ANOTHER;
        } else {
            remedy = Files.exists(file) ? Remedy.TRY_AGAIN : Remedy.RELINK;
        }
        return new AssetException(CAUSES.error("of-file", file.getFileName(), FileFaults.reason(file, cause)), remedy);
    }

    /**
     * For a valid file that only shares its extension with atlases. {@code what} follows the file's name in the
     * message.
     */
    public static AssetException notAnAtlas(Path file, Message what) {
        return new AssetException(CAUSES.error("not-an-atlas", file.getFileName(), what), Remedy.CHOOSE_ANOTHER, true);
    }

    /** This fault with its place, such as a line or a frame, put first. */
    public AssetException at(Path file, Message place) {
        return new AssetException(CAUSES.error("at", file.getFileName(), place, message()), remedy);
    }

    /** This fault for a picture that an atlas or a font names, which no change to the document can mend. */
    public AssetException ofSheet() {
        return switch (remedy) {
            case RELINK, CHOOSE_ANOTHER -> new AssetException(message(), Remedy.RESTORE_SHEET);
            case MATCH_CASE -> new AssetException(message(), Remedy.RENAME_SHEET);
            default -> this;
        };
    }

    public Remedy remedy() {
        return remedy;
    }

    /** Whether the file is no art at all, rather than damaged art. */
    public boolean isOtherKindOfFile() {
        return otherKind;
    }
}
