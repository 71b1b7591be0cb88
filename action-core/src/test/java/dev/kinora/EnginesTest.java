package dev.kinora;

import static dev.kinora.engine.EngineProfile.AXMOL;
import static dev.kinora.engine.EngineProfile.COCOS2D_X_3_17;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kinora.engine.Action;
import dev.kinora.engine.Director;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Node;
import dev.kinora.engine.ProgressTimer;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.internal.Cases;
import dev.kinora.internal.TestPlayer;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** How files, actions and nodes come by their engine. */
class EnginesTest {
    private static final String FADE = "{'type': 'FadeTo', 'duration': 1, 'opacity': 128}";

    private final Director director = new Director();

    private static ActionFile file(String engine, String action) throws ActionFileException {
        String json = "{'kinora': 1, 'engine': '%s', 'targets': {'a': []}, 'animations': [{'name': 'x', 'tracks':"
                + " [{'target': 'a', 'action': %s}]}]}";
        return ActionFile.parse(json.formatted(engine, action).replace('\'', '"'));
    }

    private RunningAnimation play(ActionFile file, Node node) {
        director.getScene().addChild(node);
        return new Animator(file, node).play("x");
    }

    private void playTo(int last) {
        for (int frame = 0; frame <= last; frame++) {
            director.tick(1f / 60);
        }
    }

    @Test
    void filesOfTwoEnginesShareADirector() throws ActionFileException {
        RunningAnimation cocos = play(file("cocos2d-x-3.17", FADE), new Node());
        RunningAnimation axmol = play(file("axmol", FADE), new Node());
        playTo(60);
        assertThat(cocos.isRunning()).isFalse();
        assertThat(axmol.isRunning()).isTrue();
    }

    @Test
    void anUnknownEngineIsAnErrorWithASuggestion() {
        assertThatThrownBy(() -> file("axmoll", FADE))
                .isInstanceOf(ActionFileException.class)
                .hasMessageContainingAll("axmoll", "did you mean \"axmol\"");
    }

    @Test
    void aRepeatOfNoLengthIsEndlessButCanBeFinished() throws ActionFileException {
        String repeat = "{'type': 'Repeat', 'times': 3, 'action': {'type': 'Hide'}}";
        assertThat(file("cocos2d-x-3.17", repeat).getAnimation("x").getLength()).isZero();
        assertThat(file("axmol", repeat).getAnimation("x").getLength()).isInfinite();

        List<String> events = new ArrayList<>();
        String once = "{'type': 'Sequence', 'actions': [{'type': 'Show'}, {'type': 'CallFunc', 'name': 'e'}]}";
        RunningAnimation running = play(file("axmol", repeat.replace("{'type': 'Hide'}", once)), new Node());
        running.onAnyEvent((name, node) -> events.add(name)).finish();
        assertThat(running.isRunning()).isFalse();
        assertThat(events).containsExactly("e");
    }

    @Test
    void anAxmolFadeReachesTheGamesProgressNode() throws ActionFileException {
        Node parent = new Node();
        ProgressTimer bar = new ProgressTimer(new SpriteFrame("", 1, 1));
        parent.setCascadeOpacityEnabled(true);
        parent.addChild(bar);
        play(file("axmol", FADE), parent).finish();
        assertThat(List.of(bar.getOwnOpacity(), bar.getOpacity(), bar.getDisplayedOpacity(), bar.getDrawnOpacity()))
                .containsExactly(255, 128, 128, 64);
    }

    @Test
    void aTreeGivenToAnEnginePlaysAsIfMadeInIt() throws Exception {
        for (ActionSpec spec : Cases.tracks()) {
            assertThat(frames(spec, COCOS2D_X_3_17, action -> action.forEngine(AXMOL)))
                    .as("%s", spec)
                    .isEqualTo(frames(spec, AXMOL, action -> action));
            if (!spec.isInstant() && !spec.is(Catalog.FOLLOW)) {
                assertThat(new TestPlayer(spec, AXMOL, Action::clone).action.getEngine())
                        .isEqualTo(AXMOL);
            }
        }
    }

    private static List<List<Object>> frames(ActionSpec spec, EngineProfile engine, UnaryOperator<Action> change) {
        return new TestPlayer(spec, engine, change).play(255);
    }
}
