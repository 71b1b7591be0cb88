package dev.kinora.editor.playback;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.playback.chain.Schedule;
import dev.kinora.editor.playback.emitters.EmitterSpan;
import dev.kinora.editor.playback.emitters.EmitterSpan.Ending;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleBatch;
import dev.kinora.particles.ParticleEffect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmitterScrubbingTest {
    private static final int FRAMES = 300;
    private static final int FX = 1;
    private static final String START = "{'type': 'StartParticles'}";
    private static final String STOP = "{'type': 'StopParticles'}";
    private static final String REMOVE = "{'type': 'RemoveSelf'}";
    private static final String SPIN =
            "{'type': 'RepeatForever', 'action': {'type': 'RotateBy', 'duration': 1, 'angle': 70}}";

    private final Assets assets = new Assets(Path.of("../action-core/src/test/resources/particles/art"));
    private final FrameCache cache = new FrameCache(assets);

    /** It bears a particle in every tick, which lives for just under 30 of them. */
    private final ParticleEffect steady = ParticleEffect.NONE
            .with(EffectKey.MAX_PARTICLES, 100)
            .with(EffectKey.LIFESPAN, 0.49f)
            .with(EffectKey.SPEED, 100)
            .with(EffectKey.DURATION, -1);

    @BeforeEach
    void supplyEffects() throws AssetException {
        assets.showEffect("steady.plist", steady);
        assets.showEffect("brief.plist", steady.with(EffectKey.DURATION, 0.99f));
    }

    private static Document scene(String emitter, String onGroup, String... onEmitter) {
        String tracks = Stream.concat(
                        Stream.of(onGroup).filter(action -> !action.isEmpty()).map(action -> track("group", action)),
                        Stream.of(onEmitter).map(action -> track("fx", action)))
                .collect(Collectors.joining(","));
        String json = "{'kinora': 1, 'nodes': [{'id': 'group', 'position': [50, 60], 'skew': [5, 0], 'children':"
                + " [{'id': 'fx', 'kind': 'particles', 'position': [30, 10], " + emitter + "}]}],"
                + " 'animations': [{'name': 'main', 'tracks': [" + tracks + "]}]}";
        try {
            return DocumentReader.read(json.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
        } catch (UnreadableFileException e) {
            throw new AssertionError(e);
        }
    }

    private static String track(String target, String action) {
        return "{'target': '" + target + "', 'action': " + action + "}";
    }

    private static String sequence(String... actions) {
        return "{'type': 'Sequence', 'actions': [" + String.join(",", actions) + "]}";
    }

    /** Half a frame short, so that rounding cannot tell. */
    private static String at(int frame, String action) {
        return sequence("{'type': 'DelayTime', 'duration': " + (frame - 0.5) / 60 + "}", action);
    }

    private static AnimationFrames frames(FrameCache cache, Document document) {
        return cache.framesOf(document, document.animations().get(0));
    }

    private AnimationFrames frames(Document document) {
        return frames(cache, document);
    }

    private static List<Number> bits(Pose pose) {
        ParticleBatch batch = pose.particles(FX);
        List<Number> bits = new ArrayList<>();
        for (int i = 0; i < batch.getCount(); i++) {
            bits.addAll(List.of(
                    batch.getWorldX(i),
                    batch.getWorldY(i),
                    batch.getSize(i),
                    batch.getRotation(i),
                    batch.getColor(i, true)));
        }
        return bits;
    }

    private List<Pose> play(Document document, int frames) {
        Playback playback = Playback.withParticles(
                document, Schedule.of(document.animations().get(0)), assets);
        return Stream.generate(() -> playback.tick(document.stage().tick()))
                .limit(frames)
                .toList();
    }

    private static Document randomScene(Random random, String effect) {
        List<String> tracks = new ArrayList<>(
                List.of("{'type': 'MoveBy', 'duration': 3, 'delta': [" + random.nextInt(300) + ", 40]}"));
        List<String> cues = List.of(START, START, STOP, sequence(START, STOP), sequence(STOP, START));
        random.ints(random.nextInt(5), 1, FRAMES)
                .forEach(frame -> tracks.add(at(frame, cues.get(random.nextInt(cues.size())))));
        return scene(
                "'effect': '%s', 'emitting': %s, 'positionType': '%s'"
                        .formatted(
                                effect,
                                random.nextInt(6) > 0,
                                NodeFields.POSITION_TYPE.choices().get(random.nextInt(3))),
                List.of("", SPIN, SPIN, at(200, REMOVE)).get(random.nextInt(4)),
                tracks.toArray(String[]::new));
    }

    /** One cache serves every scene, so each is an edit of the one before. The small budget keeps few checkpoints. */
    @ParameterizedTest
    @ValueSource(longs = {30_000, 1 << 26})
    void anyFrameAfterAnyEditHasTheBitsOfPlaying(long budget) {
        FrameCache shared = new FrameCache(assets, budget);
        Random random = new Random(budget);
        int particles = 0;
        for (int edit = 0; edit < 80; edit++) {
            Document document = randomScene(
                    random,
                    List.of("swirl.plist", "spiral.plist", "burst.plist", "brief.plist")
                            .get(edit / 20));
            List<Pose> played = play(document, FRAMES);
            AnimationFrames frames = frames(shared, document);
            for (int frame : random.ints(1 + random.nextInt(12), 0, FRAMES).toArray()) {
                assertThat(bits(frames.pose(frame)))
                        .as("edit %d, frame %d", edit, frame)
                        .isEqualTo(bits(played.get(frame)));
                particles += played.get(frame).particles(FX).getCount();
            }
            if (!frames.isEndless()) {
                assertThat(frames.lastFrame()).as("edit %d", edit).isEqualTo(lastFrameByPlaying(document));
            }
        }
        assertThat(particles).isGreaterThan(2000);
    }

    private int lastFrameByPlaying(Document document) {
        Playback playback = Playback.withParticles(
                document, Schedule.of(document.animations().get(0)), assets);
        Pose pose;
        do {
            pose = playback.tick(document.stage().tick());
        } while (playback.isBusy());
        return pose.frame();
    }

    @Test
    void playingForwardTakesOneUpdateAFrameAndAJumpAFewMore() {
        AnimationFrames frames = frames(scene("'effect': 'steady.plist'", SPIN));
        IntStream.range(0, 1000).forEach(frames::pose);
        assertThat(cache.emitters().updates()).isEqualTo(1000);

        frames.pose(500);
        assertThat(cache.emitters().updates()).isBetween(1000L, 1064L);
    }

    @Test
    void movingAnEmitterPlaysNoParticleAgain() {
        Document document = scene("'effect': 'steady.plist'", SPIN, at(10, START));
        frames(document).pose(200);
        long updates = cache.emitters().updates();
        Document moved =
                document.withNodes(document.nodes().update("fx", fx -> fx.with(NodeFields.POSITION, new Vec2(1, 2))));

        assertThat(bits(frames(moved).pose(200)))
                .isEqualTo(bits(play(moved, 201).get(200)));
        assertThat(cache.emitters().updates()).isEqualTo(updates);
    }

    @Test
    void aChangedEffectPlaysNoActionAgain() throws AssetException {
        Document document = scene("'effect': 'steady.plist'", SPIN, at(10, START));
        List<Number> before = bits(frames(document).pose(200));
        long chunks = cache.store().chunksPlayed();
        assets.showEffect("steady.plist", steady.with(EffectKey.GRAVITY_Y, -50));

        assertThat(bits(frames(document).pose(200)))
                .isNotEqualTo(before)
                .isEqualTo(bits(play(document, 201).get(200)));
        assertThat(cache.store().chunksPlayed()).isEqualTo(chunks);
    }

    @Test
    void aLongJumpCanBeStoppedAndStaysWithinItsBudget() throws AssetException {
        assets.showEffect("steady.plist", steady.with(EffectKey.MAX_PARTICLES, 500));
        FrameCache small = new FrameCache(assets, 2_000_000);
        AnimationFrames frames = frames(small, scene("'effect': 'steady.plist'", ""));

        assertThat(Work.brief().attempt(work -> frames.within(work).pose(20_000)))
                .isEmpty();
        assertThat(frames.pose(20_000).particles(FX).getCount()).isGreaterThan(400);
        assertThat(small.emitters().bytes()).isLessThanOrEqualTo(1_000_000);
    }

    @Test
    void anEndlessEffectMakesTheAnimationEndlessUnlessItIsStoppedOrRemoved() {
        assertThat(frames(scene("'effect': 'steady.plist'", "")).isEndless()).isTrue();
        assertThat(frames(scene("'effect': 'steady.plist', 'emitting': false", "", at(5, START)))
                        .isEndless())
                .isTrue();
        assertThat(frames(scene("'effect': 'steady.plist', 'emitting': false", ""))
                        .lastFrame())
                .isZero();
        assertThat(frames(scene("'effect': 'steady.plist'", at(40, REMOVE))).lastFrame())
                .isEqualTo(40);
        assertThat(frames(scene("'effect': 'steady.plist'", "", at(40, STOP))).lastFrame())
                .isBetween(66, 68);
    }

    @Test
    void spansTellWhenAnEmitterEmitsAndWhenItsTailEnds() {
        AnimationFrames frames = frames(scene(
                "'effect': 'brief.plist'",
                at(420, REMOVE),
                at(100, START),
                at(110, STOP),
                at(200, START),
                at(210, START),
                at(280, START),
                at(290, STOP),
                at(400, START)));
        List<Pose> played = play(frames.document(), 420);
        int[] ends = IntStream.of(59, 110, 290)
                .map(stop -> IntStream.range(stop, 420)
                        .filter(frame -> played.get(frame).particles(FX).getCount() == 0)
                        .findFirst()
                        .orElseThrow())
                .toArray();

        assertThat(frames.emitterSpans(FX, 1000))
                .containsExactly(
                        new EmitterSpan(0, 59, ends[0], true, Ending.DURATION),
                        new EmitterSpan(100, 110, ends[1], false, Ending.STOP_ACTION),
                        new EmitterSpan(200, 210, 210, false, Ending.RESTART),
                        new EmitterSpan(210, 269, 280, false, Ending.DURATION),
                        new EmitterSpan(280, 290, ends[2], false, Ending.STOP_ACTION),
                        new EmitterSpan(400, 420, 420, false, Ending.REMOVAL));
        assertThat(frames.emitterSpans(FX, 30))
                .containsExactly(new EmitterSpan(0, EmitterSpan.LATER, EmitterSpan.LATER, true, Ending.NONE));
        assertThat(frames.emitterSpans(0, 30)).isEmpty();
    }

    @Test
    void restShowsAStillOfTheEffectRoundTheEmitter() {
        Pose rest =
                frames(scene("'effect': 'steady.plist', 'emitting': false", "")).rest();
        ParticleBatch still = rest.particles(FX);

        assertThat(still.getCount()).isGreaterThan(80);
        assertThat(IntStream.range(0, still.getCount()).mapToObj(still::getX)).allMatch(x -> x > 0 && x < 50);
        assertThat(still.getTransform()).isEqualTo(rest.world(FX));
    }

    @Test
    void aRestartOnAnotherFrameCountsAsAChangeOfMotion() {
        List<Pose> early = play(scene("'effect': 'steady.plist'", "", at(5, START)), 8);
        List<Pose> late = play(scene("'effect': 'steady.plist'", "", at(7, START)), 8);
        MotionComparison comparison = new MotionComparison(early.get(0).nodes(), 1f / 60, 1, false);

        assertThat(comparison.next(early.get(3), early.get(4), early.get(5), late.get(4)))
                .isEmpty();
        assertThat(comparison.next(early.get(4), early.get(5), early.get(6), late.get(5)))
                .isPresent();
    }

    @Test
    void aStandInKeepsTheParticlesThatWereShown() {
        Document document = scene("'effect': 'steady.plist'", SPIN);
        Pose shown = frames(document).pose(50);

        assertThat(bits(frames(document).standIn(900, shown))).isNotEmpty().isEqualTo(bits(shown));
    }

    @ParameterizedTest
    @ValueSource(floats = {1e5f, 1e9f, Float.MAX_VALUE})
    void particlesThatOutliveTheFrameLimitAreNotPlayedToIt(float variance) throws AssetException {
        assets.showEffect(
                "brief.plist", steady.with(EffectKey.DURATION, 0.99f).with(EffectKey.LIFESPAN_VARIANCE, variance));

        assertThat(frames(scene("'effect': 'brief.plist'", "")).lastFrame()).isEqualTo(AnimationFrames.MAX_FRAME);
        assertThat(cache.emitters().updates()).isLessThan(1000);
        Document restarted = scene("'effect': 'brief.plist'", "", at(200, sequence(START, STOP)));
        assertThat(frames(restarted).lastFrame()).isEqualTo(200);
    }
}
