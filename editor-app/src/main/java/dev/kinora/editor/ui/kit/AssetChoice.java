package dev.kinora.editor.ui.kit;

import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.library.Asset;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.stage.FileChooser;

/** What the user is asked to pick from the assets. */
public enum AssetChoice {
    PICTURE,
    PICTURE_OR_STRIP,
    FONT,
    EFFECT,
    SOUND;

    public boolean takes(Asset asset) {
        if (this == EFFECT || asset.particles().isPresent()) {
            return this == EFFECT && asset.particles().isPresent();
        }
        if (this == SOUND || asset instanceof Asset.SoundFile) {
            return this == SOUND && asset instanceof Asset.SoundFile;
        }
        return asset instanceof Asset.Strip
                ? this == PICTURE_OR_STRIP
                : (asset instanceof Asset.Typeface) == (this == FONT);
    }

    /** The files that hold such assets. */
    public List<AssetKind> kinds() {
        if (this == SOUND || this == EFFECT) {
            return List.of(this == SOUND ? AssetKind.SOUND : AssetKind.ATLAS);
        }
        return this == FONT
                ? List.of(AssetKind.BITMAP_FONT, AssetKind.VECTOR_FONT)
                : List.of(AssetKind.PICTURE, AssetKind.ATLAS);
    }

    /** A file chooser's filter for some kinds of art. */
    public static FileChooser.ExtensionFilter filter(List<AssetKind> kinds) {
        List<String> extensions =
                kinds.stream().flatMap(kind -> kind.extensions().stream()).toList();
        // Linux tells upper from lower case here.
        Stream<String> patterns =
                extensions.stream().flatMap(ending -> Stream.of("*" + ending, "*" + ending.toUpperCase(Locale.ROOT)));
        return new FileChooser.ExtensionFilter(String.join(", ", extensions), patterns.toList());
    }
}
