package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.library.Asset;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.timeline.SoundInsertion;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Snapping;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.AssetChoice;
import dev.kinora.editor.ui.kit.AssetDrag;
import dev.kinora.editor.ui.kit.AssetPlacing;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.text.Texts;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;

/** Drops sounds on the timeline: from Assets, as files, or as the palette's entry, which then asks which sound. */
public final class SoundDrop {
    private static final Texts TEXT = Texts.of(SoundDrop.class);

    private final WindowServices window;
    private final EditorState state;
    private final TimelineView view;
    private final HoverFeedback hoverFeedback;

    public SoundDrop(WindowServices window, TimelineView view, Region surface, HoverFeedback hoverFeedback) {
        this.window = window;
        this.view = view;
        this.hoverFeedback = hoverFeedback;
        state = window.state();
        // Filters, so that neither the palette's drop nor the window's takes these too.
        surface.addEventFilter(DragEvent.DRAG_OVER, event -> {
            if (carriesSound(event)) {
                hoverFeedback.show(feedback(event), new Pointer(event.getX(), event.getY(), false, false, false));
                event.acceptTransferModes(TransferMode.COPY);
                event.consume();
            }
        });
        surface.addEventFilter(DragEvent.DRAG_DROPPED, event -> {
            if (carriesSound(event)) {
                drop(event);
                surface.getScene().getRoot().requestFocus();
                event.setDropCompleted(true);
                event.consume();
            }
        });
    }

    private boolean carriesSound(DragEvent event) {
        return !paths(event).isEmpty()
                || Catalog.PLAY_SOUND.name().equals(event.getDragboard().getContent(WindowServices.ACTION_TYPE));
    }

    /** Files count only if all are sounds. Others are left to the window, which adds them to Assets. */
    private List<String> paths(DragEvent event) {
        if (!event.getDragboard().hasFiles()) {
            return AssetDrag.carried(event).stream()
                    .filter(AssetChoice.SOUND::takes)
                    .map(Asset::path)
                    .toList();
        }
        List<File> files = event.getDragboard().getFiles();
        Path folder = state.preview().assets().folder();
        return files.stream().allMatch(file -> AssetKind.SOUND.matches(file.getName()))
                ? files.stream()
                        .map(file -> PicturePaths.relative(folder, file.toPath()))
                        .toList()
                : List.of();
    }

    private Optional<String> node(DragEvent event) {
        Layout layout = view.layout();
        int row = layout.rowAt(event.getY());
        return event.getY() >= Layout.RULER_HEIGHT && row < layout.rows().size()
                ? Optional.of(layout.rows().get(row).node())
                : SoundInsertion.defaultNode(layout.timeline());
    }

    private Snapping.Snap snap(DragEvent event) {
        double wanted = event.getX() < TimeAxis.HEADER_WIDTH
                ? state.playhead().seconds()
                : Math.max(0, view.axis().time(event.getX()));
        return view.snapping(List.of()).snap(wanted, 0, view.axis());
    }

    private DragFeedback feedback(DragEvent event) {
        return node(event).map(node -> feedback(event, node)).orElse(DragFeedback.NONE);
    }

    private DragFeedback feedback(DragEvent event, String node) {
        Layout layout = view.layout();
        Snapping.Snap snap = snap(event);
        ActionSpec sound =
                SoundInsertion.action(paths(event).stream().findFirst().orElse(""));
        int row = layout.rowAt(Math.max(Layout.RULER_HEIGHT, event.getY()));
        DragFeedback.Mark mark = new DragFeedback.Mark(
                DragFeedback.Kind.FLOATING,
                layout.blockBox(row, snap.time(), snap.time() + layout.heardFor(sound)),
                sound);
        return DragFeedback.of(TEXT.get("caption.on", TimelineText.time(snap.time(), view.clock()), node))
                .with(List.of(mark))
                .with(snap, layout);
    }

    private void drop(DragEvent event) {
        List<String> paths = paths(event);
        Optional<String> node = node(event);
        double time = snap(event).time();
        hoverFeedback.clear();
        if (paths.isEmpty()) {
            // A file chooser cannot open before the drop has ended.
            Platform.runLater(() -> window.pickAsset(
                    AssetChoice.SOUND, sound -> AssetPlacing.addSounds(state, List.of(sound.path()), node, time)));
        } else {
            AssetPlacing.addSounds(state, paths, node, time);
        }
    }
}
