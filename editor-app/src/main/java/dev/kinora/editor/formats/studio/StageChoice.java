package dev.kinora.editor.formats.studio;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.formats.studio.source.NodeKeys;
import dev.kinora.editor.formats.studio.source.StudioFile;
import dev.kinora.editor.formats.studio.source.TweenedProperty;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.spec.NodeFields;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the stage. A scene or layer has a size. A node has none and is drawn round its origin, so it is centred. */
final class StageChoice {
    /** Dark enough for glows to show, and light enough for black text. */
    private static final Rgb BACKGROUND = Rgb.of(0x3c3f46);

    private static final float LARGEST_SIDE = 8192;

    /** Past this, a stage that grew to hold everything would mostly hold things that wait off screen. */
    private static final float LARGEST_FITTED_SIDE = 4096;

    private StageChoice() {}

    static Document withStage(Document document, StudioFile file, Assets assets, @Nullable Vec2 given) {
        NodeSpec root = document.nodes().get(0);
        Vec2 size = file.root().child("Size").point();
        if (size.x() >= 1 && size.y() >= 1 && !file.type().equals("Node")) {
            return document.withStage(
                    given != null
                            ? stage(given.x(), given.y())
                            : stage(Math.min(size.x(), LARGEST_SIDE), Math.min(size.y(), LARGEST_SIDE)));
        }
        Rectangle2D drawn = bounds(document, assets);
        Vec2 usual = StageSpec.DEFAULT.size();
        StageSpec stage = given != null
                ? stage(given.x(), given.y())
                : stage(side(usual.x(), drawn.getWidth()), side(usual.y(), drawn.getHeight()));
        NodeKeys keys = file.keysByTag().get(file.root().integer("ActionTag", 0));
        if (keys != null && keys.tweened.containsKey(TweenedProperty.POSITION)) {
            return document.withStage(stage);
        }
        Vec2 shift = new Vec2(
                shift(stage.size().x(), drawn.getMinX(), drawn.getMaxX()),
                shift(stage.size().y(), drawn.getMinY(), drawn.getMaxY()));
        return document.withStage(stage)
                .updateNode(
                        root.id(),
                        node -> node.with(
                                NodeFields.POSITION,
                                node.get(NodeFields.POSITION).plus(shift)));
    }

    private static StageSpec stage(float width, float height) {
        return StageSpec.DEFAULT
                .with(StageSpec.WIDTH, width)
                .with(StageSpec.HEIGHT, height)
                .with(StageSpec.BACKGROUND, BACKGROUND);
    }

    private static float side(float usual, double needed) {
        return needed > usual ? (float) Math.min(LARGEST_FITTED_SIDE, Math.ceil(needed)) : usual;
    }

    /** Along one axis: centres the origin if everything is then in view, and otherwise centres what is drawn. */
    private static float shift(float side, double low, double high) {
        return Math.round(Math.max(-low, high) > side / 2 ? (side - low - high) / 2 : side / 2);
    }

    /** The box round the origin and all that is drawn at rest. */
    private static Rectangle2D bounds(Document document, Assets assets) {
        Pose rest = new FrameCache(assets)
                .framesOf(document, AnimationSpec.of("", List.of()))
                .rest();
        Rectangle2D bounds = new Rectangle2D.Double();
        for (int node = 0; node < document.nodes().size(); node++) {
            if (document.nodes().get(node).descriptor().draws()) {
                Matrix world = rest.world(node);
                Vec2 size = rest.size(node);
                Stream.of(Vec2.ZERO, size, new Vec2(size.x(), 0), new Vec2(0, size.y()))
                        .map(world::apply)
                        .filter(corner -> Float.isFinite(corner.x() + corner.y()))
                        .forEach(corner -> bounds.add(corner.x(), corner.y()));
            }
        }
        return bounds;
    }
}
