package dev.kinora.editor.assets.atlas;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.files.ListFiles;
import java.nio.file.Path;
import java.util.Locale;

/** One way of listing the frames of sprite sheets. */
public interface AtlasFormat {

    /** Reads an atlas in the format that its name gives. */
    static Atlas readFile(Path file) throws AssetException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (!AssetKind.ATLAS.matches(name)) {
            throw AssetException.notAnAtlas(
                    file, CAUSES.remark("atlas.extension", String.join(", ", AssetKind.ATLAS.extensions())));
        }
        AtlasFormat format = name.endsWith(".plist")
                ? new PlistAtlasFormat()
                : name.endsWith(".json") ? new JsonAtlasFormat() : new GdxAtlasFormat();
        return format.read(file, ListFiles.read(file));
    }

    Atlas read(Path file, byte[] content) throws AssetException;
}
