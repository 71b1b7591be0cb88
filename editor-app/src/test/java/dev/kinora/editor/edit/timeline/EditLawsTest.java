package dev.kinora.editor.edit.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.RandomDocuments;
import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Trait;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** What holds for every tree and every edit. */
class EditLawsTest {
    private static final int SEEDS = Integer.getInteger("seeds", 150);

    /** Blocks by property, with their duration left open. */
    private static final List<List<String>> BLOCKS = List.of(
            List.of(
                    "MoveBy(%s, [70, -20])",
                    "MoveTo(%s, [10, 300])",
                    "BezierBy(%s, [0, 50], [70, 90], [90, 0])",
                    "BezierTo(%s, [0, 50], [70, 90], [90, 0])"),
            List.of("RotateBy(%s, 40)", "RotateTo(%s, [100, -30])"),
            List.of("ScaleBy(%s, [1.5, 0.7])", "ScaleTo(%s, 2)"),
            List.of("SkewBy(%s, [10, 5])", "SkewTo(%s, [-20, 0])"),
            List.of("ResizeBy(%s, [10, 5])", "ResizeTo(%s, [90, 20])"),
            List.of("FadeIn(%s)", "FadeOut(%s)", "FadeTo(%s, 77)"),
            List.of("TintTo(%s, #80c0ff)", "TintBy(%s, [-20, -7, 0])"),
            List.of("ProgressTo(%s, 90)", "ProgressFromTo(%s, 10, 60)"));

    /** A track as the editor writes them: a lane for each of some properties, with gaps, and an event somewhere. */
    private static TimelineFixture lanes(Random random) {
        List<List<String>> properties = new ArrayList<>(BLOCKS);
        Collections.shuffle(properties, random);
        List<String> lanes = new ArrayList<>();
        for (List<String> blocks : properties.subList(0, random.nextInt(2, 5))) {
            List<String> items = new ArrayList<>();
            for (int count = random.nextInt(2, 5); count > 0; count--) {
                if (random.nextInt(3) == 0) {
                    items.add("_" + random.nextInt(1, 30) / 100.0);
                }
                items.add(blocks.get(random.nextInt(blocks.size())).formatted(random.nextInt(1, 12) / 20.0));
            }
            if (lanes.isEmpty()) {
                items.add(random.nextInt(items.size() + 1), "E");
            }
            lanes.add("Sequence(" + String.join(", ", items) + ")");
        }
        return new TimelineFixture("p: Spawn(" + String.join(", ", lanes) + "); b: Sequence(A, B)");
    }

    private static Item anyBlock(TimelineFixture bench, Random random) {
        List<Item> blocks = bench.timeline.tracks().get(0).items().stream()
                .filter(item -> item.kind() == Item.Kind.BLOCK)
                .toList();
        return blocks.get(random.nextInt(blocks.size()));
    }

    private static void forEachSeed(BiConsumer<TimelineFixture, Random> law) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 7919L);
            TimelineFixture bench = lanes(random);
            assertThatCode(() -> law.accept(bench, random))
                    .as("seed %d: %s", seed, bench.timeline.animation())
                    .doesNotThrowAnyException();
        }
    }

    @Test
    void readingAnyConformanceTreeShowsAllOfItAndRewritesNothing() throws BadFileException {
        for (Conformance.TraceCase each : Conformance.traces()) {
            Document document = DocumentFile.read(each.document()).document();
            for (AnimationSpec animation : document.animations()) {
                Timeline timeline = Timeline.of(document, animation);
                AnimationDraft draft = new AnimationDraft(timeline);
                timeline.tracks().forEach(draft::container);
                timeline.items().forEach(item -> item.inside().ifPresent(draft::container));
                assertThat(draft.done(List.of()).animation()).as(each.name()).isSameAs(animation);
                animation
                        .tracks()
                        .forEach(track -> track.action().forEach(action -> {
                            if (action.children().isEmpty() && !Lane.isGap(action)) {
                                assertThat(timeline.item(action.id()))
                                        .as(each.name())
                                        .isPresent();
                            }
                        }));
            }
        }
    }

    @Test
    void aDragMovesNothingElseAndRebuildsOnlyItsLane() {
        forEachSeed((bench, random) -> {
            Item moved = anyBlock(bench, random);
            double start = Times.ofFrame(random.nextInt(120), 60);
            Timeline after = bench.after(Moving.setStart(bench.timeline, moved.id(), start, false)).timeline;
            for (Item item : bench.timeline.items()) {
                Item now = after.item(item.id()).orElseThrow();
                boolean carried = item.lane().equals(moved.lane())
                        && item.kind() == Item.Kind.MARKER
                        && Times.same(item.start(), moved.end());
                double shift = item.equals(moved) || carried ? start - moved.start() : 0;
                assertThat(now.start()).as("%s", item).isCloseTo(item.start() + shift, within(1e-6));
                assertThat(now.core()).isSameAs(item.core());
                if (!item.lane().equals(moved.lane())) {
                    assertThat(now.lane().action()).isSameAs(item.lane().action());
                }
            }
        });
    }

    /** Groups the items and opens the group again. It gives whether they could be grouped. */
    private static boolean groupsWithSameMotion(TimelineFixture bench, List<Item> chosen) {
        Edit edit =
                Grouping.group(bench.timeline, AnimationDraft.ids(chosen), TraceComparison.ASSETS, Work.unlimited());
        if (edit instanceof Edit.Done done) {
            bench.expectSameMotion(done);
            TimelineFixture grouped = bench.after(done);
            assertThat(grouped.timeline
                            .item(done.selection().get(0))
                            .flatMap(Item::inside)
                            .orElseThrow()
                            .items())
                    .extracting(Item::id)
                    .containsExactlyElementsOf(AnimationDraft.ids(chosen));
            grouped.expectSameMotion(
                    Ungrouping.ungroup(grouped.timeline, done.selection(), TraceComparison.ASSETS, Work.unlimited()));
            return true;
        }
        // Only a block that is left out between two chosen ones of its lane stands in the way.
        TimelineFixture.expect(edit, "!group-block-between");
        assertThat(AnimationDraft.byLane(chosen).entrySet()).anyMatch(run -> {
            List<Item> lane = run.getKey().items();
            List<Item> items = run.getValue();
            return lane.indexOf(items.get(items.size() - 1)) - lane.indexOf(items.get(0)) >= items.size();
        });
        return false;
    }

    @Test
    void groupAndUngroupKeepTheMotionOfRandomSelections() {
        List<Boolean> grouped = new ArrayList<>();
        forEachSeed((bench, random) -> {
            List<Item> chosen = bench.timeline.tracks().get(0).items().stream()
                    .filter(item -> random.nextBoolean())
                    .toList();
            if (!chosen.isEmpty()) {
                grouped.add(groupsWithSameMotion(bench, chosen));
            }
        });
        assertThat(Collections.frequency(grouped, false)).isLessThan(grouped.size() / 6);
    }

    @Test
    void groupAndUngroupKeepTheMotionOfEverySelection() {
        TimelineFixture bench = new TimelineFixture(
                "Spawn(Sequence(MoveTo(0.21, [0, 50]), MoveBy(0.3, [9, 9]), MoveTo(0.4, [200, 0]), E),"
                        + " Sequence(RotateBy(0.33, 40), ScaleTo(0.1, 2), RotateTo(0.25, 5)))");
        List<Item> items = List.copyOf(bench.timeline.items());
        List<Boolean> grouped = new ArrayList<>();
        for (long bits = 1; bits < 1 << items.size(); bits++) {
            grouped.add(groupsWithSameMotion(
                    bench,
                    BitSet.valueOf(new long[] {bits}).stream()
                            .mapToObj(items::get)
                            .toList()));
        }
        assertThat(Collections.frequency(grouped, true)).isGreaterThan(grouped.size() / 3);
    }

    @Test
    void everyEditThatPromisesTheSameMotionKeepsItOnAnyTreeOrRefuses() {
        Set<String> made = new TreeSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 7919L);
            TimelineFixture bench =
                    seed % 2 == 0 ? lanes(random) : new TimelineFixture(new RandomDocuments(seed).document());
            for (int step = 0; step < 5 && !bench.timeline.items().isEmpty(); step++) {
                Timeline timeline = bench.timeline;
                List<Item> all = List.copyOf(timeline.items());
                Item one = all.get(random.nextInt(all.size()));
                List<Item> chosen = one.container().items().stream()
                        .filter(item -> item.equals(one) || random.nextInt(3) == 0)
                        .toList();
                List<Long> ids = AnimationDraft.ids(chosen);
                // Between the passes of a repeat, a split promises no more than Unroll does.
                List<Long> unrepeated = AnimationDraft.ids(chosen.stream()
                        .filter(item -> !item.wrapped().has(Catalog.REPEAT))
                        .toList());
                int frame = Times.nearestFrame((one.start() + one.end()) / 2, timeline.fps());
                String name =
                        List.of("group", "ungroup", "split", "convert", "tidy").get(random.nextInt(5));
                Work work = Work.unlimited();
                Edit edit = switch (name) {
                    case "group" -> Grouping.group(timeline, ids, TraceComparison.ASSETS, work);
                    case "ungroup" -> Ungrouping.ungroup(timeline, ids, TraceComparison.ASSETS, work);
                    case "split" -> Splitting.split(timeline, unrepeated, frame, TraceComparison.ASSETS, work);
                    case "convert" -> Conversion.convert(timeline, one.id(), TraceComparison.ASSETS, work);
                    default -> Tidying.tidy(timeline, ids, TraceComparison.ASSETS, work);
                };
                if (edit instanceof Edit.Done done && !done.animation().equals(timeline.animation())) {
                    made.add(name);
                    assertThat(TraceComparison.difference(
                                    timeline.document(), timeline.animation(), done.animation(), 300))
                            .as("seed %d, %s of %s gave %s", seed, name, timeline.animation(), done.animation())
                            .isEmpty();
                    bench = bench.after(done);
                }
            }
        }
        assertThat(made).hasSize(5);
    }

    @Test
    void splitKeepsTheMotion() {
        forEachSeed((bench, random) -> {
            Item block = anyBlock(bench, random);
            int frame =
                    random.nextInt(Times.frameReaching(block.start(), 60) + 1, Times.frameReaching(block.end(), 60));
            Edit split = Splitting.split(
                    bench.timeline, List.of(block.id()), frame, TraceComparison.ASSETS, Work.unlimited());
            bench.expectSameMotion(split);
            assertThat(bench.after(split).timeline.items())
                    .hasSize(bench.timeline.items().size() + 1);
        });
    }

    @Test
    void byAndToKeepTheMotion() {
        forEachSeed((bench, random) -> {
            Item block = anyBlock(bench, random);
            Conversion.counterpart(block.core().type()).ifPresent(other -> {
                Edit converted =
                        Conversion.convert(bench.timeline, block.id(), TraceComparison.ASSETS, Work.unlimited());
                bench.expectSameMotion(converted);
                assertThat(bench.after(converted)
                                .timeline
                                .item(block.id())
                                .orElseThrow()
                                .core()
                                .type())
                        .isSameAs(other);
            });
        });
    }

    @Test
    void tidyKeepsTheMotionOfEveryConformanceTreeOrRefuses() throws BadFileException {
        int tidied = 0;
        for (Conformance.TraceCase each : Conformance.traces()) {
            Document document = DocumentFile.read(each.document()).document();
            TimelineFixture bench = new TimelineFixture(document);
            if (Tidying.tidy(bench.timeline, List.of(), TraceComparison.ASSETS, Work.unlimited())
                            instanceof Edit.Done done
                    && !done.animation().equals(bench.timeline.animation())) {
                tidied++;
                bench.expectSameMotion(done);
                Timeline again = bench.after(done).timeline;
                assertThat(TimelineFixture.done(
                                        Tidying.tidy(again, List.of(), TraceComparison.ASSETS, Work.unlimited()))
                                .animation())
                        .as(each.name())
                        .isEqualTo(done.animation());
            }
        }
        assertThat(tidied).isGreaterThan(5);
    }

    @Test
    void anyEditOfAnyTreeLeavesASoundDocumentAndOtherNodesAlone() {
        Set<String> made = new TreeSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            TimelineFixture bench = switch (seed % 3) {
                case 0 -> lanes(new Random(seed));
                case 1 ->
                    new TimelineFixture(
                            "Follow(b); b: RepeatForever(A); c: Speed(2, Repeat(2, Sequence(B, E))); p: Sequence(C, RunAction(RepeatForever(B)))");
                default -> new TimelineFixture(new RandomDocuments(seed).document());
            };
            RandomEdits edits = new RandomEdits(seed);
            for (int step = 0; step < 20; step++) {
                Timeline before = bench.timeline;
                RandomEdits.Made edit = edits.next(before);
                if (edit.edit() instanceof Edit.Done done) {
                    made.add(edit.name());
                    bench = bench.after(done);
                    expectSound(bench.timeline, "seed " + seed + ", " + edit.name() + " of " + before.animation());
                    assertThat(!isRunnable(before) || isRunnable(bench.timeline))
                            .as("seed %d, %s of %s gave %s", seed, edit.name(), before.animation(), done.animation())
                            .isTrue();
                    expectOtherNodesAlone(before, edit, done.animation());
                } else {
                    assertThat(((Edit.Refused) edit.edit()).reason().text(Locale.ROOT))
                            .isNotBlank();
                }
            }
        }
        assertThat(made).hasSize(24);
    }

    /** Whether every action lies where the engine runs it. */
    private static boolean isRunnable(Timeline timeline) {
        return timeline.animation().tracks().stream().allMatch(track -> isRunnable(track.action()));
    }

    private static boolean isRunnable(ActionSpec parent) {
        return parent.children().stream()
                .allMatch(child -> isRunnable(child)
                        && !(parent.is(Trait.HOLDS_INTERVAL_ONLY) && child.isInstant())
                        && (!child.needsRoot()
                                || parent.is(Catalog.RUN_ACTION)
                                || (parent.is(Catalog.SPEED) && child.is(Catalog.REPEAT_FOREVER))));
    }

    private static void expectSound(Timeline timeline, String what) {
        assertThat(TraceComparison.reopened(timeline.document())).as(what).isEqualTo(timeline.document());
        List<Long> ids = new ArrayList<>();
        timeline.animation()
                .tracks()
                .forEach(track -> track.action().forEach(action -> {
                    ids.add(action.id());
                    assertThat(action.isComplete() && action.duration() >= 0)
                            .as("%s after %s", action, what)
                            .isTrue();
                }));
        assertThat(ids).as(what).doesNotHaveDuplicates();
    }

    private static void expectOtherNodesAlone(Timeline before, RandomEdits.Made edit, AnimationSpec after) {
        Set<String> concerned = new HashSet<>(Set.of(edit.node()));
        for (Item item : before.outermost(edit.ids())) {
            concerned.addAll(ActionExport.targetsOf(AnimationSpec.of("", List.of(item.track()))));
        }
        assertThat(after.tracks().stream().filter(track -> !concerned.contains(track.target())))
                .as(edit.name())
                .usingElementComparator(Comparator.comparingInt(System::identityHashCode))
                .containsExactlyElementsOf(before.animation().tracks().stream()
                        .filter(track -> !concerned.contains(track.target()))
                        .toList());
    }
}
