package dev.kinora.editor.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.ChainedDocuments;
import dev.kinora.editor.Trees;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.edit.document.AnimationEdits;
import dev.kinora.editor.edit.keying.PlayheadContext;
import dev.kinora.editor.edit.keying.PoseEdits;
import dev.kinora.editor.edit.keying.PoseValue;
import dev.kinora.editor.edit.timeline.Splitting;
import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.playback.chain.ChainLink;
import dev.kinora.editor.playback.chain.Chains;
import dev.kinora.editor.playback.chain.Schedule;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleBatch;
import dev.kinora.particles.ParticleEffect;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChainedPreviewTest {
    private final Assets assets = new Assets(Path.of("."));

    private AnimationFrames preview(Document document) {
        return new FrameCache(assets)
                .previewOf(document, document.animation("two").orElseThrow());
    }

    @ParameterizedTest
    @CsvSource({"AFTER, 61", "OVER, 15", "CUTS, 15"})
    void seekingInAnyOrderEqualsPlayingTheChain(ChainLink.Mode mode, int origin) {
        Document document = ChainedDocuments.linked(
                "Sequence(A, E); kid: Sequence(_0.4, RemoveSelf); c: CountText(1, 0, 99)",
                mode,
                0.25,
                "Sequence(JumpBy(0.5, [0, 30], 9, 2), E); kid: B; b: C");
        Schedule schedule = Schedule.of(document.animations().get(0))
                .with(new Schedule.Play(document.animations().get(1), origin, mode == ChainLink.Mode.CUTS));
        Playback playback = new Playback(document, schedule, assets);
        List<Pose> played =
                Stream.generate(() -> playback.tick(1f / 60)).limit(200).toList();

        AnimationFrames frames = preview(document);
        new Random(1).ints(150, 0, 130).forEach(frame -> {
            Pose pose = frames.pose(frame);
            assertThat(pose.frame()).isEqualTo(frame);
            assertThat(ChainedDocuments.valuesOf(pose))
                    .isEqualTo(ChainedDocuments.valuesOf(played.get(origin + frame)));
            assertThat(frames.positions(0, frame, frame)).containsExactly(pose.position(0));
        });
        assertThat(frames.start().position(0)).isEqualTo(played.get(origin - 1).position(0));
        assertThat(frames.pose(AnimationFrames.REST).position(0)).isEqualTo(new Vec2(100, 100));
        assertThat(frames.events(0, 40)).extracting(FiredEvent::frame).containsExactly(30);
        assertThat(frames.lastFrame()).isEqualTo(60);
    }

    @Test
    void particlesCarryOnAcrossTheStart() throws AssetException {
        Document nodes = Trees.document("{'id': 'a', 'kind': 'particles', 'effect': 'e.plist', 'emitting': false}", "");
        Document document = Chains.with(
                nodes.withAnimations(ChainedDocuments.of(
                                "one",
                                "Sequence(StartParticles, MoveBy(0.5, [90, 0]))",
                                "two",
                                "Sequence(A, StopParticles)")
                        .animations()),
                new ChainLink("two", ChainLink.Mode.CUTS, "one", 0.4));
        assets.showEffect(
                "e.plist",
                ParticleEffect.NONE
                        .with(EffectKey.MAX_PARTICLES, 100)
                        .with(EffectKey.LIFESPAN, 0.5f)
                        .with(EffectKey.SPEED, 100)
                        .with(EffectKey.DURATION, -1));
        Schedule schedule = Schedule.of(document.animations().get(0))
                .with(new Schedule.Play(document.animations().get(1), 24, true));
        Playback playback = Playback.withParticles(document, schedule, assets);
        List<List<Float>> played = Stream.generate(() -> particlesOf(playback.tick(1f / 60)))
                .limit(130)
                .toList();
        AnimationFrames frames = preview(document);
        assertThat(particlesOf(frames.pose(0))).hasSizeGreaterThan(20);
        for (int frame : List.of(70, 0, 100, 12)) {
            assertThat(particlesOf(frames.pose(frame))).isEqualTo(played.get(24 + frame));
        }
    }

    private static List<Float> particlesOf(Pose pose) {
        ParticleBatch batch = pose.particles(0);
        return IntStream.range(0, batch.getCount()).mapToObj(batch::getWorldX).toList();
    }

    @Test
    void aHitOverAnEndlessWalkKeepsItsOwnLength() {
        AnimationFrames frames =
                preview(ChainedDocuments.linked("RepeatForever(A)", ChainLink.Mode.OVER, 2, "ScaleTo(0.5, 2)"));
        assertThat(frames.isEndless()).isFalse();
        assertThat(frames.lastFrame()).isEqualTo(30);
        assertThat(frames.pose(30).position(0).x()).isCloseTo(250, within(0.1f));
    }

    @Test
    void recordingAndSplittingStartFromTheChainedPose() {
        Document document = ChainedDocuments.linked("A; ScaleTo(1, 3)", ChainLink.Mode.AFTER, 0, "ScaleTo(1, 1)");
        Timeline timeline = Timeline.of(document, document.animations().get(1));
        PlayheadContext playhead = new PlayheadContext(timeline, preview(document), 30, assets);
        List<PoseValue<?>> values = List.of(
                new PoseValue<>("a", NodeFields.POSITION, new Vec2(200, 100)),
                new PoseValue<>("a", NodeFields.SCALE, new Vec2(5, 5)));
        AnimationFrames recorded =
                preview(timeline.next(PoseEdits.record(playhead, values, false).animation())
                        .document());
        assertThat(recorded.pose(0).position(0).x()).isCloseTo(160, within(0.01f));
        assertThat(recorded.pose(30).position(0).x()).isCloseTo(200, within(0.01f));
        assertThat(recorded.pose(30).scale(0).x()).isCloseTo(5, within(0.01f));

        Edit split = Splitting.split(timeline, AnimationDraft.ids(timeline.items()), 30, assets, Work.unlimited());
        assertThat(((Edit.Done) split).animation().tracks())
                .isEqualTo(Trees.tracks("Sequence(ScaleTo(0.5, 2), ScaleTo(0.5, 1))"));
    }

    @Test
    void linksAreFollowedBackUntilOneComesRound() {
        Document document = ChainedDocuments.of("x", "A", "y", "A", "z", "A");
        for (String link : List.of("yx", "zy", "xz")) {
            document = Chains.with(
                    document, new ChainLink(link.substring(0, 1), ChainLink.Mode.AFTER, link.substring(1), 0));
        }
        assertThat(Chains.leadingTo(document, "z"))
                .extracting(AnimationSpec::name)
                .containsExactly("x", "y");
        assertThat(new FrameCache(assets)
                        .previewOf(document, document.animations().get(2))
                        .start()
                        .position(0)
                        .x())
                .isCloseTo(220, within(0.01f));
        assertThat(Chains.all(AnimationEdits.delete(document, 0)))
                .extracting(ChainLink::animation)
                .containsExactly("z");
        Document copied =
                AnimationEdits.duplicate(document, document.animations().get(1));
        assertThat(Chains.leadingTo(copied, copied.animations().get(3).name()))
                .last()
                .isEqualTo(document.animations().get(0));
    }
}
