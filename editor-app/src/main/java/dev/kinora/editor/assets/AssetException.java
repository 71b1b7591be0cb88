package dev.kinora.editor.assets;

import dev.kinora.editor.files.FileFaults;
import java.io.IOException;
import java.nio.file.Path;

/** Why a picture cannot be shown, in words for its user. */
final class AssetException extends Exception {
    private static final long serialVersionUID = 1;

    AssetException(String reason) {
        super(reason);
    }

    static AssetException unreadable(Path file, IOException cause) {
        return new AssetException(file.getFileName() + ": " + FileFaults.reason(file, cause));
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}
