package dev.kinora.editor.assets.files;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a file holds, going by its name. */
public enum AssetKind {
    PICTURE(List.of(".png", ".jpg", ".jpeg", ".pvr", ".pvr.ccz", ".pvr.gz")),
    ATLAS(List.of(".plist", ".atlas", ".atlas.txt", ".json")),
    BITMAP_FONT(List.of(".fnt")),
    VECTOR_FONT(List.of(".ttf", ".otf", ".ttc")),
    SOUND(List.of(".wav", ".ogg", ".mp3"));

    private static final Pattern OTHER_SOUNDS =
            Pattern.compile("\\.(opus|oga|flac|aac|m4a|aiff?|caf|wma|midi?)$", Pattern.CASE_INSENSITIVE);

    @SuppressWarnings("ImmutableEnumChecker") // The lists cannot be changed.
    private final List<String> extensions;

    AssetKind(List<String> extensions) {
        this.extensions = extensions;
    }

    public static Optional<AssetKind> of(String path) {
        return Arrays.stream(values()).filter(kind -> kind.matches(path)).findFirst();
    }

    /** Whether a label's font is a file, rather than the name of one of the system's. */
    public static boolean isFontFile(String font) {
        return BITMAP_FONT.matches(font) || VECTOR_FONT.matches(font);
    }

    /** Whether a picture is named as a PVR sheet, packed or not. */
    public static boolean isPvrFile(String path) {
        return PICTURE.extensions.stream()
                .filter(extension -> extension.startsWith(".pvr"))
                .anyMatch(path.toLowerCase(Locale.ROOT)::endsWith);
    }

    /** Whether a file is named as a sound, be it in a format that Kinora cannot play. */
    public static boolean isSoundFile(String path) {
        return SOUND.matches(path) || OTHER_SOUNDS.matcher(path).find();
    }

    public boolean matches(String path) {

        return extensions.stream().anyMatch(path.toLowerCase(Locale.ROOT)::endsWith);
    }

    /** How the names of such files end, in lower case. */
    public List<String> extensions() {
        return extensions;
    }
}
