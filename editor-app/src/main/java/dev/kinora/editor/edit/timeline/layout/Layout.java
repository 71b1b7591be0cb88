package dev.kinora.editor.edit.timeline.layout;

import dev.kinora.editor.assets.SoundStore;
import dev.kinora.editor.assets.sound.Waveform;
import dev.kinora.editor.edit.timeline.lanes.Burst;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.layout.Spot.Part;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where everything on the timeline is, at one size, zoom and scroll. Only the rows and times in view are laid out. */
public final class Layout {
    public static final double RULER_HEIGHT = 30;

    /** The top of the ruler, where the loop range is dragged. */
    public static final double LOOP_STRIP_HEIGHT = 9;

    /** The search field, which lies left of the ruler. */
    public static final double SEARCH_WIDTH = 140;

    public static final double ROW_HEIGHT = 20;

    /** What a parent's row has below its lane, for its bar. */
    static final double BAR_STRIP = 6;

    /** Between a block and the edges of its row. */
    public static final double BLOCK_MARGIN = 2;

    static final double MIN_BLOCK_WIDTH = 6;

    private final Rows rows;
    private final Badges badges;
    private final TimeAxis axis;
    private final Box view;
    private final SoundStore sounds;
    private final Map<String, List<Burst>> bursts;
    private final Map<Integer, List<Spot>> spots = new HashMap<>();

    /**
     * @param view its {@code y} is how far the rows are scrolled, and its size includes the ruler and the headers
     * @param bursts those of each emitter, by its id
     */
    public Layout(
            Rows rows, Badges badges, TimeAxis axis, Box view, SoundStore sounds, Map<String, List<Burst>> bursts) {
        this.bursts = bursts;
        this.sounds = sounds;
        this.rows = rows;
        this.badges = badges;
        this.axis = axis;
        this.view = view;
    }

    public Rows rows() {
        return rows;
    }

    public Timeline timeline() {
        return rows.timeline();
    }

    public TimeAxis axis() {
        return axis;
    }

    public double width() {
        return view.width();
    }

    public double height() {
        return view.height();
    }

    /** The row at a height, which may be before the first or past the last. */
    public int rowAt(double y) {
        return rows.indexAt(y - RULER_HEIGHT + view.y());
    }

    /** A row's lane, which is all of the row but the strip for a parent's bar. */
    public Box rowBox(int row) {
        return new Box(0, RULER_HEIGHT + rows.top(row) - view.y(), width(), ROW_HEIGHT);
    }

    public Box wholeRowBox(int row) {
        return new Box(0, rowBox(row).y(), width(), rows.top(row + 1) - rows.top(row));
    }

    /** Where a row's bar lies: below the node's own blocks if the row shows any, or else in the middle. */
    public Box barBox(int row, double from, double to) {
        Box block = blockBox(row, from, to);
        Row shown = rows.get(row);
        return shown.lane() != null || rows.showsBursts(shown)
                ? new Box(block.x(), block.bottom(), block.width(), BAR_STRIP + BLOCK_MARGIN)
                : block.moved(0, Math.floor((shown.height() - ROW_HEIGHT) / 2));
    }

    /** Where a block from one time to another lies in a row. */
    public Box blockBox(int row, double from, double to) {
        double left = Math.rint(axis.x(from));
        return rowBox(row).inset(BLOCK_MARGIN).withSpan(left, Math.max(MIN_BLOCK_WIDTH, Math.rint(axis.x(to)) - left));
    }

    /** The seconds for which an action is heard: 0 unless it plays a sound that has been read. */
    public double heardFor(ActionSpec action) {
        return action.is(Catalog.PLAY_SOUND)
                ? sounds.waveform(action.get(Fields.SOUND))
                        .map(Waveform::seconds)
                        .orElse(0.0)
                : 0;
    }

    /** Whether a marker is that of one sound, whose waveform carries its name. */
    public boolean showsWaveform(Spot marker) {
        return marker.items().size() == 1 && heardFor(marker.items().get(0).core()) > 0;
    }

    /** When the last block has ended, and the last sound too. */
    public double lengthWithSounds() {
        return timeline().tracks().stream()
                .flatMap(track -> track.lanes().stream())
                .flatMap(lane -> lane.sounds().stream())
                .mapToDouble(item -> item.start() + heardFor(item.core()))
                .reduce(timeline().length(), Math::max);
    }

    /** When the last block has ended, and the last particle of a burst too. As in the transport, sounds do not count. */
    public double length() {
        double blocks = timeline().length();
        return bursts.values().stream()
                .flatMap(List::stream)
                .filter(burst -> !burst.isGhost() || burst.start() < blocks)
                .mapToDouble(Burst::end)
                .filter(Double::isFinite)
                .reduce(blocks, Math::max);
    }

    public List<Burst> bursts(String node) {
        return bursts.getOrDefault(node, List.of());
    }

    /** The burst that a spot is a part of. */
    public Burst burstOf(Spot spot) {
        return BurstSpots.burstOf(this, spot);
    }

    /** When the particles are gone of all bursts that have an end, and are no passes of a loop. */
    public double endOfBursts() {
        return bursts.values().stream()
                .flatMap(List::stream)
                .filter(burst -> !burst.isGhost())
                .mapToDouble(Burst::end)
                .filter(Double::isFinite)
                .max()
                .orElse(0);
    }

    public IntStream visibleRows() {
        return IntStream.range(Math.max(0, rowAt(RULER_HEIGHT)), Math.min(rows.size(), rowAt(height() - 1) + 1));
    }

    /** What a row shows, from back to front. */
    public List<Spot> spots(int row) {
        return spots.computeIfAbsent(row, index -> {
            List<Spot> all = new ArrayList<>(new LaneSpots(this, index).spots());
            all.addAll(BurstSpots.of(this, index));
            all.addAll(HeaderSpots.of(this, index));
            return all;
        });
    }

    public Stream<Spot> visibleSpots() {
        return visibleRows().boxed().flatMap(row -> spots(row).stream());
    }

    /** The frontmost thing at a point, if that is on a row. */
    public Optional<Spot> at(double x, double y) {
        return at(x, y, spot -> true);
    }

    /** The frontmost spot at a point, among those that {@code shows} accepts. */
    public Optional<Spot> at(double x, double y, Predicate<Spot> shows) {
        int row = rowAt(y);
        if (y < RULER_HEIGHT || row < 0 || row >= rows.size() || (x >= TimeAxis.HEADER_WIDTH && x < TimeAxis.LEFT)) {
            return Optional.empty();
        }
        return spots(row).stream()
                .filter(spot -> spot.part() != Part.LABEL && spot.box().contains(x, y) && shows.test(spot))
                .reduce((back, front) -> front);
    }

    /** The problems that a badge on this item, stack or header stands for. */
    public List<Message> problems(Spot spot) {
        Stream<List<Message>> found = spot.items().isEmpty()
                ? (spot.row().folded()
                                ? spot.row().subtreeTrackIds()
                                : spot.row().trackIds())
                        .stream().map(track -> badges.of(track, spot.row().folded()))
                : spot.items().stream().map(item -> badges.of(item.id(), !rows.isOpen(item.id())));
        return found.flatMap(List::stream).toList();
    }
}
