package dev.kinora.editor.assets;

import dev.kinora.editor.files.Causes;
import java.nio.file.Path;
import java.util.List;

/** One way of listing the frames of sprite sheets. */
interface AtlasFormat {
    static List<AtlasFormat> all() {
        return List.of(new PlistAtlasFormat(), new GdxAtlasFormat(), new JsonAtlasFormat());
    }

    /** Reads an atlas in the format that its name gives. */
    static Atlas readFile(Path file) throws AssetException {
        for (AtlasFormat format : all()) {
            if (AssetKind.endsInOneOf(file.toString(), format.extensions())) {
                return format.read(file, ListFiles.read(file));
            }
        }
        throw AssetException.notAnAtlas(
                file, Causes.of("atlas.extension", String.join(", ", AssetKind.ATLAS.extensions())));
    }

    /** How the names of such files end, in lower case. */
    List<String> extensions();

    Atlas read(Path file, byte[] content) throws AssetException;
}
