package dev.kinora.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kinora.actions.Blink;
import dev.kinora.actions.CallFunc;
import dev.kinora.actions.RemoveSelf;
import dev.kinora.actions.Sequence;
import java.util.List;
import org.junit.jupiter.api.Test;

class NodeLifeCycleTest extends Fixture {
    private final Node parent = new Witness("parent");
    private final Node child = new Witness("child");

    private final class Witness extends Node {
        Witness(String name) {
            setName(name);
        }

        @Override
        protected void onEnter() {
            log.add("enter " + getName());
        }

        @Override
        protected void onEnterTransitionDidFinish() {
            log.add("entered " + getName());
        }

        @Override
        protected void onExitTransitionDidStart() {
            log.add("leaving " + getName());
        }

        @Override
        protected void onExit() {
            log.add("exit " + getName());
        }

        @Override
        protected void onCleanup() {
            log.add("cleanup " + getName() + (getParent() == null ? ", detached" : ""));
        }
    }

    private void enterScene() {
        parent.addChild(child);
        director.getScene().addChild(parent);
    }

    @Test
    void eachStageGoesThroughTheSubtreeParentsFirstAndTheLinkIsCutLast() {
        enterScene();
        parent.removeFromParent();
        assertThat(log)
                .containsExactly(
                        "enter parent",
                        "enter child",
                        "entered parent",
                        "entered child",
                        "leaving parent",
                        "leaving child",
                        "exit parent",
                        "exit child",
                        "cleanup parent",
                        "cleanup child");
        assertThat(parent.getParent()).isNull();
        assertThat(child.getParent()).isSameAs(parent);
        assertThat(child.isRunning()).isFalse();
    }

    @Test
    void outsideTheSceneRemovalOnlyCleansUp() {
        parent.addChild(child);
        child.removeFromParent();
        assertThat(log).containsExactly("cleanup child");
    }

    @Test
    void aChildAddedWhileEnteringEntersOnce() {
        director.getScene().addChild(new Node() {
            @Override
            protected void onEnter() {
                addChild(child);
            }
        });
        assertThat(log).containsExactly("enter child", "entered child");
    }

    @Test
    void aNodeMayRemoveItselfWhileLeaving() {
        Node eager = new Node() {
            @Override
            protected void onExitTransitionDidStart() {
                removeFromParent();
            }
        };
        Node sibling = node();
        director.getScene().addChild(eager);
        eager.removeFromParent();
        assertThat(director.getScene().getChildren()).containsExactly(sibling);
    }

    @Test
    void actionsAndTimersWaitForTheNodeToEnter() {
        child.runAction(logging("action"));
        child.scheduleUpdate(dt -> log.add("update"), 0);
        assertThat(child.getNumberOfRunningActions()).isOne();
        assertThat(tick()).isEmpty();
        enterScene();
        assertThat(tick()).containsExactly("action", "update");
        child.pause();
        assertThat(tick()).isEmpty();
    }

    @Test
    void withoutCleanupActionsAndTimersPauseAndCarryOnInAnyScene() {
        enterScene();
        child.runAction(logging("action"));
        child.scheduleUpdate(dt -> log.add("update"), 0);
        parent.removeFromParentAndCleanup(false);
        assertThat(tick()).isEmpty();
        assertThat(manager.getNumberOfRunningActions()).isOne();
        Director other = new Director();
        other.getScene().addChild(parent);
        assertThat(tick()).isEmpty();
        other.tick(1);
        assertThat(log).containsExactly("action", "update");
    }

    @Test
    void cleanupTakesTheSubtreesActionsUnstoppedAndItsTimers() {
        enterScene();
        child.runAction(new Blink(10, 1));
        Timer timer = child.scheduleUpdate(dt -> {}, 0);
        tick();
        parent.removeFromParent();
        assertThat(manager.getNumberOfRunningActions()).isZero();
        assertThat(child.isVisible()).isFalse();
        assertThat(timer.isScheduled()).isFalse();
    }

    @Test
    void removeSelfWithoutAParentDoesNothing() {
        director.getScene().runAction(new RemoveSelf());
        director.getScene().runAction(logging("later"));
        assertThat(tick()).containsExactly("later");
    }

    @Test
    void afterRemoveSelfLaterTracksGetTheTickOnlyWithoutCleanup() {
        for (boolean cleanup : new boolean[] {true, false}) {
            Node node = node();
            Node early = new Node();
            Node late = new Node();
            node.addChild(early);
            node.addChild(late);
            early.runAction(logging("early"));
            node.runAction(new Sequence(new RemoveSelf(cleanup), new CallFunc(() -> log.add("same step"))));
            node.runAction(logging("later track"));
            late.runAction(logging("late"));
            assertThat(tick())
                    .isEqualTo(cleanup ? List.of("early", "same step") : List.of("early", "same step", "later track"));
            assertThat(tick()).isEmpty();
            assertThat(node.getNumberOfRunningActions()).isEqualTo(cleanup ? 0 : 1);
        }
    }

    @Test
    void refusesASecondParentAndACycle() {
        parent.addChild(child);
        assertThatIllegalArgumentException().isThrownBy(() -> new Node().addChild(child));
        assertThatIllegalArgumentException().isThrownBy(() -> child.addChild(parent));
        assertThatIllegalArgumentException().isThrownBy(() -> parent.addChild(parent));
        assertThatIllegalArgumentException().isThrownBy(() -> parent.addChild(director.getScene()));
    }
}
