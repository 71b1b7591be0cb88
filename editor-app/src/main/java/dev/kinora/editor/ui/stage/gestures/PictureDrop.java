package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.library.Asset;
import dev.kinora.editor.assets.library.AssetLibrary;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.AssetDrag;
import dev.kinora.editor.ui.kit.AssetPlacing;
import dev.kinora.editor.ui.stage.view.Camera;
import dev.kinora.engine.Vec2;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;

/** Makes nodes of the assets, pictures and effects that are dropped on the stage. Other files are left to the window. */
public final class PictureDrop {
    private PictureDrop() {}

    public static void install(Region panel, EditorState state, Camera camera) {
        panel.addEventHandler(DragEvent.DRAG_OVER, event -> {
            if (accepts(state, event)) {
                event.acceptTransferModes(TransferMode.COPY);
                event.consume();
            }
        });
        panel.addEventHandler(DragEvent.DRAG_DROPPED, event -> {
            if (accepts(state, event)) {
                Vec2 point = camera.view().toStage(new Vec2((float) event.getX(), (float) event.getY()));
                List<Asset> carried = AssetDrag.carried(event);
                AssetPlacing.place(
                        state, carried.isEmpty() ? assetsOf(state, placeable(state, event)) : carried, point);
                panel.getScene().getRoot().requestFocus();
                event.setDropCompleted(true);
                event.consume();
            }
        });
    }

    private static boolean accepts(EditorState state, DragEvent event) {
        return !AssetDrag.carried(event).isEmpty() || !placeable(state, event).isEmpty();
    }

    /**
     * The effects among the dropped files. Without any, the files if all are pictures: a picture that is dropped with an
     * effect or an atlas is probably its texture or its sheet.
     */
    private static List<Path> placeable(EditorState state, DragEvent event) {
        List<Path> files = event.getDragboard().hasFiles()
                ? event.getDragboard().getFiles().stream().map(File::toPath).toList()
                : List.of();
        Assets assets = state.preview().assets();
        List<Path> effects = files.stream()
                .filter(file -> AssetKind.ATLAS.matches(file.toString())
                        && assets.knownEffect(PicturePaths.relative(assets.folder(), file))
                                .isPresent())
                .toList();
        return files.stream().allMatch(file -> AssetKind.PICTURE.matches(file.toString())) ? files : effects;
    }

    /** Pictures with numbered names are combined into frame strips. */
    private static List<Asset> assetsOf(EditorState state, List<Path> pictures) {
        Assets assets = state.preview().assets();
        List<String> paths = pictures.stream()
                .map(file -> PicturePaths.relative(assets.folder(), file))
                .toList();
        return AssetLibrary.read(assets, paths, List.of()).stream()
                .flatMap(group -> group.assets().stream())
                .toList();
    }
}
