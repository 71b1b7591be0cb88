package dev.kinora.editor.edit.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.edit.timeline.lanes.FrameClock;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.layout.Snapping;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.playback.FiredEvent;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What is snapped to a frame happens on that frame when it is played. */
class FrameClockTest {
    private final FrameCache cache = new FrameCache(TraceComparison.ASSETS);

    private static Timeline timeline(EngineProfile engine, float fps, ActionSpec action) {
        AnimationSpec animation = AnimationSpec.of("a", List.of(Track.of("n", action)));
        Document document = Document.EMPTY
                .withEngine(engine)
                .withStage(StageSpec.DEFAULT.with(StageSpec.FPS, fps))
                .withNodes(new NodeTree(List.of(NodeSpec.of("n", NodeKind.NODE))))
                .withAnimations(List.of(animation));
        return Timeline.of(document, animation);
    }

    private static ActionSpec fade(double seconds) {
        return ActionSpec.of(Catalog.FADE_OUT).with(Fields.DURATION, Times.stored(seconds));
    }

    private static double snapped(EngineProfile engine, float fps, int frame) {
        Timeline far = timeline(engine, fps, fade(1000));
        return new Snapping(far, List.of(), List.of(), List.of())
                .snap((frame + 0.3) / fps, 0, new TimeAxis(0, 10_000))
                .time();
    }

    @ParameterizedTest
    @EnumSource
    void aSnappedBlockEndsOnItsFrame(EngineProfile engine) {
        for (float fps : new float[] {60, 30, 25, 144}) {
            for (int frame = 1; frame < 9000; frame += frame < 250 ? 1 : 997) {
                double end = snapped(engine, fps, frame);
                Timeline played = timeline(engine, fps, fade(end));
                assertThat(cache.framesOf(played.document(), played.animation()).lastFrame())
                        .as("at %s fps", fps)
                        .isEqualTo(frame)
                        .isEqualTo(played.clock().frameOf(end));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void snappedMarkersBetweenBlocksFireOnTheirFrames(EngineProfile engine) {
        Random random = new Random(15);
        FrameClock clock = new FrameClock(60, engine);
        for (int round = 0; round < 200; round++) {
            List<Integer> frames = random.ints(1 + random.nextInt(10), 1, 80)
                    .map(third -> 3 * third)
                    .distinct()
                    .sorted()
                    .boxed()
                    .toList();
            List<ActionSpec> lane = new ArrayList<>();
            double time = 0;
            for (int frame : frames) {
                lane.add(fade(clock.timeOf(frame) - time));
                lane.add(ActionSpec.of(Catalog.CALL_FUNC).with(Fields.NAME, "x"));
                time = clock.timeOf(frame);
            }
            Timeline played = timeline(engine, 60, ActionSpec.sequence(lane));
            assertThat(cache.framesOf(played.document(), played.animation()).events(0, 250))
                    .extracting(FiredEvent::frame)
                    .isEqualTo(frames);
        }
    }

    @ParameterizedTest
    @EnumSource
    void startValuesDoNotMakeASnappedBlockLate(EngineProfile engine) {
        FrameClock clock = timeline(engine, 60, ActionSpec.sequence(List.of(fade(0), fade(0), fade(9))))
                .clockOn("n");
        for (int frame = 1; frame < 130; frame++) {
            Timeline played =
                    timeline(engine, 60, ActionSpec.sequence(List.of(fade(0), fade(0), fade(clock.timeOf(frame)))));
            assertThat(cache.framesOf(played.document(), played.animation()).lastFrame())
                    .isEqualTo(frame);
        }
    }

    @Test
    void aBlockSnappedToThePlayheadDoesNotOverlapOneThatWasRecordedThere() {
        Timeline recorded = timeline(EngineProfile.AXMOL, 60, fade(1));
        Snapping snapping = new Snapping(recorded, List.of(recorded.clock().timeOf(60)), List.of(), List.of());
        assertThat(snapping.snap(1.01, 0.5, new TimeAxis(0, 100)).time()).isEqualTo(1);
        assertThat(snapping.snap(1.01, 0, new TimeAxis(0, 100)).time()).isEqualTo(0.9999);
        assertThat(recorded.startOn(60, "n"::equals)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"COCOS2D_X_3_17, 60", "COCOS2D_X_4, 61", "AXMOL, 61"})
    void aTooltipHasTheFramesThatAreReallyPlayed(EngineProfile engine, int oneSecond) {
        ActionSpec eased = ActionSpec.of(Catalog.EASE).withCurve("BackOut").with(Fields.ACTION, fade(1));
        Timeline played = timeline(engine, 60, ActionSpec.sequence(List.of(fade(1), eased)));
        List<Item> blocks = List.copyOf(played.items());

        assertThat(blocks.stream().map(block -> PlayedFrames.of(block, played, cache)))
                .containsExactly(
                        new PlayedFrames(OptionalInt.of(0), OptionalInt.of(oneSecond)),
                        new PlayedFrames(OptionalInt.of(oneSecond), OptionalInt.of(121)));
    }
}
