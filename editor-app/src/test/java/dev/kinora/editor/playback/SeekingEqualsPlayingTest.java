package dev.kinora.editor.playback;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.RandomDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.chain.Schedule;
import dev.kinora.editor.work.Cancelling;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the recording of independent groups against one manager that plays the whole scene. */
class SeekingEqualsPlayingTest {
    private static final int FRAMES = 200;
    private static final int SEEDS = Integer.getInteger("kinora.seeds", 300);

    private final Assets assets = new Assets(Conformance.FOLDER);

    private static AnimationFrames record(FrameCache recorder, Document document) {
        return recorder.framesOf(document, document.animations().get(0));
    }

    /** Half are played by Axmol's rules, which hold those of cocos2d-x 4 but for progress nodes. */
    private static Document inSomeEngine(Document document, int seed) {
        return document.withEngine(
                seed % 2 == 1
                        ? EngineProfile.AXMOL
                        : seed % 4 == 0 ? EngineProfile.COCOS2D_X_3_17 : EngineProfile.COCOS2D_X_4);
    }

    private List<Pose> play(Document document) {
        Playback playback = new Playback(document, document.animations().get(0), assets);
        return Stream.generate(() -> playback.tick(document.stage().tick()))
                .limit(FRAMES)
                .toList();
    }

    private static void assertSeeksMatch(AnimationFrames recording, List<Pose> played, int seeks, int seed) {
        new Random(seed).ints(seeks, 0, FRAMES).forEach(frame -> {
            Pose sought = recording.pose(frame);
            Pose expected = played.get(frame);
            if (!Arrays.equals(bits(sought), bits(expected))
                    || !Arrays.equals(sought.copyOfTexts(), expected.copyOfTexts())
                    || !sought.events().equals(expected.events())) {
                throw new AssertionError(
                        "seed " + seed + ", frame " + frame + ":\n" + DocumentWriter.write(recording.document()));
            }
        });
        assertThat(recording.events(3, FRAMES - 1))
                .as("seed %d", seed)
                .isEqualTo(played.stream()
                        .skip(3)
                        .flatMap(pose -> pose.events().stream())
                        .toList());
    }

    @Test
    void aChainSeeksAsItPlays() {
        for (int seed = 0; seed < SEEDS / 3; seed++) {
            RandomDocuments documents = new RandomDocuments(seed);
            Document document = inSomeEngine(documents.document(), seed);
            Random random = new Random(seed);
            AnimationSpec whole = document.animations().get(0);
            Schedule schedule = Schedule.of(whole.filterTracks(track -> random.nextBoolean()));
            for (int play = 0; play < 3; play++) {
                schedule = schedule.with(new Schedule.Play(
                        whole.filterTracks(track -> random.nextBoolean()), random.nextInt(90), random.nextBoolean()));
            }
            Playback playback = new Playback(document, schedule, assets);
            List<Pose> played = Stream.generate(
                            () -> playback.tick(document.stage().tick()))
                    .limit(FRAMES)
                    .toList();
            assertSeeksMatch(new FrameCache(assets).framesOf(document, schedule), played, 40, seed);
        }
    }

    /** Pictures are compared by name, since each take numbers them in its own way. */
    private static int[] bits(Pose pose) {
        int[] slots = pose.copyOfSlots();
        for (int node = 0; node < pose.nodes().size(); node++) {
            Arrays.fill(slots, node * PoseLayout.PER_NODE + PoseLayout.TEXTS, (node + 1) * PoseLayout.PER_NODE, 0);
        }
        return slots;
    }

    @Test
    void theRandomScenesUseEveryTypeOfAction() {
        Set<ActionType> used = new HashSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            new RandomDocuments(seed)
                    .document()
                    .animations()
                    .get(0)
                    .tracks()
                    .forEach(track -> track.action().forEach(action -> used.add(action.type())));
        }

        assertThat(used).containsAll(Catalog.ALL);
    }

    @Test
    void theRandomScenesCoupleNodesInEveryWay() {
        Set<String> ways = new HashSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            Document document = inSomeEngine(new RandomDocuments(seed).document(), seed);
            NodeGroups groups =
                    NodeGroups.NONE.next(document, document.animations().get(0).tracks(), List.of());
            for (GroupPlan plan : groups.plans()) {
                ways.add(plan.members().size() > 1 ? "joined" : "alone");
                plan.tracks().stream().map(groups.surveys()::get).forEach(track -> {
                    boolean context = !plan.members().contains(document.nodes().indexOf(track.track.target()));
                    ways.add(context && !track.removed.isEmpty() ? "under a remover" : "alone");
                    ways.add(!track.followed.isEmpty() && plan.simulated().size() > 1 ? "following" : "alone");
                });
            }
        }
        assertThat(ways).contains("joined", "under a remover", "following");
    }

    @Test
    void anyFrameInAnyOrder() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Document document = inSomeEngine(new RandomDocuments(seed).document(), seed);
            assertSeeksMatch(record(new FrameCache(assets), document), play(document), FRAMES, seed);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {Long.MAX_VALUE / 2, 20_000, 1})
    void afterEditsUndoAndEviction(long budget) {
        for (int seed = 0; seed < SEEDS / 4; seed++) {
            RandomDocuments documents = new RandomDocuments(seed + budget);
            FrameCache recorder = new FrameCache(assets, budget);
            Document original = documents.document();
            AnimationFrames first = record(recorder, original);
            List<Pose> played = play(original);
            Document edited = original;
            for (int edit = 0; edit < 4; edit++) {
                assertSeeksMatch(edit % 2 == 0 ? first : record(recorder, original), played, 4, seed + edit);
                edited = inSomeEngine(documents.edit(edited), seed + edit / 2);
                assertSeeksMatch(record(recorder, edited), play(edited), 8, seed);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {Long.MAX_VALUE / 2, 20_000})
    void whileOtherThreadsAskAboutOtherEditsAndGiveUp(long budget) {
        for (int seed = 0; seed < SEEDS / 6; seed++) {
            RandomDocuments documents = new RandomDocuments(seed - budget);
            FrameCache recorder = new FrameCache(assets, budget);
            List<CompletableFuture<Void>> askers = new ArrayList<>();
            for (Document version : Stream.iterate(documents.document(), documents::edit)
                    .limit(4)
                    .toList()) {
                Runnable seeks = interruptedSeeks(record(recorder, version), play(version), seed + askers.size());
                askers.add(CompletableFuture.runAsync(seeks, work -> new Thread(work).start()));
            }
            askers.forEach(CompletableFuture::join);
        }
    }

    /** Gives up one question part of the way, and then asks the rest so that other threads may cut in. */
    private static Runnable interruptedSeeks(AnimationFrames recording, List<Pose> played, int seed) {
        return () -> {
            Cancelling.after(1 + seed % 7)
                    .attempt(work -> recording.within(work).pose(FRAMES - 1));
            assertSeeksMatch(recording.within(Work.patient()), played, 12, seed);
        };
    }

    @Test
    void theRestPoseFollowsEditsOfNodes() {
        Random engines = new Random(15);
        for (int seed = 0; seed < SEEDS / 4; seed++) {
            RandomDocuments documents = new RandomDocuments(seed);
            FrameCache recorder = new FrameCache(assets);
            for (Document version : Stream.iterate(documents.document(), documents::edit)
                    .limit(8)
                    .toList()) {
                Document played = inSomeEngine(version, engines.nextInt(4));
                Pose kept = record(recorder, played).rest();
                Pose fresh = record(new FrameCache(assets), played).rest();
                assertThat(bits(kept)).as("seed %d", seed).isEqualTo(bits(fresh));
                assertThat(kept.copyOfTexts()).as("seed %d", seed).isEqualTo(fresh.copyOfTexts());
            }
        }
    }

    @Test
    void theLengthIsWhereTheWholeSceneComesToRest() {
        int endless = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Document document = inSomeEngine(new RandomDocuments(seed).document(), seed);
            AnimationFrames recording = record(new FrameCache(assets), document);
            Simulation whole = new Simulation(
                    SimulationInput.ofWhole(document, recording.animation().tracks()), assets);
            int limit = recording.isEndless() ? 3000 : AnimationFrames.MAX_FRAME;
            do {
                whole.tick(document.stage().tick());
            } while (whole.isBusy() && whole.frame() < limit);

            assertThat(whole.frame())
                    .as("seed %d", seed)
                    .isEqualTo(recording.isEndless() ? limit : recording.lastFrame());
            endless += recording.isEndless() ? 1 : 0;
        }
        assertThat(endless).isBetween(SEEDS / 10, SEEDS * 9 / 10);
    }

    @Test
    void pathsAndCascadesAreTheEnginesOwn() {
        for (int seed = 0; seed < SEEDS / 2; seed++) {
            Document document = inSomeEngine(new RandomDocuments(seed).document(), seed);
            AnimationFrames recording = record(new FrameCache(assets), document);
            Simulation whole = new Simulation(
                    SimulationInput.ofWhole(document, recording.animation().tracks()), assets);
            List<List<Vec2>> paths = IntStream.range(0, document.nodes().size())
                    .mapToObj(node -> recording.positions(node, 0, FRAMES))
                    .toList();
            for (int frame = 0; frame <= FRAMES; frame++) {
                whole.tick(document.stage().tick());
                Pose pose = recording.pose(frame);
                for (int index = 0; index < paths.size() && frame % 10 == 0; index++) {
                    Node node = whole.recorded().get(index).node();
                    assertThat(List.of(paths.get(index).get(frame), pose.shownOpacity(index), pose.shownColor(index)))
                            .as("seed %d, frame %d, node %d", seed, frame, index)
                            .isEqualTo(List.of(
                                    new Vec2(node.getPositionX(), node.getPositionY()),
                                    node.getDisplayedOpacity(),
                                    node.getDisplayedColor()));
                }
            }
        }
    }
}
