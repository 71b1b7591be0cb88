package dev.kinora.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.actions.MoveBy;
import dev.kinora.actions.RepeatForever;
import dev.kinora.actions.Sequence;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Scenes from which thousands of nodes leave, so that the manager closes the gaps in its list. */
class LargeSceneTest extends Fixture {
    private final List<Node> crowd = Stream.generate(this::node).limit(5_000).toList();

    LargeSceneTest() {
        crowd.forEach(node -> node.runAction(walk()));
    }

    private static Action walk() {
        return new RepeatForever(new Sequence(Stream.generate(() -> new MoveBy(0.25f, new Vec2(1, 0)))
                .limit(20)
                .toList()));
    }

    @Test
    void nodesPlayAsOneDoesAloneWhileOthersLeave() {
        Director small = new Director();
        small.getScene().runAction(walk());
        for (int tick = 0; tick < 30; tick++) {
            crowd.subList(tick * 100, tick * 100 + 100).forEach(Node::removeFromParent);
            tick();
            small.tick(0.25f);
        }
        assertThat(crowd.subList(3_000, 5_000))
                .extracting(Node::getPositionX)
                .containsOnly(small.getScene().getPositionX());
        assertThat(manager.getNumberOfRunningActions()).isEqualTo(2_000);
    }

    @Test
    void discardedNodesAndActionsAreCollected() throws InterruptedException {
        List<WeakReference<Object>> discarded = discardSome();
        for (int i = 0; i < 100 && discarded.stream().anyMatch(reference -> reference.get() != null); i++) {
            System.gc();
            Thread.sleep(5);
        }
        assertThat(discarded).allMatch(reference -> reference.get() == null);
        assertThat(manager.getNumberOfRunningActions()).isEqualTo(3_000);
    }

    private List<WeakReference<Object>> discardSome() {
        Node paused = node();
        Node cleaned = node();
        paused.runAction(walk());
        cleaned.runAction(walk());
        Action stopped = crowd.get(4_999).runAction(walk());
        tick();
        // Enough leave that the others are moved up.
        crowd.subList(0, 2_000).forEach(Node::removeFromParent);
        tick();
        paused.removeFromParentAndCleanup(false);
        cleaned.removeFromParent();
        manager.removeAction(stopped);
        return Stream.of(paused, cleaned, stopped)
                .map(WeakReference<Object>::new)
                .toList();
    }
}
