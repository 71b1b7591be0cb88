package dev.kinora.editor.assets.files;

import org.jspecify.annotations.Nullable;

/**
 * A picture or font as a document spells it, taken apart.
 *
 * @param frame the name after {@code #} if the file is an atlas, else null
 */
public record AssetPath(String file, @Nullable String frame) {
    /**
     * Splits a path at the first {@code #} that follows an atlas's name, since other names may contain {@code #} too.
     */
    public static AssetPath of(String path) {
        for (int mark = path.indexOf('#'); mark >= 0; mark = path.indexOf('#', mark + 1)) {
            if (AssetKind.ATLAS.matches(path.substring(Math.max(0, mark - 16), mark))) {
                return new AssetPath(path.substring(0, mark), path.substring(mark + 1));
            }
        }
        return new AssetPath(path, null);
    }

    public AssetPath withFile(String other) {
        return new AssetPath(other, frame);
    }

    /** The file's name without its folders. */
    public String fileName() {
        return file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
    }

    /** The name shown to the user: the frame's name, or else the file's. */
    public String name() {
        return frame == null ? fileName() : frame;
    }

    @Override
    public String toString() {
        return frame == null ? file : file + "#" + frame;
    }
}
