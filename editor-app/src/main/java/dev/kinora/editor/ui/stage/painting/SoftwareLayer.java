package dev.kinora.editor.ui.stage.painting;

import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.paint.Drafts;
import dev.kinora.editor.paint.PixelBox;
import dev.kinora.editor.state.AsyncQuery;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/**
 * Paints draw lists as an export does, in the screen's own pixels. A list that would take too long is shown as a draft,
 * and when paused is painted in full in the background.
 */
public final class SoftwareLayer extends Group {
    private final AsyncQuery<DrawItem<Picture>> sharp;
    private final Drafts drafts = new Drafts();
    private final Scale toUnits = new Scale();
    private @Nullable PixelView view;

    /** When {@code sharp} has an answer, the owner must show its list again. */
    public SoftwareLayer(AsyncQuery<DrawItem<Picture>> sharp) {
        this.sharp = sharp;
        setManaged(false);
        setMouseTransparent(true);
        getTransforms().add(toUnits);
    }

    /** The items are in pixels, of which there are {@code pixelScale} to a unit. They must not change afterwards. */
    public void show(List<DrawItem<Picture>> items, PixelBox size, double pixelScale, boolean playing) {
        if (view == null || !view.size().equals(size)) {
            view = new PixelView(size);
            getChildren().setAll(view);
        }
        toUnits.setX(1 / pixelScale);
        toUnits.setY(1 / pixelScale);
        double coarseness = Drafts.coarsenessFor(items, size, pixelScale);
        if (coarseness == 1) {
            sharp.drop();
            view.show(items);
        } else if (playing) {
            sharp.drop();
            view.show(List.of(drafts.paint(items, size, coarseness)));
        } else {
            view.show(List.of(sharp.ask(List.of(items, size), work -> Drafts.inFull(items, size, work))
                    .orElseGet(() -> drafts.paint(items, size, coarseness))));
        }
    }
}
