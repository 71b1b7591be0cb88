package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.DragInput;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.edit.stage.paths.HandleDrag;
import dev.kinora.editor.edit.stage.paths.MotionPath;
import dev.kinora.editor.edit.stage.paths.PathHandle;
import dev.kinora.editor.edit.stage.paths.PathSegment;
import dev.kinora.editor.edit.stage.paths.Reshaping;
import dev.kinora.editor.state.PendingEdit;
import dev.kinora.editor.ui.stage.view.Captions;
import dev.kinora.editor.ui.stage.view.GuideCanvas;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Fields;
import java.util.List;
import java.util.Locale;
import javafx.scene.paint.Color;

/** Drags a handle of a path, and shows the anchors nearby that it would snap to. */
public final class PathGesture extends StageGesture {
    private static final double ANCHORS_SHOWN_PIXELS = 160;

    private final PendingEdit edit;
    private final PathHandle handle;
    private final HandleDrag handleDrag;
    private final Reshaping reshaping;
    private final boolean ripple;

    PathGesture(StageView view, Vec2 from, MotionPath path, PathHandle handle) {
        super(view, from, "path." + handle.kind().name().toLowerCase(Locale.ROOT));
        edit = own(view.state().editing().begin());
        this.handle = handle;
        handleDrag = new HandleDrag(path, handle, view.pose());
        reshaping = new Reshaping(view.state().editing().timeline(), path);
        ripple = view.state().ripple().get();
    }

    @Override
    String follow(DragInput input) {
        Vec2 place = handleDrag.place(input);
        edit.show(edit.base()
                .withAnimation(reshaping.move(handle, place, input.free(), ripple))
                .selecting(List.of(handle.segment().id())));
        return switch (handle.kind()) {
            case MIDDLE -> "";
            case APEX -> {
                float height = handle.segment().core().get(Fields.HEIGHT);
                yield TEXT.get(
                        "caption.height",
                        Captions.number(height + place.y() - handle.at().y()));
            }
            case END, POINT, CONTROL ->
                handleDrag
                        .snappedAnchor(input)
                        .map(anchor -> TEXT.get("caption.snapped", anchor.node()))
                        .orElseGet(() -> caption(place));
        };
    }

    private String caption(Vec2 place) {
        PathSegment segment = handle.segment();
        return segment.isRelative()
                ? TEXT.get("caption.by", Captions.pair(place.minus(segment.start())))
                : TEXT.get("caption.to", Captions.pair(place));
    }

    @Override
    public void paint(GuideCanvas canvas, DragInput input, Viewport viewport) {
        for (HandleDrag.SnapAnchor anchor : handleDrag.snapAnchors()) {
            if (!input.free()
                    && PlaneGeometry.distance(anchor.at(), input.to()) * input.zoom() < ANCHORS_SHOWN_PIXELS) {
                canvas.cross(viewport.toPanel(anchor.at()), 4, Color.WHITE);
            }
        }
        handleDrag
                .snappedAnchor(input)
                .ifPresent(anchor -> canvas.ring(viewport.toPanel(anchor.at()), 10, 2, GuideCanvas.ACTIVE));
    }
}
