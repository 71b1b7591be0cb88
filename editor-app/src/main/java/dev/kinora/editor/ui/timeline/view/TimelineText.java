package dev.kinora.editor.ui.timeline.view;

import dev.kinora.editor.edit.timeline.PlayedFrames;
import dev.kinora.editor.edit.timeline.lanes.Burst;
import dev.kinora.editor.edit.timeline.lanes.FrameClock;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Row;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.InspectorNames;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names, times and tooltips, in the user's words. */
public final class TimelineText {
    private static final Texts TEXT = Texts.of(TimelineText.class);
    private static final int MAX_LINES = 6;

    /** A lane is labelled after its first few items, so that a long one costs no more than a short one. */
    private static final int ITEMS_THAT_LABEL = 16;

    private TimelineText() {}

    /** The properties that a row changes, and the names of whatever else it holds. A folded node has those of its own lanes. */
    public static List<String> labels(Row row) {
        Stream<Lane> lanes = row.folded()
                ? row.tracks().stream().flatMap(track -> track.lanes().stream()).limit(ITEMS_THAT_LABEL)
                : Stream.ofNullable(row.lane());
        List<String> labels = lanes.flatMap(TimelineText::contents).distinct().toList();
        return labels.isEmpty() && row.lane() != null ? List.of(TEXT.get("hold").toLowerCase(Locale.ROOT)) : labels;
    }

    private static String labelOf(Item item) {
        String title = ActionStyle.title(item.core().type());
        return item.property()
                .map(property -> TEXT.get("property." + property))
                .orElseGet(() -> name(item).equals(title) ? title.toLowerCase(Locale.ROOT) : name(item));
    }

    private static Stream<String> contents(Lane lane) {
        return lane.items().stream()
                .limit(ITEMS_THAT_LABEL)
                .filter(item -> !item.isHold())
                .flatMap(item -> item.inside()
                        .map(inside ->
                                inside.lanes().stream().limit(ITEMS_THAT_LABEL).flatMap(TimelineText::contents))
                        .orElseGet(() -> Stream.of(labelOf(item))))
                .limit(ITEMS_THAT_LABEL);
    }

    /** All that a header says, which may be cut short there. */
    private static String header(Row row) {
        String group = Optional.ofNullable(row.lane())
                .flatMap(lane -> lane.container().group())
                .map(TimelineText::name)
                .orElse("");
        return Stream.of(row.node(), group, String.join(", ", labels(row)))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    /** What an item is called: its label, or else its type. */
    public static String name(Item item) {
        if (item.kind() == Item.Kind.HOLD) {
            return TEXT.get("hold");
        }
        return item.core().has(Fields.LABEL) || item.core().is(Catalog.MOTION)
                ? summary(item)
                : ActionStyle.title(item.core().type());
    }

    /** The icon of a track's node, or a question mark if the document lacks it. */
    public static String nodeIcon(Timeline timeline, String id) {
        Optional<NodeSpec> node = timeline.document().nodes().find(id);
        return node.map(found -> ActionStyle.icon(found.kind())).orElse("mdi2h-help-circle-outline");
    }

    /** The text on the block of an item. */
    public static String summary(Item item) {
        return item.kind() == Item.Kind.HOLD ? name(item) : ActionStyle.summary(item.core());
    }

    public static String time(double seconds, FrameClock clock) {
        return TEXT.get("time", NumberText.format(Times.floor(seconds)), Integer.toString(clock.frameOf(seconds)));
    }

    public static String length(double seconds, float fps) {
        return TEXT.get("length", NumberText.format(Times.floor(seconds)), Times.nearestFrame(seconds, fps));
    }

    public static String tooltip(EditorState state, Layout layout, Spot spot) {
        Row row = spot.row();
        float fps = layout.timeline().fps();
        return switch (spot.part()) {
            case BURST -> burst(layout.burstOf(spot), fps);
            case BURST_START, BURST_STOP, LABEL, SPACE, START_EDGE, END_EDGE, FOLD, OPENER -> "";
            case HEADER -> header(row);
            case MUTE, SOLO, FOREVER, LOOP_HANDLE -> TEXT.get("tip." + spot.part());
            case BADGE -> lines(layout.problems(spot), InspectorNames::text);
            case CHIP ->
                wrapper(layout.timeline(), spot.id())
                        .map(wrapper -> ActionStyle.summary(wrapper) + "\n" + ActionStyle.description(wrapper.type()))
                        .orElse("");
            case BAR -> row.node() + "\n" + timeRange(row.start(), row.end(), fps);
            case BLOCK ->
                block(spot.items().get(0), fps)
                        + playedFrames(state, spot.items().get(0))
                        + tiedFields(spot.items().get(0));
            case SOUND -> sound(state, layout, spot.items().get(0));
            case MARKER ->
                lines(spot.items(), item -> summary(item) + " · " + firingTime(state, item) + tiedFields(item));
        };
    }

    /** When a burst emits, and when it has faded. */
    public static String burst(Burst burst, float fps) {
        if (Double.isInfinite(burst.stop())) {
            return TEXT.get("burst.tip.endless", NumberText.format(burst.start()));
        }
        String emits = TEXT.get("burst.tip", timeRange(burst.start(), burst.stop(), fps));
        return Double.isInfinite(burst.end())
                ? emits
                : emits + "\n" + TEXT.get("burst.tip.tail", NumberText.format(Math.round(burst.end() * 100) / 100.0));
    }

    private static <T> String lines(List<T> things, Function<T, String> line) {
        String shown = things.stream().limit(MAX_LINES).map(line).collect(Collectors.joining("\n"));
        return things.size() > MAX_LINES ? shown + "\n" + TEXT.get("tip.more", things.size() - MAX_LINES) : shown;
    }

    /** The wrapper with this id, if the id belongs to a wrapper. */
    public static Optional<ActionSpec> wrapper(Timeline timeline, long id) {
        return timeline.wrapped(timeline.ownerOf(id)).stream()
                .flatMap(wrapped -> wrapped.wrappers().stream())
                .filter(wrapper -> wrapper.id() == id)
                .findFirst();
    }

    private static String block(Item item, float fps) {
        String title = Stream.concat(
                        Stream.of(summary(item) + InstanceText.details(item.core())),
                        item.wrapped().wrappers().stream().map(ActionStyle::summary))
                .collect(Collectors.joining(" · "));
        return item.span().pass() > 0
                ? title + "\n" + timeRange(item.start(), item.span().passEnd(), fps)
                : title;
    }

    /** The names of the parameters and other sources that an item, its wrappers and its children derive values from. */
    public static String parameters(Item item) {
        Set<String> names = new TreeSet<>();
        item.wrapped()
                .action()
                .forEach(action ->
                        action.values().derivations().values().forEach(derivation -> names.add(sourceOf(derivation))));
        return String.join(", ", names);
    }

    private static String sourceOf(Derivation derivation) {
        return derivation
                .parameter()
                .orElseGet(() ->
                        TEXT.get(derivation.source() == Derivation.Source.SCREEN ? "source.screen" : "source.rest"));
    }

    /** An item's summary without a parameter name at its end, since the parameter label shows that. */
    public static String summaryWithoutParameters(Item item) {
        String summary = summary(item);
        String names = " " + parameters(item);
        return summary.endsWith(names) && !item.core().has(Fields.LABEL)
                ? summary.substring(0, summary.length() - names.length())
                : summary;
    }

    /** A line for each tied field of an item. */
    private static String tiedFields(Item item) {
        Set<String> tiedFields = new TreeSet<>();
        BiConsumer<Field<?>, Derivation> add = (field, derivation) -> tiedFields.add(TEXT.get(
                derivation.isParameterItself(field) ? "tip.tied" : "tip.derived",
                ActionStyle.title(field),
                sourceOf(derivation)));
        item.wrapped().action().forEach(action -> action.values().derivations().forEach(add));
        return tiedFields.isEmpty() ? "" : "\n" + lines(List.copyOf(tiedFields), line -> line);
    }

    /** What to add to a drag's caption if the drag changes declared values. */
    public static String changedParameters(AnimationSpec before, AnimationSpec after) {
        String changed = after.parameters().entrySet().stream()
                .filter(entry -> !entry.getValue().equals(before.parameters().get(entry.getKey())))
                .map(entry -> entry.getKey() + " = "
                        + NumberText.format(entry.getValue().x()))
                .collect(Collectors.joining(", "));
        return changed.isEmpty() ? "" : "\n" + TEXT.get("caption.parameter", changed);
    }

    private static String timeRange(double from, double to, float fps) {
        return TEXT.get("tip.stretch", NumberText.format(from), NumberText.format(to), length(to - from, fps));
    }

    private static String sound(EditorState state, Layout layout, Item item) {
        ActionSpec sound = item.core();
        return sound.get(Fields.SOUND) + " · " + firingTime(state, item) + "\n"
                + TEXT.get(
                        "tip.sound",
                        NumberText.format(Math.round(layout.heardFor(sound) * 100) / 100f),
                        Math.round(sound.get(Fields.VOLUME) * 100))
                + tiedFields(item);
    }

    private static String firingTime(EditorState state, Item marker) {
        if (!marker.core().isInstant()) {
            return time(marker.start(), state.editing().timeline().clock());
        }
        String seconds = NumberText.format(marker.start());
        OptionalInt frame = played(state, marker).start();
        return frame.isPresent()
                ? TEXT.get("tip.fires", seconds, Integer.toString(frame.getAsInt()))
                : TEXT.get("tip.neverFires", seconds);
    }

    /** A line with the frames on which a block starts and ends, if it does both. */
    private static String playedFrames(EditorState state, Item block) {
        if (block.kind() == Item.Kind.HOLD
                || block.core().needsRoot()
                || block.span().pass() <= 0) {
            return "";
        }
        PlayedFrames frames = played(state, block);
        return frames.start().isPresent() && frames.end().isPresent()
                ? "\n"
                        + TEXT.get(
                                "tip.plays",
                                Integer.toString(frames.start().getAsInt()),
                                Integer.toString(frames.end().getAsInt()))
                : "";
    }

    private static PlayedFrames played(EditorState state, Item item) {
        return PlayedFrames.of(item, state.editing().timeline(), state.preview().frameCache());
    }
}
