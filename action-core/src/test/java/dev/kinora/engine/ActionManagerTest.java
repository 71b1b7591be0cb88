package dev.kinora.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.actions.Blink;
import dev.kinora.actions.Hide;
import dev.kinora.actions.MoveBy;
import dev.kinora.actions.MoveTo;
import dev.kinora.actions.Place;
import dev.kinora.actions.RepeatForever;
import dev.kinora.actions.RotateBy;
import dev.kinora.actions.RunAction;
import dev.kinora.actions.Sequence;
import dev.kinora.actions.Show;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ActionManagerTest extends Fixture {
    private final Node a = node();
    private final Node b = node();

    @Test
    void visitsNodesInOrderOfTheirFirstActionAndActionsInOrderOfAdding() {
        b.runAction(logging("b1"));
        a.runAction(logging("a1"));
        b.runAction(logging("b2"));
        assertThat(tick()).containsExactly("b1", "b2", "a1");
    }

    @Test
    void aNodeThatRanOutOfActionsRejoinsAtTheEnd() {
        a.runAction(new Show());
        b.runAction(logging("b"));
        tick();
        a.runAction(logging("a"));
        assertThat(tick()).containsExactly("b", "a");
    }

    @Test
    void orderSurvivesManyNodesComingAndGoing() {
        List<String> kept = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            node().runAction(i % 7 == 0 ? logging("n" + i) : new Show());
            if (i % 7 == 0) {
                kept.add("n" + i);
                assertThat(tick()).isEqualTo(kept);
            }
        }
    }

    @Test
    void addingStartsAtOnceAndTheFirstTickCountsNoTime() {
        a.runAction(new Place(new Vec2(50, 0)));
        MoveTo move = a.runAction(new MoveTo(1, new Vec2(100, 0)));
        assertThat(move.getTarget()).isSameAs(a);
        tick();
        assertThat(move.getElapsed()).isEqualTo(1e-6f);
        director.tick(1);
        assertThat(a.getPositionX()).isEqualTo(150);
        assertThat(move.getTarget()).isNull();
    }

    @Test
    void pausedCountsOnlyForANodesFirstAction() {
        manager.addAction(logging("a1"), a, true);
        manager.addAction(logging("a2"), a, false);
        manager.addAction(logging("b1"), b, false);
        manager.addAction(logging("b2"), b, true);
        assertThat(tick()).containsExactly("b1", "b2");
    }

    @Test
    void pausedActionsLoseNoTimeAndStillCount() {
        ActionInterval action = a.runAction(logging("a"));
        tick();
        manager.pauseTarget(a);
        assertThat(tick()).isEmpty();
        assertThat(manager.getNumberOfRunningActionsInTarget(a)).isOne();
        manager.resumeTarget(a);
        tick();
        assertThat(action.getElapsed()).isEqualTo(1e-6f + 0.25f);
    }

    @Test
    void pausingANodeWithoutActionsDoesNothing() {
        manager.pauseTarget(a);
        a.runAction(logging("a"));
        assertThat(tick()).containsExactly("a");
    }

    @Test
    void thePausedFlagIsReadOnceOnArrival() {
        a.runAction(logging("a1", a::pause));
        a.runAction(logging("a2"));
        assertThat(tick()).containsExactly("a1", "a2");
        assertThat(tick()).isEmpty();
    }

    @Test
    void pausingAllReturnsThoseThatWereNotPaused() {
        a.runAction(logging("a"));
        b.runAction(logging("b"));
        a.pause();
        List<Node> paused = manager.pauseAllRunningActions();
        assertThat(tick()).isEmpty();
        manager.resumeTargets(paused);
        assertThat(tick()).containsExactly("b");
    }

    @Test
    void removingDoesNotStopSoBlinkRestoresNothing() {
        Action blink = a.runAction(new Blink(10, 1));
        b.runAction(new Blink(10, 1));
        tick();
        manager.removeAction(blink);
        assertThat(manager.getNumberOfRunningActions()).isOne();
        manager.removeAllActions();
        assertThat(manager.getNumberOfRunningActions()).isZero();
        assertThat(List.of(a, b)).noneMatch(Node::isVisible);
    }

    @Test
    void removingNullOrAStrangerDoesNothing() {
        Action action = a.runAction(logging("a"));
        b.runAction(logging("b"));
        manager.removeAction(null);
        manager.removeAction(new Show());
        manager.removeAllActionsFromTarget(null);
        manager.removeAllActionsFromTarget(node());
        b.stopAction(action);
        new ActionManager().removeAction(action);
        new ActionManager().removeAllActionsFromTarget(a);
        assertThat(tick()).containsExactly("a", "b");
    }

    @Test
    void tagsFindCountAndRemoveTopLevelActions() {
        a.runAction(new Sequence((FiniteTimeAction) tagged(1, logging("inner"))));
        Action first = a.runAction(tagged(1, logging("first")));
        a.runAction(tagged(1, logging("second")));
        a.runAction(tagged(1, logging("third")));
        assertThat(manager.getActionByTag(1, a)).isSameAs(first);
        assertThat(manager.getActionByTag(2, a)).isNull();
        assertThat(manager.getNumberOfRunningActionsInTargetByTag(a, 1)).isEqualTo(3);
        manager.removeActionByTag(1, a);
        assertThat(tick()).containsExactly("inner", "second", "third");
        manager.removeAllActionsByTag(1, a);
        assertThat(tick()).containsExactly("inner");
    }

    @Test
    void theDefaultTagCannotBeAskedFor() {
        assertThatIllegalArgumentException().isThrownBy(() -> manager.getActionByTag(Action.INVALID_TAG, a));
        assertThatIllegalArgumentException().isThrownBy(() -> a.stopAllActionsByTag(Action.INVALID_TAG));
    }

    @Test
    void flagsRemoveEveryActionThatSharesABit() {
        a.runAction(logging("none"));
        a.runAction(logging("one")).setFlags(0b001);
        a.runAction(logging("six")).setFlags(0b110);
        manager.removeActionsByFlags(0, a);
        assertThat(tick()).hasSize(3);
        manager.removeActionsByFlags(0b010, a);
        assertThat(tick()).containsExactly("none", "one");
    }

    @Test
    void aCloneHasNoTagFlagsOrProgress() {
        ActionInterval action = a.runAction(logging("a"));
        action.setTag(3);
        action.setFlags(1);
        tick();
        ActionInterval copy = action.clone();
        assertThat(copy.getTag()).isEqualTo(Action.INVALID_TAG);
        assertThat(copy.getFlags()).isZero();
        assertThat(copy.getElapsed()).isZero();
    }

    @Test
    void runningOneObjectTwiceSaysToCloneIt() {
        ActionInterval action = a.runAction(logging("a"));
        assertThatIllegalStateException().isThrownBy(() -> a.runAction(action)).withMessageContaining("clone()");
        assertThatIllegalStateException().isThrownBy(() -> b.runAction(action)).withMessageContaining("clone()");
        assertThatIllegalStateException().isThrownBy(() -> b.runAction(new RepeatForever(action)));
        assertThat(tick()).containsExactly("a");
        assertThat(b.getNumberOfRunningActions()).isZero();
    }

    @Test
    void aChildOfTwoRunningContainersSaysToCloneIt() {
        ActionInterval shared = logging("shared");
        a.runAction(new Sequence(shared));
        b.runAction(new Sequence(shared));
        assertThatIllegalStateException().isThrownBy(this::tick).withMessageContaining("clone()");
        assertThat(tick()).containsExactly("shared");
    }

    @Test
    void oneObjectMayComeTwiceInASequenceAndRunAgainOnceEndedOrRemoved() {
        MoveBy move = new MoveBy(0.25f, new Vec2(10, 0));
        Sequence twice = a.runAction(new Sequence(move, move));
        tick();
        director.tick(1);
        assertThat(a.getPositionX()).isEqualTo(20);
        a.runAction(twice);
        tick();
        a.stopAllActions();
        b.runAction(move);
        tick();
        tick();
        assertThat(b.getPositionX()).isEqualTo(10);
    }

    @Test
    void aHookWatchesOrTakesOverUpdatesAlsoInsideAContainer() {
        MoveBy move = new MoveBy(0.5f, new Vec2(100, 0));
        List<Float> seen = new ArrayList<>();
        move.setUpdateHook((action, t) -> seen.add(t) && t == 1);
        Hide hide = new Hide();
        hide.setUpdateHook((action, t) -> true);
        a.runAction(new Sequence(move, hide));
        tick();
        tick();
        tick();
        assertThat(seen).hasSize(3).endsWith(1f);
        assertThat(a.getPositionX()).isCloseTo(50, within(0.001f));
        assertThat(a.isVisible()).isTrue();
        assertThat(a.getNumberOfRunningActions()).isZero();
    }

    @Test
    void worksWithoutADirectorButNeverSharesANode() {
        ActionManager alone = new ActionManager();
        Node loose = new Node();
        alone.addAction(new RunAction(new Hide()), loose, false);
        assertThatIllegalStateException().isThrownBy(() -> manager.addAction(new Show(), loose, false));
        alone.update(0);
        assertThat(loose.isVisible()).isFalse();
    }

    @Test
    void aDiscardedNodeWithAnEndlessActionIsCollected() throws InterruptedException {
        List<WeakReference<Node>> discarded = discardTwoLoopingNodes();
        Node kept = node();
        kept.runAction(logging("kept"));
        kept.removeFromParentAndCleanup(false);
        for (int i = 0; i < 100 && discarded.stream().anyMatch(node -> node.get() != null); i++) {
            System.gc();
            Thread.sleep(5);
        }
        assertThat(discarded).allMatch(node -> node.get() == null);
        assertThat(manager.getNumberOfRunningActions()).isOne();
        a.addChild(kept);
        assertThat(tick()).containsExactly("kept");
    }

    private List<WeakReference<Node>> discardTwoLoopingNodes() {
        Node removed = node();
        removed.runAction(new RepeatForever(new RotateBy(1, 90)));
        removed.scheduleUpdate(dt -> removed.setVisible(true), 0);
        Node neverAdded = new Node();
        manager.addAction(new RepeatForever(new RotateBy(1, 90)), neverAdded, false);
        tick();
        removed.removeFromParentAndCleanup(false);
        return List.of(new WeakReference<>(removed), new WeakReference<>(neverAdded));
    }
}
