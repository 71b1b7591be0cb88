package dev.kinora.editor.assets.library;

import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.internal.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * The assets of one atlas, or of the loose files of one folder: strips, then the pictures that are in none, then fonts, effects and sounds.
 *
 * @param path the atlas or the folder, as the document spells it
 * @param fault why the whole group cannot be used
 */
public record AssetGroup(String path, String name, List<Asset> assets, Optional<Message> fault) {
    public boolean isAtlas() {
        return AssetKind.ATLAS.matches(path);
    }

    /** Whether an added file or folder is this group, is in it, or contains it. */
    public boolean comesFrom(String added) {
        boolean inside = added.equals(".")
                ? !path.startsWith("../") && !path.equals("..")
                : (path + "/").startsWith(added + "/");
        return inside
                || (!isAtlas()
                        && (!AssetKind.ATLAS.matches(added)
                                || assets.stream()
                                        .anyMatch(asset -> asset.path().equals(added)))
                        && AssetKind.of(added).isPresent()
                        && AssetLibrary.folderOf(added).equals(path));
    }
}
