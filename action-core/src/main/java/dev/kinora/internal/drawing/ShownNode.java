package dev.kinora.internal.drawing;

import dev.kinora.draw.DrawItem;
import dev.kinora.draw.Pictures;
import dev.kinora.engine.Matrix;
import dev.kinora.internal.math.DrawOrder;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A node that neither is hidden nor has a hidden ancestor, placed on a surface.
 *
 * @param toSurface takes the node's own space to the surface
 * @param clip the convex area of the surface that clipping nodes above it leave to it; null if there are none
 */
public record ShownNode<N extends NodeState>(
        N node, Matrix toSurface, @Nullable Polygon clip) {
    /** The shown nodes of a tree, from the back to the front. {@code view} takes the stage to the surface. */
    public static <N extends NodeState> List<ShownNode<N>> inDrawOrder(
            List<N> roots, Function<N, List<N>> children, Matrix view) {
        List<ShownNode<N>> order = new ArrayList<>();
        for (N root : DrawOrder.backToFront(roots, NodeState::z, NodeState::arrival)) {
            visit(root, children, view, null, order);
        }
        return order;
    }

    private static <N extends NodeState> void visit(
            N node, Function<N, List<N>> childrenOf, Matrix view, @Nullable Polygon clip, List<ShownNode<N>> order) {
        if (!node.isShown()) {
            return;
        }
        ShownNode<N> shown = new ShownNode<>(node, view.times(node.world()), clip);
        List<N> children = childrenOf.apply(node);
        if (children.isEmpty()) {
            order.add(shown);
            return;
        }
        children = DrawOrder.backToFront(children, NodeState::z, NodeState::arrival);
        Polygon below = node.get(NodeFields.CLIP)
                ? shown.confined(Polygon.UNIT_SQUARE.mapped(shown.toSurface.times(node.box())))
                : clip;
        int next = 0;
        while (next < children.size() && children.get(next).z() < 0) {
            visit(children.get(next++), childrenOf, view, below, order);
        }
        order.add(shown);
        while (next < children.size()) {
            visit(children.get(next++), childrenOf, view, below, order);
        }
    }

    /** Passes on what the node adds to a draw list. {@code pixelScale} is device pixels to a unit of the surface. */
    public <P> void draw(Pictures<P> pictures, double pixelScale, Consumer<DrawItem<P>> items) {
        if (!toSurface.isInvertible()) {
            return;
        }
        for (Figure<P> figure : node.figures(pictures, toSurface.largestScale() * pixelScale)) {
            Matrix matrix = toSurface.times(figure.matrix());
            Polygon area = areaOf(figure);
            if (matrix.isInvertible() && (area == null || !area.isEmpty())) {
                items.accept(new DrawItem<>(
                        matrix,
                        figure.picture(),
                        figure.round(),
                        figure.color(),
                        figure.opacity() / 255.0,
                        figure.blend(),
                        area == null ? List.of() : Collections.unmodifiableList(area.corners())));
            }
        }
    }

    /** The area of the surface that one of the node's figures is confined to, or null if it is not. */
    public @Nullable Polygon areaOf(Figure<?> figure) {
        Polygon part = figure.part();
        return part == null ? clip : confined(part.mapped(toSurface));
    }

    private Polygon confined(Polygon area) {
        return clip == null ? area : area.within(clip);
    }
}
