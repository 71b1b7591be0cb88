package dev.kinora;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlayMotionTest extends GameFixture {
    private static final String FILE = """
            {'kinora': 1,
             'nodes': [{'id': 'hero', 'scale': 2}, {'id': 'hud', 'position': [40, 50]}],
             'motions': [
              {'name': 'pop', 'parameters': {'alpha': 100}, 'action': {'type': 'Sequence', 'actions': [
                {'type': 'FadeTo', 'duration': 0, 'opacity': {'parameter': 'alpha'}},
                {'type': 'ScaleTo', 'duration': 0.5, 'scale': {'from': 'scale', 'times': 3}},
                {'type': 'CallFunc', 'name': 'popped'}]}},
              {'name': 'go', 'parameters': {'to': [0, 0]}, 'action':
                {'type': 'MoveTo', 'duration': 0.5, 'position': {'parameter': 'to', 'times': 2}}},
              {'name': 'vanish', 'action': {'type': 'Sequence', 'actions': [
                {'type': 'TargetedAction', 'target': 'hud', 'action':
                  {'type': 'MoveTo', 'duration': 0.5, 'position': {'from': 'position', 'plus': 5}}},
                {'type': 'PlaySound', 'sound': 'puff.wav'}, {'type': 'RemoveSelf'}]}},
              {'name': 'turn', 'action': {'type': 'FlipX', 'flip': true}}],
             'animations': [{'name': 'main', 'parameters': {'fade': 20}, 'tracks': [
              {'target': 'hero', 'action':
                {'type': 'Motion', 'name': 'pop', 'arguments': {'alpha': {'parameter': 'fade', 'times': 2}}}},
              {'target': 'hero', 'action':
                {'type': 'Motion', 'name': 'go', 'arguments': {'to': {'from': 'screen', 'origin': true}}}}]}]}
            """;

    private final ActionFile file = parse(FILE);
    private final Node hero = child(scene, "hero");
    private final Node hud = child(scene, "hud");
    private final Node own = child(scene, "own");
    private final Animator animator = new Animator(file, scene);

    PlayMotionTest() throws ActionFileException {}

    @Test
    void anAnimationPlaysItsInstancesWithTheGamesValues() {
        animator.setScreen(new Vec2(100, 200), new Vec2(1, 2));

        animator.play("main", Map.of("fade", 30)).onEvent("popped", node -> log.add(node.getName()));
        int atTheCall = hero.getOpacity();
        tick(4);

        assertThat(atTheCall).isEqualTo(60);
        assertThat(hero.getScaleX()).isEqualTo(6);
        assertThat(new Vec2(hero.getPositionX(), hero.getPositionY())).isEqualTo(new Vec2(202, 404));
        assertThat(log).containsExactly("hero");
        animator.reset();
        assertThat(hero.getScaleX()).isEqualTo(2);
    }

    @Test
    void aMotionPlaysOnAnyNodeFromItsValuesAtTheCall() {
        own.setScale(0.5f, 0.5f);

        RunningAnimation pop =
                animator.playMotion("pop", own, Map.of("alpha", 7), 2).onEnd(() -> log.add("end"));
        assertThat(own.getOpacity()).isEqualTo(7);
        tick(4);
        animator.reset();

        assertThat(pop.isRunning()).isTrue();
        tick(2);
        assertThat(own.getScaleX()).isEqualTo(1.5f);
        assertThat(log).containsExactly("end");
        pop.seek(0);
        assertThat(own.getScaleX()).isBetween(0.5f, 0.501f);
    }

    @Test
    void aMotionThatNoAnimationUsesFindsItsOtherNodesAndTheirRest() {
        animator.playMotion("vanish", own).finish();

        assertThat(hud.getPositionY()).isEqualTo(55);
        assertThat(own.getParent()).isNull();
        assertThat(file.getMotionNames()).containsExactly("pop", "go", "vanish", "turn");
        assertThat(file.getMotion("vanish").getLength()).isBetween(0.5f, 0.52f);
        assertThat(file.getMotion("pop").getParameters()).isEqualTo(Map.of("alpha", 100f));
        assertThat(file.getSoundNames()).containsExactly("puff.wav");
    }

    @Test
    void aWrongCallStartsNothing() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> animator.playMotion("popp", own))
                .withMessageContaining("no motion \"popp\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> animator.playMotion("pop", own, Map.of("alfa", 1)))
                .withMessageContaining("no parameter \"alfa\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> animator.playMotion("pop", own, Map.of("alpha", 300)))
                .withMessageContaining("\"alpha\" must be");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> animator.play("main", Map.of("fade", 200)))
                .withMessageContaining("not 400");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> animator.playMotion("pop", own, Map.of(), 0))
                .withMessageContaining("the time scale must be a number of at least 0.0001, not 0");
        assertThatIllegalStateException()
                .isThrownBy(() -> animator.playMotion("turn", own))
                .withMessageContaining("must be a Sprite");
        assertThat(own.getNumberOfRunningActions() + hero.getNumberOfRunningActions())
                .isZero();
    }
}
