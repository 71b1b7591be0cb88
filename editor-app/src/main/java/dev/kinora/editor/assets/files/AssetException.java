package dev.kinora.editor.assets.files;

import dev.kinora.editor.files.Causes;
import dev.kinora.editor.files.FileFaults;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Why a picture, an atlas or a font cannot be used, in words for its user. */
public final class AssetException extends Exception {
    private static final long serialVersionUID = 1;

    private final Remedy remedy;
    private final boolean otherKind;

    /** For a damaged file. */
    public AssetException(String reason) {
        this(reason, Remedy.EXPORT_AGAIN);
    }

    public AssetException(String reason, Remedy remedy) {
        this(reason, remedy, false);
    }

    private AssetException(String reason, Remedy remedy, boolean otherKind) {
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
        return new AssetException(file.getFileName() + ": " + FileFaults.reason(file, cause), remedy);
    }

    /** For a sound file that only shares its extension with atlases. {@code what} goes on from the file's name. */
    public static AssetException notAnAtlas(Path file, String what) {
        return new AssetException(Causes.of("not-an-atlas", file.getFileName(), what), Remedy.CHOOSE_ANOTHER, true);
    }

    /** This fault with its place, such as a line or a frame, put first. */
    public AssetException at(Path file, String place) {
        return new AssetException(Causes.of("at", file.getFileName(), place, reason()), remedy);
    }

    /** This fault for a picture that an atlas or a font names, which no change to the document can mend. */
    public AssetException ofSheet() {
        return switch (remedy) {
            case RELINK, CHOOSE_ANOTHER -> new AssetException(reason(), Remedy.RESTORE_SHEET);
            case MATCH_CASE -> new AssetException(reason(), Remedy.RENAME_SHEET);
            default -> this;
        };
    }

    public Remedy remedy() {
        return remedy;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    /** Whether the file is no art at all, rather than damaged art. */
    public boolean isOtherKindOfFile() {
        return otherKind;
    }
}
