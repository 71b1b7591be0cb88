package dev.kinora;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.actions.RotateBy;
import dev.kinora.engine.Node;
import dev.kinora.internal.Allocation;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunningAnimationTest extends GameFixture {
    private static final String SPIN_LATER = "{'type': 'RunAction', 'action': " + SPIN + "}";

    private final Node hero = child(scene, "Hero");
    private final Node hat = child(hero, "Hat");

    private RunningAnimation play(String... tracks) throws IOException {
        return new Animator(file("", tracks), scene)
                .play("main")
                .onAnyEvent((name, node) -> log.add(name))
                .onEnd(() -> log.add("end"));
    }

    @Test
    void eventsReachTheirListenersInOrderWithTheirNode() throws IOException {
        play(track("hat", sequence(call("up"), call("down"))))
                .onEvent("up", node -> log.add("heard on " + node.getName()));
        tick(1);
        assertThat(log).containsExactly("up", "heard on Hat", "down", "end");
    }

    @Test
    void valuesReachEveryListenerOfTheirName() throws IOException {
        List<Integer> values = new ArrayList<>();
        play(track("hero", "{'type': 'ActionFloat', 'duration': 0.5, 'name': 'score', 'from': 0, 'to': 80}"))
                .onValue("score", (node, value) -> values.add(Math.round(value)))
                .onValue("score", (node, value) -> values.add(-1))
                .onValue("other", (node, value) -> values.add(-2));
        tick(4);
        assertThat(values).containsExactly(0, -1, 40, -1, 80, -1);
    }

    @Test
    void theEndComesOnceAfterTheLastTrackAndWhatItStarted() throws IOException {
        RunningAnimation running = play(
                track("hero", sequence(MOVE, "{'type': 'RunAction', 'action': " + MOVE + "}")), track("hat", MOVE));
        tick(4);
        assertThat(running.isRunning()).isTrue();
        assertThat(log).isEmpty();
        tick(1);
        assertThat(running.isRunning()).isFalse();
        tick(2);
        running.stop();
        running.onEnd(() -> log.add("late"));
        assertThat(log).containsExactly("end", "late");
    }

    @Test
    void anAnimationWithoutTracksHasEndedAlready() throws IOException {
        assertThat(play().isRunning()).isFalse();
        assertThat(log).containsExactly("end");
    }

    @Test
    void theEndFollowsTheEventsThatComeAfterARemoval() throws IOException {
        play(track("hat", SPIN), track("hero", sequence("{'type': 'RemoveSelf'}", call("gone"))));
        tick(1);
        assertThat(log).containsExactly("gone", "end");
    }

    @Test
    void replacingItsOwnActionsIsNotTheEnd() throws IOException {
        play(track("hero", sequence("{'type': 'StopAction'}", SPIN_LATER)));
        tick(3);
        assertThat(log).isEmpty();
    }

    @Test
    void removalByTheGameEndsItInTheNextTick() throws IOException {
        play(track("hat", SPIN));
        tick(1);
        hero.removeFromParent();
        tick(1);
        assertThat(log).containsExactly("end");
    }

    @Test
    void theEndMayPlayTheNextAnimation() throws IOException {
        Animator animator = new Animator(file("", track("hero", MOVE)), scene);
        animator.play("main").onEnd(() -> animator.play("main"));
        tick(6);
        assertThat(hero.getPositionX()).isEqualTo(200);
    }

    @Test
    void stoppingRemovesItsOwnActionsOnlyAndTellsNoEnd() throws IOException {
        RotateBy games = hero.runAction(new RotateBy(9, 1));
        RunningAnimation running = play(track("hero", MOVE), track("hat", SPIN_LATER));
        tick(2);
        running.stop();
        running.onEnd(() -> log.add("late"));
        tick(4);
        assertThat(running.isRunning()).isFalse();
        assertThat(hero.getPositionX()).isCloseTo(50, within(0.001f));
        assertThat(director.getActionManager().getNumberOfRunningActions()).isOne();
        assertThat(games.getTarget()).isSameAs(hero);
        assertThat(log).isEmpty();
    }

    @Test
    void stoppingFromAListenerSilencesTheRestOfTheStep() throws IOException {
        RunningAnimation running = play(track("hero", sequence(call("first"), call("second"), SPIN_LATER)));
        running.onEvent("first", node -> running.stop());
        tick(1);
        assertThat(log).containsExactly("first");
        assertThat(hero.getNumberOfRunningActions()).isZero();
    }

    @Test
    void reportingEventsAndValuesAllocatesNothing() throws IOException {
        String value = "{'type': 'ActionFloat', 'duration': 0.1, 'name': 'v', 'from': 0, 'to': 1}";
        int[] heard = new int[2];
        new Animator(parse("{'type': 'RepeatForever', 'action': " + sequence(value, call("e")) + "}"), hero)
                .play("action")
                .onEvent("e", node -> heard[0]++)
                .onValue("v", (node, number) -> heard[1]++);
        assertThat(Allocation.bytesOfSteadyTicks(director)).isZero();
        assertThat(heard).doesNotContain(0);
    }

    @Test
    void tracksKeepTheirTags() throws IOException {
        play("{'target': 'hat', 'tag': 7, 'action': " + SPIN + "}");
        assertThat(hat.getNumberOfRunningActionsByTag(7)).isOne();
    }

    @Test
    void anEndlessAnimationDoesNotKeepItsDiscardedNodeAlive() throws IOException, InterruptedException {
        WeakReference<Node> discarded = playOnANodeAndDiscardIt();
        for (int i = 0; i < 100 && discarded.get() != null; i++) {
            System.gc();
            Thread.sleep(5);
        }
        assertThat(discarded.get()).isNull();
        assertThat(director.getActionManager().getNumberOfRunningActions()).isZero();
    }

    private WeakReference<Node> playOnANodeAndDiscardIt() throws IOException {
        Node coin = child(scene, "coin");
        new Animator(parse(SPIN), coin).play("action").onEnd(coin::removeFromParent);
        tick(1);
        coin.removeFromParentAndCleanup(false);
        return new WeakReference<>(coin);
    }
}
