package dev.kinora.editor.edit.timeline.layout;

import dev.kinora.editor.edit.timeline.lanes.Burst;
import dev.kinora.editor.edit.timeline.layout.Spot.Part;
import java.util.ArrayList;
import java.util.List;

/** Lays out the bursts in an emitter's row. A spot's id is its burst's place among the node's, counted down from -1. */
final class BurstSpots {
    private static final double EDGE = 6;

    /** A burst without end has its end's handle this far from the right of the view, clear of the scroll bar. */
    private static final double OPEN_END = 16;

    private static final double OPEN_HANDLE = 22;

    private BurstSpots() {}

    static List<Spot> of(Layout layout, int index) {
        Row row = layout.rows().get(index);
        List<Burst> bursts = layout.rows().showsBursts(row) ? layout.bursts(row.node()) : List.of();
        double right = layout.axis().time(layout.width() - OPEN_END);
        List<Spot> spots = new ArrayList<>();
        for (int place = 0; place < bursts.size(); place++) {
            Burst burst = bursts.get(place);
            boolean open = Double.isInfinite(burst.stop());
            Box box = layout.blockBox(index, burst.start(), Double.isInfinite(burst.end()) ? right : burst.end());
            if (box.right() < TimeAxis.LEFT || box.x() > layout.width()) {
                continue;
            }
            Spot whole = new Spot(Part.BURST, box, row, -1L - place, List.of(), burst.isGhost());
            spots.add(whole);
            Box emitting = open ? box : layout.blockBox(index, burst.start(), burst.stop());
            if (!burst.isGhost()
                    && (emitting.width() >= 3 * EDGE || burst.stopMarker().isPresent())) {
                double handle = open ? OPEN_HANDLE : EDGE;
                if (emitting.width() >= 3 * EDGE) {
                    spots.add(whole.part(Part.BURST_START, box.withSpan(box.x(), EDGE)));
                }
                spots.add(whole.part(Part.BURST_STOP, box.withSpan(emitting.right() - handle + EDGE / 3, handle)));
            }
        }
        return spots;
    }

    static Burst burstOf(Layout layout, Spot spot) {
        return layout.bursts(spot.row().node()).get((int) (-1 - spot.id()));
    }
}
