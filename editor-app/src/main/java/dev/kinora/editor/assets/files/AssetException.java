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

    /** For a damaged file. The key names one of {@link FileFaults#CAUSES}. */
    public AssetException(String key, Object... details) {
        this(Remedy.EXPORT_AGAIN, key, details);
    }

    public AssetException(Remedy remedy, String key, Object... details) {
        this(CAUSES.error(key, details), remedy, false);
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
        return new AssetException(remedy, "of-file", file.getFileName(), FileFaults.reason(file, cause));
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
        return new AssetException(remedy, "at", file.getFileName(), place, message());
    }

    public AssetException onLine(Path file, long line) {
        return at(file, CAUSES.remark("at.line", line));
    }

    /** This fault for a picture that an atlas or a font names, which no change to the document can mend. */
    public AssetException ofSheet() {
        return switch (remedy) {
            case RELINK, CHOOSE_ANOTHER -> new AssetException(message(), Remedy.RESTORE_SHEET, false);
            case MATCH_CASE -> new AssetException(message(), Remedy.RENAME_SHEET, false);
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
