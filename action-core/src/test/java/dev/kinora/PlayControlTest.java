package dev.kinora;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.actions.RotateBy;
import dev.kinora.engine.Node;
import dev.kinora.internal.Allocation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Pausing, speed, finishing and seeking. */
class PlayControlTest extends GameFixture {
    private static final String REMOVE = "{'type': 'RemoveSelf'}";

    private final Node hero = child(scene, "Hero");
    private final Node hat = child(hero, "Hat");

    private RunningAnimation play(String... tracks) throws IOException {
        return new Animator(file("", tracks), scene)
                .play("main")
                .onAnyEvent((name, node) -> log.add(name))
                .onEnd(() -> log.add("end"));
    }

    private static String run(String action) {
        return "{'type': 'RunAction', 'action': " + action + "}";
    }

    @Test
    void pauseAndSpeedActOnThisPlayAloneAndOnWhatItStarts() throws IOException {
        hero.runAction(new RotateBy(10, 40));
        RunningAnimation running = play(track("hero", run(MOVE)));
        running.setSpeed(0.5f);
        tick(2);
        running.pause();
        hero.setPosition(hero.getPositionX(), 7);
        tick(3);
        assertThat(running.isPaused() && running.isRunning()).isTrue();
        assertThat(running.getTime()).isEqualTo(0.125f);
        assertThat(hero.getPositionX()).isCloseTo(25, within(0.001f));
        assertThat(hero.getRotationX()).isCloseTo(4, within(0.001f));
        running.resume();
        running.setSpeed(2);
        tick(1);
        assertThat(hero.getPositionX()).isEqualTo(100);
        assertThat(log).containsExactly("end");
        running.setSpeed(Float.NaN);
        assertThat(running.getSpeed()).isZero();
    }

    @Test
    void aPauseFromAListenerKeepsTheTracksInStep() throws IOException {
        String calling = sequence("{'type': 'DelayTime', 'duration': 0.1}", call("hold"));
        RunningAnimation running = play(track("hero", MOVE), track("hero", calling), track("hat", MOVE));
        running.onEvent("hold", node -> running.pause());
        tick(4);
        assertThat(hat.getPositionX()).isEqualTo(hero.getPositionX()).isCloseTo(50, within(0.001f));
    }

    @Test
    void aTickAtAnotherSpeedAllocatesNothing() throws IOException {
        play(track("hero", SPIN)).setSpeed(3);
        play(track("hat", SPIN)).pause();
        assertThat(Allocation.bytesOfSteadyTicks(director)).isZero();
    }

    @Test
    void finishingFiresWhatIsLeftInOrderAndStopsWhatIsEndless() throws IOException {
        RotateBy games = hat.runAction(new RotateBy(9, 9));
        RunningAnimation running = play(
                track("hero", sequence(MOVE, MOVE, call("late"), run(SPIN))),
                track("hat", sequence(call("first"), MOVE, call("early"))));
        tick(1);
        running.pause();
        running.finish();
        assertThat(log).containsExactly("first", "early", "late", "end");
        assertThat(hero.getPositionX()).isEqualTo(200);
        assertThat(games.getElapsed()).isLessThan(0.001f);
        assertThat(running.isRunning()).isFalse();
        tick(2);
        running.finish();
        assertThat(log).hasSize(4);
        assertThat(director.getActionManager().getNumberOfRunningActions()).isOne();
    }

    @Test
    void finishingEndsWhateverTheAnimationIs() throws IOException {
        play(
                        track(
                                "hat",
                                "{'type': 'RepeatForever', 'action': " + sequence(run(sequence(MOVE, MOVE)), MOVE)
                                        + "}"),
                        track("hero", MOVE))
                .finish();
        play(track("hero", "{'type': 'MoveTo', 'duration': 90000, 'position': [5, 5]}"))
                .finish();
        assertThat(hero.getPositionY()).isEqualTo(5);
        play(track("hero", sequence("{'type': 'RemoveSelf', 'cleanup': false}", MOVE, call("never"))))
                .finish();
        assertThat(log).containsExactly("end", "end", "end");
    }

    @Test
    void finishingFromAListenerWaitsForTheEndOfThatTick() throws IOException {
        RunningAnimation other = play(track("hero", sequence(MOVE, call("other"))));
        RunningAnimation running = play(track("hero", sequence(call("now"), MOVE, call("then"))));
        running.onEvent("now", node -> running.finish()).onEvent("then", node -> other.finish());
        tick(1);
        assertThat(log).containsExactly("now", "then", "other", "end", "end");
        assertThat(hero.getPositionX()).isCloseTo(200, within(0.001f));
    }

    @Test
    void seekingGivesTheBitsOfPlayingInAnyOrderAndFiresNothing() throws IOException {
        String jump = "{'type': 'JumpBy', 'duration': 0.7, 'delta': [33.3, 1], 'height': 17, 'jumps': 3}";
        child(hero, "Scarf");
        hero.setPosition(0.1f, 0.3f);
        RunningAnimation running = play(
                track("hero", sequence(MOVE, call("half"), "{'type': 'StopAction', 'tag': 3}", run(jump), run(SPIN))),
                "{'target': 'hero', 'tag': 3, 'action': " + jump + "}",
                track("hat", sequence(jump, REMOVE)));
        List<List<Object>> played = new ArrayList<>();
        for (int frame = 0; frame <= 100; frame++) {
            director.tick(1f / 60);
            played.add(pose());
        }
        for (int frame : new int[] {10, 90, 0, 43, 42, 41, 31, 100, 29}) {
            running.seek(frame / 60f);
            assertThat(pose()).as("frame " + frame).isEqualTo(played.get(frame));
            assertThat(running.getTime()).isCloseTo(frame / 60f, within(1e-5f));
        }
        assertThat(log).containsExactly("half");
        for (int frame = 30; frame <= 100; frame++) {
            director.tick(1f / 60);
            assertThat(pose()).isEqualTo(played.get(frame));
        }
        assertThat(log).containsExactly("half", "half");
        assertThatThrownBy(() -> running.seek(1e9f)).hasMessageContaining("limit");
    }

    private List<Object> pose() {
        return List.of(
                hero.getPositionX(), hero.getPositionY(), hero.getRotationX(), hat.getPositionY(), hero.getChildren());
    }

    @Test
    void aPausedPlayCanBeScrubbedToItsEndAndBack() throws IOException {
        String score = "{'type': 'ActionFloat', 'duration': 0.5, 'name': 'score', 'from': 0, 'to': 80}";
        RunningAnimation running = play(track("hero", MOVE), track("hat", score))
                .onValue("score", (node, value) -> log.add("score " + Math.round(value)));
        running.pause();
        running.seek(Float.POSITIVE_INFINITY);
        tick(1);
        running.seek(0.125f);
        tick(1);
        assertThat(hero.getPositionX()).isCloseTo(25, within(0.001f));
        running.seek(9);
        assertThat(log).containsExactly("score 80", "score 20", "score 80");
        running.resume();
        assertThat(log).endsWith("end");
        running.seek(0);
        assertThat(running.isRunning()).isTrue();
        running.stop();
        running.seek(0.25f);
        assertThat(hero.getPositionX()).isCloseTo(0, within(0.001f));
    }
}
