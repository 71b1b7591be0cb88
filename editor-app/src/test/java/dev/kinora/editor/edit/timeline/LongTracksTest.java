package dev.kinora.editor.edit.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.playback.Playback;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.text.Message;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The edits that play a track, on tracks of hundreds and thousands of blocks. */
class LongTracksTest {
    private static List<Long> all(TimelineFixture bench) {
        return AnimationDraft.ids(bench.timeline.items());
    }

    private static int frameInside(Item item) {
        return Times.nearestFrame((item.start() + item.end()) / 2, 60);
    }

    private static TimelineFixture repeated(String blocks, int times) {
        return new TimelineFixture("Sequence(" + String.join(", ", Collections.nCopies(times, blocks)) + ")");
    }

    private static Pose lastPose(TimelineFixture bench) {
        Playback playback = new Playback(bench.timeline.document(), bench.timeline.animation(), TraceComparison.ASSETS);
        Pose pose;
        do {
            pose = playback.tick(bench.timeline.document().stage().tick());
        } while (playback.isBusy());
        return pose;
    }

    @Test
    void theReverseOfTwoThousandBlocksLeadsBackToTheStart() throws BadFileException {
        TimelineFixture bench = TimelineFixture.ofFault("blocks-2000");
        TimelineFixture after = bench.after(
                Reversing.appendReverse(bench.timeline, all(bench), TraceComparison.ASSETS, Work.unlimited()));
        assertThat(after.timeline.items()).hasSize(4000);
        Pose end = lastPose(after);
        assertThat(end.position(0).x()).isCloseTo(137, within(0.01f));
        assertThat(end.position(0).y()).isCloseTo(582, within(0.01f));
        assertThat(end.rotation(0).x()).isCloseTo(0, within(0.01f));
        assertThat(end.scale(0).x()).isCloseTo(1, within(0.01f));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 213, 501, 854, 999})
    void aPlainBlockAmongAThousandIsSplit(int place) throws BadFileException {
        TimelineFixture bench = TimelineFixture.ofFault("blocks-1000");
        TimelineFixture after = bench.after(Splitting.split(
                bench.timeline, all(bench), frameInside(bench.item(place)), TraceComparison.ASSETS, Work.unlimited()));
        assertThat(after.timeline.items()).hasSize(1001);
        assertThat(after.item(place + 1).core().type())
                .isSameAs(bench.item(place).core().type());
        assertThat(after.item(place + 1).end()).isCloseTo(bench.item(place).end(), within(1e-6));
    }

    @Test
    void aSplitAmongAThousandBlocksMovesNoFrameByWhatAnEyeCouldSee() throws BadFileException {
        TimelineFixture bench = TimelineFixture.ofFault("blocks-1000");
        Edit.Done split = TimelineFixture.done(Splitting.split(
                bench.timeline,
                bench.ids(501),
                frameInside(bench.item(501)),
                TraceComparison.ASSETS,
                Work.unlimited()));
        List<Pose> before = TraceComparison.play(bench.timeline.document(), bench.timeline.animation(), 18_100);
        List<Pose> after = TraceComparison.play(bench.timeline.document(), split.animation(), 18_100);
        double farthest = IntStream.range(0, before.size())
                .mapToObj(frame ->
                        before.get(frame).position(0).minus(after.get(frame).position(0)))
                .mapToDouble(off -> Math.hypot(off.x(), off.y()))
                .max()
                .orElseThrow();
        assertThat(farthest).isLessThan(0.05);
    }

    @Test
    void eventsAndJumpsThatLieOnFramesDoNotHoldUpALongTrack() {
        TimelineFixture bench = repeated("MoveBy(0.1, [300, 0]), E, Place([0, 0]), ToggleVisibility", 100);
        for (int place = 0; place < 400; place += 44) {
            TimelineFixture.done(Splitting.split(
                    bench.timeline,
                    bench.ids(place),
                    frameInside(bench.item(place)) - 1,
                    TraceComparison.ASSETS,
                    Work.unlimited()));
        }
    }

    @Test
    void aRealChangeLateInALongTrackIsStillFoundAndNamed() {
        TimelineFixture bench = repeated("RotateBy(0.305, 4)", 600);
        Edit edit = Grouping.group(bench.timeline, bench.ids(590, 592), TraceComparison.ASSETS, Work.unlimited());
        TimelineFixture.expect(edit, "!group-block-between");
        Message where = ((Edit.Refused) edit).reason();
        assertThat(where.argument(0)).isEqualTo(bench.item(0).node());
        assertThat(Double.parseDouble(where.argument(1)))
                .isBetween(bench.item(591).start() - 0.05, bench.item(592).end());
    }

    @ParameterizedTest
    @ValueSource(strings = {"reverse", "split", "convert", "tidy", "group"})
    void theStepsGrowWithTheTrackAndNotWithItsSquare(String edit) {
        assertThat(steps(edit, 800)).isLessThan(5 * steps(edit, 200));
    }

    private static long steps(String name, int pairs) {
        TimelineFixture bench = repeated("MoveBy(0.1, [7, 3]), Sequence(Ease(SineOut, ScaleTo(0.1, 2)))", pairs);
        Item late = bench.item(3 * pairs - 3);
        Work work = Work.unlimited();
        TimelineFixture.done(
                switch (name) {
                    case "reverse" -> Reversing.appendReverse(bench.timeline, all(bench), TraceComparison.ASSETS, work);
                    case "split" ->
                        Splitting.split(bench.timeline, all(bench), frameInside(late), TraceComparison.ASSETS, work);
                    case "convert" -> Conversion.convert(bench.timeline, late.id(), TraceComparison.ASSETS, work);
                    case "tidy" -> Tidying.tidy(bench.timeline, all(bench), TraceComparison.ASSETS, work);
                    default -> Grouping.group(bench.timeline, all(bench), TraceComparison.ASSETS, work);
                });
        return work.steps();
    }

    @Test
    void splittingManyLanesPlaysThemOnce() {
        assertThat(stepsToSplitLanes(80)).isLessThan(5 * stepsToSplitLanes(20));
    }

    private static long stepsToSplitLanes(int lanes) {
        TimelineFixture bench = new TimelineFixture(
                "Spawn(" + String.join(", ", Collections.nCopies(lanes, "MoveBy(1, [2, 0])")) + ")");
        Work work = Work.unlimited();
        assertThat(TimelineFixture.done(Splitting.split(bench.timeline, all(bench), 30, TraceComparison.ASSETS, work))
                        .selection())
                .hasSize(lanes);
        return work.steps();
    }
}
