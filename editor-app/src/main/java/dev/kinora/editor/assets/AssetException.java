package dev.kinora.editor.assets;

import dev.kinora.editor.files.Causes;
import dev.kinora.editor.files.FileFaults;
import java.io.IOException;
import java.nio.file.Path;

/** Why a picture, an atlas or a font cannot be used, in words for its user. */
public final class AssetException extends Exception {
    private static final long serialVersionUID = 1;

    private final boolean otherKind;

    AssetException(String reason) {
        this(reason, false);
    }

    private AssetException(String reason, boolean otherKind) {
        super(reason);
        this.otherKind = otherKind;
    }

    static AssetException unreadable(Path file, IOException cause) {
        return new AssetException(file.getFileName() + ": " + FileFaults.reason(file, cause));
    }

    /** For a sound file that only shares its extension with atlases. {@code what} goes on from the file's name. */
    static AssetException notAnAtlas(Path file, String what) {
        return new AssetException(Causes.of("not-an-atlas", file.getFileName(), what), true);
    }

    /** This fault with its place, such as a line or a frame, put first. */
    AssetException at(Path file, String place) {
        return new AssetException(Causes.of("at", file.getFileName(), place, reason()));
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    /** Whether the file is no art at all, rather than damaged art. */
    public boolean isOtherKindOfFile() {
        return otherKind;
    }
}
