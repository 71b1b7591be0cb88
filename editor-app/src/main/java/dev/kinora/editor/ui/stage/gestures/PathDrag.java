package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.DragTarget;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.edit.stage.paths.HandleDrag;
import dev.kinora.editor.edit.stage.paths.MotionPath;
import dev.kinora.editor.edit.stage.paths.PathHandle;
import dev.kinora.editor.edit.stage.paths.PathSegment;
import dev.kinora.editor.edit.stage.paths.Reshaping;
import dev.kinora.editor.ui.stage.view.Captions;
import dev.kinora.editor.ui.stage.view.GuideCanvas;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Fields;
import java.util.List;
import java.util.Locale;
import javafx.scene.paint.Color;

/** Drags a handle of a path, and shows the anchors nearby that it would snap to. */
public final class PathDrag extends DraftDrag {
    private static final double MAGNETS_SHOWN_PIXELS = 160;

    private final PathHandle handle;
    private final HandleDrag pull;
    private final Reshaping reshaping;
    private final boolean ripple;

    PathDrag(StageView view, MotionPath path, PathHandle handle) {
        super(view.state(), "path." + handle.kind().name().toLowerCase(Locale.ROOT));
        this.handle = handle;
        pull = new HandleDrag(path, handle, view.pose());
        reshaping = new Reshaping(view.state().editing().timeline(), path);
        ripple = view.state().ripple().get();
    }

    @Override
    public String follow(DragTarget aim) {
        Vec2 place = pull.place(aim);
        draft.show(draft.base()
                .withAnimation(reshaping.move(handle, place, aim.free(), ripple))
                .selecting(List.of(handle.leg().item().id())));
        return switch (handle.kind()) {
            case MIDDLE -> "";
            case APEX ->
                TEXT.get(
                        "caption.height",
                        Captions.number(handle.leg().core().get(Fields.HEIGHT)
                                + place.y()
                                - handle.at().y()));
            case END, POINT, CONTROL ->
                pull.caught(aim)
                        .map(magnet -> TEXT.get("caption.snapped", magnet.node()))
                        .orElseGet(() -> stated(place));
        };
    }

    private String stated(Vec2 place) {
        PathSegment leg = handle.leg();
        return leg.isRelative()
                ? TEXT.get("caption.by", Captions.pair(place.minus(leg.start())))
                : TEXT.get("caption.to", Captions.pair(place));
    }

    @Override
    public void paint(GuideCanvas pen, DragTarget aim, Viewport view) {
        for (HandleDrag.Magnet magnet : pull.magnets()) {
            if (!aim.free() && PlaneGeometry.distance(magnet.at(), aim.to()) * aim.zoom() < MAGNETS_SHOWN_PIXELS) {
                pen.cross(view.toPanel(magnet.at()), 4, Color.WHITE);
            }
        }
        pull.caught(aim).ifPresent(magnet -> pen.ring(view.toPanel(magnet.at()), 10, 2, GuideCanvas.ACTIVE));
    }
}
