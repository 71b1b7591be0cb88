package dev.kinora.editor.state;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.document.ResourceFolder;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.RelativeArt;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.text.Message;
import java.nio.file.Path;
import java.util.List;

/** One way to mend art that lies outside the resources, for a button beside that warning. It is one undo step. */
public record ArtRepair(String id, String label, Runnable apply) {
    /** The ways to mend what a message is about, the likelier first: none, unless it is that warning. */
    public static List<ArtRepair> of(Message warning, EditorState state) {
        if (!warning.code().equals(RelativeArt.OUTSIDE)) {
            return List.of();
        }
        Path folder = state.preview().assets().folder();
        String common = warning.argument(1);
        Path name = RealPaths.normalized(folder.resolve(common)).getFileName();
        String set = Exports.TEXT.get("repair.resources", name == null ? common : name.toString());
        String copy = Exports.TEXT.get("repair.copy");
        ArtRepair setting = new ArtRepair(
                "set-resources",
                set,
                () -> state.editing().editDocument(set, document -> ResourceFolder.set(document, folder, common)));
        ArtRepair copying = new ArtRepair("copy-art", copy, () -> copyIn(state, warning.argument(0), copy));
        // Whoever has chosen a folder most likely means to keep it.
        boolean chosen = !state.editing()
                .document()
                .settings()
                .get(GameSettings.RESOURCES)
                .isEmpty();
        return chosen ? List.of(copying, setting) : List.of(setting, copying);
    }

    private static void copyIn(EditorState state, String file, String step) {
        Assets assets = state.preview().assets();
        try {
            Document repathed = ResourceFolder.copyIn(state.editing().document(), assets, file);
            state.editing().editDocument(step, before -> repathed);
            state.notice(Exports.TEXT.get("repair.copied", ResourceFolder.of(repathed, assets.folder())));
        } catch (BadFileException e) {
            state.notice(e.message());
        }
    }
}
