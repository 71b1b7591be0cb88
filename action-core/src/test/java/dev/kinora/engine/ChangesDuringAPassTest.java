package dev.kinora.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kinora.actions.CallFunc;
import dev.kinora.actions.CallFuncN;
import dev.kinora.actions.RunAction;
import dev.kinora.actions.Sequence;
import dev.kinora.actions.Show;
import dev.kinora.actions.StopAction;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChangesDuringAPassTest extends Fixture {
    private final Node a = node();
    private final Node b = node();
    private final Node c = node();

    @Test
    void removingAnEarlierTheCurrentAndALaterActionSkipsNothingElse() {
        a.runAction(tagged(1, logging("earlier")));
        a.runAction(tagged(1, logging("current", () -> a.stopAllActionsByTag(1))));
        a.runAction(logging("kept"));
        a.runAction(tagged(1, logging("later")));
        assertThat(tick()).containsExactly("earlier", "current", "kept");
        assertThat(tick()).containsExactly("kept");
    }

    @Test
    void anActionThatRemovesItselfFinishesItsStepAndIsNotStopped() {
        Action action = a.runAction(new Sequence(new StopAction(), new CallFunc(() -> log.add("after"))));
        assertThat(tick()).containsExactly("after");
        assertThat(action.getTarget()).isSameAs(a);
        assertThat(a.getNumberOfRunningActions()).isZero();
    }

    @Test
    void removingOtherNodesSkipsNothingElse() {
        a.runAction(logging("a"));
        b.runAction(logging("b", () -> {
            a.removeFromParent();
            manager.removeAllActionsFromTarget(c);
        }));
        c.runAction(logging("c"));
        node().runAction(logging("d"));
        assertThat(tick()).containsExactly("a", "b", "d");
        assertThat(tick()).containsExactly("b", "d");
    }

    @Test
    void removingEveryActionOfEveryNodeEndsThePassButForWhatIsAddedNext() {
        a.runAction(logging("a"));
        b.runAction(logging("b1", () -> {
            manager.removeAllActions();
            a.runAction(logging("new"));
        }));
        b.runAction(logging("b2"));
        c.runAction(logging("c"));
        assertThat(tick()).containsExactly("a", "b1", "new");
        assertThat(tick()).containsExactly("new");
    }

    @Test
    void theVisitedNodeKeepsItsPlaceIfItIsRefilledDuringItsVisit() {
        a.runAction(new Sequence(new StopAction(), new RunAction(logging("a"))));
        b.runAction(logging("b"));
        tick();
        assertThat(tick()).containsExactly("a", "b");
    }

    @Test
    void endListenersRunAfterThePassAndOneThatThrowsOnlyDelaysTheOthers() {
        a.runAction(new Show()).setEndListener(() -> log.add("done"));
        a.runAction(new Show()).setEndListener(() -> {
            throw new ArithmeticException("the game's bug");
        });
        b.runAction(logging("b", c::stopAllActions));
        c.runAction(logging("c")).setEndListener(() -> log.add("removed"));
        assertThatThrownBy(this::tick).isInstanceOf(ArithmeticException.class);
        assertThat(log).containsExactly("b", "done");
        assertThat(tick()).containsExactly("b", "removed");
    }

    @Test
    void anAddedActionGetsThisPassUnlessItsNodeWasVisited() {
        a.runAction(logging("a"));
        b.runAction(logging("b", () -> {
            a.runAction(logging("visited"));
            b.runAction(logging("current"));
            c.runAction(logging("to come"));
            node().runAction(logging("new"));
        }));
        c.runAction(logging("c"));
        assertThat(tick()).containsExactly("a", "b", "current", "c", "to come", "new");
        assertThat(tick()).contains("visited");
    }

    @Test
    void afterRemovingAllAsManyNewActionsWaitAsTheCursorHadPassed() {
        a.runAction(new Show());
        a.runAction(logging("first"));
        a.runAction(logging("second", () -> {
            a.stopAllActions();
            List.of("x", "y", "z").forEach(name -> a.runAction(logging(name)));
        }));
        b.runAction(logging("b"));
        assertThat(tick()).containsExactly("first", "second", "z", "b");
        assertThat(tick()).containsExactly("x", "y", "z", "b");
    }

    @Test
    void afterRemovingItselfSinglyAnActionsSuccessorGetsThisPass() {
        a.runAction(tagged(1, logging("old", () -> {
            a.stopActionByTag(1);
            a.stopAllActions();
            a.runAction(logging("new"));
        })));
        assertThat(tick()).containsExactly("old", "new");
    }

    @Test
    void aCallbackThatThrowsCostsOnlyItsOwnAction() {
        a.runAction(logging("bad", () -> {
            throw new ArithmeticException("the game's bug");
        }));
        a.runAction(logging("a"));
        b.runAction(logging("b"));
        assertThatThrownBy(this::tick).isInstanceOf(ArithmeticException.class);
        assertThat(tick()).containsExactly("a", "b");
    }

    @Test
    void tickingFromInsideATickIsRefused() {
        a.runAction(new CallFunc(() -> manager.update(1)));
        assertThatIllegalStateException().isThrownBy(this::tick).withMessageContaining("inside");
        director.getScheduler().scheduleOnce(director::tick, 0);
        tick();
        assertThatIllegalStateException().isThrownBy(this::tick).withMessageContaining("inside");
    }

    @Test
    void callbacksThatKeepAddingActionsAreRefusedInsteadOfHanging() {
        runForEver(a);
        b.runAction(logging("b"));
        assertThatIllegalStateException().isThrownBy(this::tick).withMessageContaining("1000000 actions");
        assertThat(tick()).containsExactly("b");
    }

    private static void runForEver(Node node) {
        node.runAction(new CallFuncN(ChangesDuringAPassTest::runForEver));
    }
}
