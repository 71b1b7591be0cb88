package dev.kinora.internal.drawing;

import dev.kinora.draw.Pictures;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Spec;
import dev.kinora.particles.ParticleBatch;
import java.util.List;

/** A node at one moment, as drawing needs it: a game's live node, or one of a frame that the editor recorded. */
public interface NodeState {
    /** The node as the document states it. */
    Spec<?> spec();

    /** The present value of a field that the node's kind has a channel for, and else the document's. */
    <T> T get(Field<T> field);

    Vec2 size();

    Vec2 anchor();

    int z();

    /** What orders siblings of equal z, before their order in the document does. */
    int arrival();

    /** Whether the node is neither hidden nor removed, whatever its ancestors are. */
    boolean isShown();

    /** The opacity that the node is drawn with. */
    int shownOpacity();

    Rgb shownColor();

    /** Takes the node's own space to the stage. */
    Matrix world();

    /** The living particles of an emitter. Any other node has none. */
    ParticleBatch particles();

    /** What the node draws, from the back to the front. {@code scale} is device pixels to a unit of the node. */
    <P> List<Figure<P>> figures(Pictures<P> pictures, double scale);

    /** Takes the unit square to the node's box. */
    default Matrix box() {
        Vec2 size = size();
        return Matrix.scaling(size.x(), size.y());
    }
}
