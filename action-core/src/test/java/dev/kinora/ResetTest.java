package dev.kinora;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.actions.RotateBy;
import dev.kinora.engine.Node;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.Warnings;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Start values, Rest, and root nodes. */
class ResetTest extends GameFixture {
    private static final String SHRINK = "{'type': 'ScaleTo', 'duration': 0.5, 'scale': 0.1}";

    @RegisterExtension
    final Warnings warnings = new Warnings();

    private final Node hero = child(scene, "Hero");
    private final Node hat = child(hero, "Hat");

    @Test
    void startValuesShowAtTheCallWithItsParameters() throws IOException {
        String place = "{'type': 'Place', 'position': {'parameter': 'from'}}";
        Animator animator =
                new Animator(file("'from': [1, 2]", track("hero", sequence(place, "{'type': 'Hide'}", MOVE))), scene);
        animator.play("main", Map.of("from", new Vec2(30, 40))).stop();
        assertThat(hero.getPositionY()).isEqualTo(40);
        assertThat(hero.isVisible()).isFalse();
        animator.play("main");
        assertThat(hero.getPositionY()).isEqualTo(2);
    }

    @Test
    void withoutRestValuesNodesReturnToWhereTheyWereAndRemovedOnesComeBack() throws IOException {
        Node scarf = child(hero, "Scarf");
        hat.setPosition(3, 4);
        RotateBy games = hero.runAction(new RotateBy(99, 1));
        Animator animator = new Animator(
                file("", track("hat", sequence(MOVE, "{'type': 'RemoveSelf'}")), track("hero", SPIN)), scene);
        for (int opening = 0; opening < 2; opening++) {
            RunningAnimation running = animator.play("main").onEnd(() -> log.add("end"));
            tick(4);
            assertThat(hero.getChildren()).containsExactly(scarf);
            hat.setScale(2);
            animator.reset();
            assertThat(running.isRunning()).isFalse();
            assertThat(hero.getChildren()).containsExactly(hat, scarf);
            assertThat(hat.getPositionX()).isEqualTo(3);
            assertThat(hat.getScaleX()).isEqualTo(2);
        }
        assertThat(games.getTarget()).isSameAs(hero);
        assertThat(log).isEmpty();
    }

    @Test
    void restComesFromTheDocumentAndTheRootStaysWhereItIs() throws IOException {
        Sprite badge = new Sprite(new SpriteFrame("other.png", 1, 1));
        badge.setName("badge");
        hero.addChild(badge);
        String nodes = "[{'id': 'layer', 'root': true, 'scale': 2, 'position': [9, 9], 'children': [{'id': 'Hat'},"
                + " {'id': 'badge', 'kind': 'sprite', 'image': 'a.png'}]}]";
        String tracks = String.join(
                ", ",
                track("layer", sequence(MOVE, SHRINK)),
                track("Hat", SHRINK),
                track("badge", "{'type': 'Animate', 'frames': ['b.png'], 'delay': 0.1}"));
        Animator animator = new Animator(
                        parse("{'kinora': 1, 'nodes': " + nodes + ", 'animations': [{'name': 'main', 'tracks': ["
                                + tracks + "]}]}"),
                        hero)
                .setPictures(name -> new SpriteFrame(name, name.equals("a.png") ? 20 : 30, 5));
        animator.play("main").finish();
        hat.removeFromParent();
        animator.reset();
        assertThat(hero.getScaleX()).isEqualTo(2);
        assertThat(hero.getPositionX()).isEqualTo(100);
        assertThat(badge.getSpriteFrame().getName()).isEqualTo("a.png");
        assertThat(badge.getWidth()).isEqualTo(20);
        assertThat(hat.getParent()).as("removed by the game").isNull();
        assertThat(warnings.logged).singleElement().asString().contains("no node at Hat");
    }

    @Test
    void aResetFromAListenerIsNotUndoneByTheRestOfTheStep() throws IOException {
        Animator animator = new Animator(
                file("", track("hat", sequence(MOVE, call("done"), SHRINK, "{'type': 'RemoveSelf'}"))), scene);
        animator.play("main").onEvent("done", node -> animator.reset());
        director.tick(0);
        director.tick(2);
        assertThat(hat.getParent()).isSameAs(hero);
        assertThat(hat.getPositionX()).isZero();
        assertThat(hat.getScaleX()).isEqualTo(1);
    }

    @Test
    void playsOnANodeThatIsNoLongerBoundGoOn() throws IOException {
        Animator animator = new Animator(parse(SPIN));
        RunningAnimation first = animator.bind("self", hero).play("action");
        RunningAnimation second = animator.bind("self", hat).play("action");
        animator.reset();
        assertThat(first.isRunning()).isTrue();
        assertThat(second.isRunning()).isFalse();
    }
}
