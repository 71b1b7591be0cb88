package dev.kinora.editor.ui.stage;

import dev.kinora.editor.edit.document.NewNodes;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.document.Slot;
import dev.kinora.editor.recording.Pose;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.kit.Texts;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;

/** Makes a sprite of each picture file that is dropped on the stage. Other files are left to the window. */
final class PictureDrop {
    private static final Texts TEXT = Texts.of(PictureDrop.class);

    /** How far each further picture of one drop lies from the last, so that none hides another. */
    private static final Vec2 FAN = new Vec2(24, -24);

    private PictureDrop() {}

    static void install(Region panel, EditorState state, Camera camera) {
        panel.addEventHandler(DragEvent.DRAG_OVER, event -> {
            if (!pictures(event.getDragboard()).isEmpty()) {
                event.acceptTransferModes(TransferMode.COPY);
                event.consume();
            }
        });
        panel.addEventHandler(DragEvent.DRAG_DROPPED, event -> {
            List<Path> pictures = pictures(event.getDragboard());
            if (!pictures.isEmpty()) {
                add(state, pictures, camera.view().toStage(new Vec2((float) event.getX(), (float) event.getY())));
                event.setDropCompleted(true);
                event.consume();
            }
        });
    }

    private static List<Path> pictures(Dragboard board) {
        return board.hasFiles()
                ? board.getFiles().stream()
                        .filter(file -> file.getName().matches("(?i).*\\.(png|jpe?g)"))
                        .map(File::toPath)
                        .toList()
                : List.of();
    }

    /** Adds the sprites as one undo step, and says why of a picture that cannot be read. */
    static void add(EditorState state, List<Path> pictures, Vec2 onStage) {
        Document document = state.editing().document();
        Pose rest = state.preview().recording().rest();
        List<String> added = new ArrayList<>();
        for (Path picture : pictures) {
            String image = PicturePaths.relative(state.origin().get().folder(), picture);
            Optional<String> fault = state.preview().assets().fault(image);
            if (fault.isPresent()) {
                state.notice(TEXT.get("drop.unreadable", picture.getFileName(), fault.get()));
            } else {
                NodeSpec sprite = NewNodes.sprite(image, document.nodes());
                document = NewNodes.add(document, sprite, Slot.LAST_ROOT, onStage.plus(FAN.times(added.size())), rest);
                added.add(sprite.id());
            }
        }
        Document filled = document;
        if (!added.isEmpty()) {
            state.editing()
                    .edit(
                            TEXT.get("step.drop", added.size()),
                            before -> before.withDocument(filled).withSelection(Selection.ofNodes(added)));
        }
    }
}
