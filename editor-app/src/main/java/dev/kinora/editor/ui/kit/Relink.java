package dev.kinora.editor.ui.kit;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.document.Relinking;
import dev.kinora.editor.state.EditorState;
import dev.kinora.internal.text.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Asks where missing art now is, and mends the document's paths in one undo step. */
public final class Relink {
    /** The command that relinks the selection's missing file, or else the first. */
    public static final String COMMAND = "assets.relink";

    private static final Texts TEXT = Texts.of(Relink.class);

    private Relink() {}

    /** {@code missing} is the path of a picture, frame, atlas, font or sound, as it is written in the document. */
    public static void ask(WindowServices window, String missing) {
        Path folder = window.state().origin().get().folder();
        AssetChoice choice = AssetKind.isSoundFile(missing)
                ? AssetChoice.SOUND
                : AssetKind.isFontFile(missing) ? AssetChoice.FONT : AssetChoice.PICTURE;
        List<AssetKind> kinds = AssetKind.ATLAS.matches(missing) ? List.of(AssetKind.ATLAS) : choice.kinds();
        window.fileDialogs()
                .open(TEXT.get("relink.title", AssetPath.of(missing).fileName()), folder, AssetChoice.filter(kinds))
                .ifPresent(file -> {
                    String found = PicturePaths.relative(folder, file);
                    if (kinds.stream().anyMatch(kind -> kind.matches(found))) {
                        relink(window.state(), missing, found);
                    } else {
                        window.state().notice(TEXT.get("relink.otherKind", file.getFileName()));
                    }
                });
    }

    private static void relink(EditorState state, String missing, String found) {
        Assets assets = state.preview().assets();
        Relinking relinking = new Relinking(assets, missing, found);
        Optional<String> refusal = relinking.refusal();
        if (refusal.isPresent()) {
            state.notice(TEXT.get("relink.refused", refusal.get()));
            return;
        }
        state.editing().editDocument(TEXT.get("relink.step"), relinking::apply);
        long left = Relinking.missing(state.editing().document(), assets).stream()
                .map(path -> AssetPath.of(path).file())
                .distinct()
                .count();
        state.notice(TEXT.get("relink.done", found, left));
    }
}
