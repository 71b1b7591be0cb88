package dev.kinora;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.engine.Node;
import dev.kinora.engine.ProgressTimer;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class AnimatorTest extends GameFixture {
    private static final String ANIMATE = "{'type': 'Animate', 'frames': ['a.png', 'b.png'], 'delay': 0.25}";
    private static final String FLY = "{'type': 'JumpTo', 'duration': {'parameter': 'time'},"
            + " 'position': {'parameter': 'hud'}, 'height': 9, 'jumps': {'parameter': 'hops'}}";
    private static final String DECLARED = "'hud': [880, 600], 'time': 1, 'hops': 1";

    private final Node hero = child(scene, "Hero");

    private int running() {
        return director.getActionManager().getNumberOfRunningActions();
    }

    @Test
    void findsTargetsByTheirPathAtEachPlay() throws IOException {
        Animator animator = new Animator(file("", track("hat", MOVE)), scene);
        Node decoy = child(scene, "Hat");
        child(hero, "Hat").removeFromParent();
        Node hat = child(hero, "Hat");
        animator.play("main");
        tick(3);
        assertThat(List.of(hat, decoy, hero)).extracting(Node::getPositionX).containsExactly(100f, 0f, 0f);
    }

    @Test
    void aBoundNodeWinsOverThePathAndNeedsNoRoot() throws IOException {
        ActionFile file = file("", track("hero", MOVE));
        Node own = child(scene, "other");
        new Animator(file, scene).bind("hero", own).play("main");
        new Animator(file).bind("hero", own).play("main");
        tick(3);
        assertThat(own.getPositionX()).isCloseTo(200, within(0.001f));
        assertThat(hero.getPositionX()).isZero();
    }

    @Test
    void aMissingTargetIsNamedAndNothingStarts() throws IOException {
        ActionFile file = file("", track("hero", MOVE), track("hat", MOVE));
        assertThatIllegalStateException()
                .isThrownBy(() -> new Animator(file, scene).play("main"))
                .withMessageContainingAll("\"hat\"", "no node at Hero/Hat", "bind(");
        assertThatIllegalStateException()
                .isThrownBy(() -> new Animator(file).bind("hero", hero).play("main"))
                .withMessageContainingAll("\"hat\"", "no root");
        assertThat(running()).isZero();
    }

    @Test
    void targetsOfOneNameTakeTheirNodesInOrderUnlessTheCountsDiffer() throws IOException {
        ActionFile file = parse("{'kinora': 1, 'targets': {'a': ['Hero'], 'b': ['Hero']}, 'animations':"
                + " [{'name': 'main', 'tracks': [" + track("b", MOVE) + "]}]}");
        Animator animator = new Animator(file, scene);
        assertThatIllegalStateException()
                .isThrownBy(() -> animator.play("main"))
                .withMessageContaining("ambiguous");
        Node twin = child(scene, "Hero");
        animator.play("main");
        assertThat(List.of(hero, twin))
                .extracting(Node::getNumberOfRunningActions)
                .containsExactly(0, 1);
        child(scene, "Hero");
        assertThatIllegalStateException()
                .isThrownBy(() -> animator.play("main"))
                .withMessageContaining("3 in the game and 2 in the file");
    }

    @Test
    void anUnknownAnimationOrTargetListsTheKnownOnes() throws IOException {
        Animator animator = new Animator(file("", track("hero", MOVE)), scene);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> animator.play("mian"))
                .withMessageContaining("no animation \"mian\"; it has [main]");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> animator.bind("Hero", hero))
                .withMessageContaining("no target \"Hero\"; it has [hero, hat]");
    }

    @Test
    void picturesAreAskedForOnceAndBeforeTheStart() throws IOException {
        Sprite sprite = new Sprite(new SpriteFrame("", 1, 1));
        scene.addChild(sprite);
        String later = "{'type': 'RunAction', 'action': " + sequence(ANIMATE, ANIMATE) + "}";
        Animator animator = new Animator(file("", track("hat", later))).bind("hat", sprite);
        assertThatIllegalStateException()
                .isThrownBy(() -> animator.play("main"))
                .withMessageContainingAll("\"a.png\"", "setPictures");
        animator.setPictures(name -> name.equals("a.png") ? new SpriteFrame(name, 8, 8) : null);
        assertThatIllegalStateException()
                .isThrownBy(() -> animator.play("main"))
                .withMessageContaining("\"b.png\"");

        animator.setPictures(name -> {
                    log.add(name);
                    return new SpriteFrame(name, 8, 16);
                })
                .play("main");
        assertThat(log).containsExactly("a.png", "b.png");
        tick(6);
        assertThat(log).hasSize(2);
        assertThat(sprite.getSpriteFrame()).isEqualTo(new SpriteFrame("b.png", 8, 16));
    }

    @Test
    void aNodeOfTheWrongClassIsRefusedUnderATargetedActionToo() throws IOException {
        child(hero, "Hat");
        String targeted = "{'type': 'TargetedAction', 'target': 'hat', 'action':"
                + " {'type': 'ProgressTo', 'duration': 1, 'to': 50}}";
        Animator animator = new Animator(file("", track("hero", targeted)), scene);
        assertThatIllegalStateException()
                .isThrownBy(() -> animator.play("main"))
                .withMessageContaining("\"hat\" must be a ProgressTimer for ProgressTo");
        animator.bind("hat", new ProgressTimer(new SpriteFrame("", 1, 1))).play("main");
        assertThat(running()).isOne();
    }

    @Test
    void parametersCountForOnePlayAndOthersKeepTheirDeclaredValues() throws IOException {
        Animator animator = new Animator(file(DECLARED, track("hero", FLY)), scene);
        animator.play("main", Map.of("hud", new Vec2(40, 0), "time", 0.5));
        tick(3);
        assertThat(hero.getPositionX()).isEqualTo(40);
        animator.play("main", Map.of("hops", 2));
        tick(4);
        assertThat(running()).isOne();
        tick(1);
        assertThat(hero.getPositionX()).isEqualTo(880);
    }

    @Test
    void aParameterCannotStopByTheTagThatMeansNone() throws IOException {
        ActionFile file = file("'loop': 1", track("hero", "{'type': 'StopAction', 'tag': {'parameter': 'loop'}}"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Animator(file, scene).play("main", Map.of("loop", -1)))
                .withMessageContaining("\"loop\" must be a tag");
    }

    @Test
    void valuesDeriveFromTheGamesScreenAndArguments() throws IOException {
        String edge = "{'from': 'screen', 'times': [1, 0.5], 'plus': [-20, 0], 'origin': true}";
        Animator animator = new Animator(
                file(
                        "'dim': 10",
                        track(
                                "hero",
                                "{'type': 'Spawn', 'actions': [{'type': 'Place', 'position': " + edge
                                        + "}, {'type': 'FadeTo', 'duration': 0, 'opacity': {'parameter': 'dim', 'times': 2, 'plus': 0.5}}]}")),
                scene);
        animator.play("main");
        assertThat(new Vec2(hero.getPositionX(), hero.getPositionY())).isEqualTo(new Vec2(940, 320));
        animator.setScreen(new Vec2(800, 600), new Vec2(5, 7)).play("main", Map.of("dim", 50.7));
        assertThat(new Vec2(hero.getPositionX(), hero.getPositionY())).isEqualTo(new Vec2(785, 307));
        assertThat(hero.getOpacity()).isEqualTo(101);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> animator.play("main", Map.of("dim", 200)))
                .withMessageContaining("one that gives a whole number from 0 to 255");
    }

    static Stream<Arguments> wrongParameters() {
        return Stream.of(
                Arguments.of("hut", 1, "no parameter \"hut\"; it has [hud, time, hops]"),
                Arguments.of("hud", 1f, "\"hud\" must be a Vec2, not a Float"),
                Arguments.of("time", Vec2.ZERO, "\"time\" must be a Number, not a Vec2"),
                Arguments.of("time", "1", "\"time\" must be a Number, not a String"),
                Arguments.of("time", Double.NaN, "\"time\" must be finite, not NaN"),
                Arguments.of("hops", -1, "jumps, not -1"));
    }

    @ParameterizedTest
    @MethodSource("wrongParameters")
    void aWrongParameterIsNamed(String name, Object value, String message) throws IOException {
        Animator animator = new Animator(file(DECLARED, track("hero", FLY)), scene);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> animator.play("main", Map.of(name, value)))
                .withMessageContaining(message);
        assertThat(running()).isZero();
    }
}
