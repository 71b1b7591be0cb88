package dev.kinora.editor.edit.timeline.layout;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.StageSpan;
import dev.kinora.editor.edit.timeline.layout.Spot.Part;
import dev.kinora.internal.spec.ActionSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lays out the part of a row that is right of the header and the Rest slot. */
final class LaneSpots {
    private static final double EDGE = 6;
    private static final double BUTTON = 18;
    private static final double MARKER = 14;
    private static final double BADGE = 14;

    /** Markers fewer pixels apart than this form a stack, and of blocks that close only one is shown. */
    private static final double MIN_SEPARATION = 3;

    private final Layout layout;
    private final TimeAxis axis;
    private final int index;
    private final Row row;
    private final double from;
    private final double to;
    private final Passes passes;
    private final List<Spot> ghosts = new ArrayList<>();
    private final List<Spot> holdsBehindSounds = new ArrayList<>();
    private final List<Spot> sounds = new ArrayList<>();
    private final List<Spot> blocks = new ArrayList<>();
    private final List<Spot> markers = new ArrayList<>();
    private final List<Spot> badges = new ArrayList<>();

    LaneSpots(Layout layout, int index) {
        this.layout = layout;
        this.axis = layout.axis();
        this.index = index;
        this.row = layout.rows().get(index);
        this.from = axis.time(TimeAxis.LEFT - MARKER);
        this.to = axis.time(layout.width() + MARKER);
        this.passes = new Passes(from, to, Layout.MIN_BLOCK_WIDTH / axis.scale());
    }

    List<Spot> spots() {
        Lane lane = row.lane();
        if (lane != null) {
            passes.of(lane.container()).forEach(offset -> addPass(lane, offset));
            row.headedTrack().ifPresent(this::addTrackHandle);
        }
        if (row.hasBlocksBelow()
                || (lane == null && !row.tracks().isEmpty() && !layout.rows().showsBursts(row))) {
            addBar();
        }
        Spot space = Spot.of(
                Part.SPACE, layout.wholeRowBox(index).withSpan(TimeAxis.LEFT, layout.width() - TimeAxis.LEFT), row, 0);
        return Stream.of(List.of(space), holdsBehindSounds, sounds, ghosts, blocks, markers, badges)
                .flatMap(List::stream)
                .toList();
    }

    private void addPass(Lane lane, double offset) {
        addSounds(lane, offset);
        List<Item> stack = new ArrayList<>();
        double lastBlock = Double.NEGATIVE_INFINITY;
        for (Item item : lane.itemsBetween(from - offset, to - offset)) {
            boolean marker = item.kind() == Item.Kind.MARKER;
            double apart = stack.isEmpty()
                    ? 0
                    : pixels((marker ? item.start() : item.end()) - stack.get(0).start());
            if (apart >= MIN_SEPARATION) {
                addMarkers(stack, offset, item.start() + offset);
                stack = new ArrayList<>();
            }
            if (marker) {
                stack.add(item);
            } else if (pixels(item.end() - lastBlock) >= MIN_SEPARATION
                    || item.span().endless()) {
                lastBlock = item.end();
                passes.of(item.span(), offset).forEach(each -> addBlock(item, each));
            }
        }
        if (!stack.isEmpty()) {
            Container container = lane.container();
            addMarkers(stack, offset, container.isRepeated() ? container.span().passEnd() : to);
        }
    }

    /** A waveform ends where the next begins, in this pass or the one after. */
    private void addSounds(Lane lane, double offset) {
        List<Item> all = lane.sounds();
        Container container = lane.container();
        double covered = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < all.size() && all.get(i).start() + offset <= to; i++) {
            Item item = all.get(i);
            double start = item.start() + offset;
            double next = i + 1 < all.size()
                    ? all.get(i + 1).start()
                    : container.isRepeated()
                            ? all.get(0).start() + container.span().pass()
                            : Double.POSITIVE_INFINITY;
            double seconds = Math.min(layout.heardFor(item.core()), next - item.start());
            if (seconds > 0 && start + seconds >= from && pixels(start - covered) >= MIN_SEPARATION) {
                covered = start;
                Box box = layout.blockBox(index, start, start + seconds);
                sounds.add(new Spot(Part.SOUND, box, row, item.id(), List.of(item), offset != 0));
            }
        }
    }

    private double pixels(double seconds) {
        return seconds * axis.scale();
    }

    /** A marker sits high in its row, so that the edge of a block under it can still be dragged. */
    private void addMarkers(List<Item> stack, double offset, double freeUntil) {
        double x = Math.rint(axis.x(stack.get(0).start() + offset));
        Box line = layout.rowBox(index);
        Box box = new Box(x - MARKER / 2, line.y() + 1, MARKER, MARKER - 1);
        Spot spot = new Spot(Part.MARKER, box, row, stack.get(0).id(), stack, offset != 0);
        if (spot.ghost()) {
            ghosts.add(spot);
            return;
        }
        markers.add(spot);
        double left = spot.box().right() + 3;
        if (!layout.problems(spot).isEmpty()) {
            badges.add(spot.part(Part.BADGE, new Box(spot.box().right() - 1, line.y() + 1, BADGE, BADGE)));
            left += BADGE - 2;
        }
        if (!layout.showsWaveform(spot)) {
            for (Item item : stack) {
                left = Math.max(left, x + pixels(layout.heardFor(item.core())) + MARKER / 2);
            }
            markers.add(spot.part(
                    Part.LABEL, line.inset(Layout.BLOCK_MARGIN).withSpan(left, axis.x(freeUntil) - left - MARKER / 2)));
        }
    }

    private void addBlock(Item item, double offset) {
        StageSpan span = item.span();
        boolean unbounded = span.endless() && span.pass() <= 0;
        Box box = layout.blockBox(index, span.start() + offset, unbounded ? to : span.passEnd() + offset);
        Spot block = new Spot(Part.BLOCK, box, row, item.id(), List.of(item), offset != 0);
        if (item.isHold() && !item.lane().sounds().isEmpty()) {
            holdsBehindSounds.add(block);
            if (!block.ghost()) {
                addEdges(block, false);
            }
        } else if (box.right() >= TimeAxis.LEFT && box.x() <= layout.width()) {
            (block.ghost() ? ghosts : blocks).add(block);
            if (!block.ghost()) {
                addParts(block, item, unbounded);
            }
        }
        if (offset == 0 && span.repeats() && !span.endless()) {
            blocks.add(block.part(Part.LOOP_HANDLE, box.withSpan(Math.rint(axis.x(span.end())) - BUTTON, BUTTON)));
        }
    }

    /** Chips and buttons stay clear of a block's middle, so that there is always a place to drag it by. */
    private void addParts(Spot block, Item item, boolean unbounded) {
        Box box = block.box();
        double left = Math.max(box.x(), TimeAxis.LEFT) + EDGE;
        double right = Math.min(box.right(), layout.width()) - EDGE;
        double middle = (left + right) / 2;
        List<Spot> parts = new ArrayList<>();
        if (item.kind() == Item.Kind.GROUP && left + BUTTON - 4 < middle) {
            parts.add(block.part(Part.OPENER, box.withSpan(left, BUTTON - 4)));
            left += BUTTON - 3;
        }
        for (ActionSpec chip : ChipSizes.shown(item.wrapped())) {
            double width = ChipSizes.width(chip);
            if (left + 1 + width > middle - EDGE / 2) {
                break;
            }
            parts.add(block.chip(box.inset(2).withSpan(left + 1, width), chip));
            left += width + ChipSizes.GAP;
        }
        if (!layout.problems(block).isEmpty()) {
            right -= BADGE;
            Box onCorner = new Box(box.right() - BADGE / 2, box.y() - 3, BADGE, BADGE - 3);
            badges.add(block.part(Part.BADGE, right > middle + 2 ? box.withSpan(right, BADGE) : onCorner));
        }
        blocks.add(block.part(Part.LABEL, box.withSpan(left + 1, right - left)));
        if (!item.isHold() && !unbounded) {
            if (!item.span().repeats() && right - 2 * BUTTON > middle + EDGE) {
                right -= BUTTON;
                parts.add(block.part(Part.LOOP_HANDLE, box.withSpan(right, BUTTON)));
            }
            if (right - BUTTON > middle + EDGE) {
                parts.add(block.part(Part.FOREVER, box.withSpan(right - BUTTON, BUTTON)));
            }
        }
        blocks.addAll(parts);
        if (!unbounded) {
            addEdges(block, !item.isHold());
        }
    }

    private void addEdges(Spot whole, boolean withStart) {
        Box box = whole.box();
        double edge = Math.min(EDGE, box.width() / 3);
        if (withStart) {
            blocks.add(whole.part(Part.START_EDGE, box.withSpan(box.x(), edge)));
        }
        blocks.add(whole.part(Part.END_EDGE, box.withSpan(box.right() - edge, edge)));
    }

    private void addTrackHandle(Container track) {
        boolean alone = track.lanes().get(0).items().stream().limit(1).anyMatch(Item::isWholeTrack);
        if (!alone
                && !track.holdsOnlySounds()
                && !Row.isEndless(track)
                && track.span().pass() > 0) {
            Box end = layout.blockBox(index, Row.endOf(track), Row.endOf(track));
            // The handle goes behind the markers, so that one at the end of the track can still be pressed.
            ghosts.add(Spot.of(Part.LOOP_HANDLE, end.withSpan(end.x() + MARKER / 2, BUTTON), row, track.id()));
        }
    }

    private void addBar() {
        Spot bar = Spot.of(Part.BAR, layout.barBox(index, row.start(), row.end()), row, 0);
        if (row.isEndless() && row.end() < to) {
            ghosts.add(new Spot(Part.BAR, layout.barBox(index, row.end(), to), row, 0, List.of(), true));
        }
        blocks.add(bar);
        if (row.end() > row.start()) {
            addEdges(bar, true);
        }
    }
}
