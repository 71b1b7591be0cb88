package dev.kinora.editor.assets;

import java.nio.file.Path;
import java.util.Map;

/** One way of listing the frames of sprite sheets. {@link PictureFiles} has the list of them. */
interface AtlasFormat {
    /** How the names of such files end, in lower case. */
    String extension();

    /** The frames by name. */
    Map<String, AtlasFrame> read(Path file) throws AssetException;
}
