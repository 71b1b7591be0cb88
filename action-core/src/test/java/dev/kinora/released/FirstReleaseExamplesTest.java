package dev.kinora.released;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.ActionFile;
import dev.kinora.Animator;
import dev.kinora.RunningAnimation;
import dev.kinora.actions.CallFunc;
import dev.kinora.actions.Ease;
import dev.kinora.actions.MoveBy;
import dev.kinora.actions.RepeatForever;
import dev.kinora.actions.RotateBy;
import dev.kinora.actions.Sequence;
import dev.kinora.easing.Curves;
import dev.kinora.engine.Action;
import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.Director;
import dev.kinora.engine.Node;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Timer;
import dev.kinora.engine.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The Java examples of the first release's manual, which every later version must compile and pass. Add to this class,
 * but never change an example: a game has copied it.
 */
class FirstReleaseExamplesTest {
    private static final int SPIN = 1;
    private static final String COINS = """
        { "kinora": 1, "targets": { "chest": ["chest"], "coin": ["counter", "coin"] }, "animations": [
          { "name": "collect", "parameters": { "hud": [0, 0] }, "tracks": [
            { "target": "chest", "action": { "type": "Animate", "frames": ["open.png"], "delay": 0.1 } },
            { "target": "coin", "action": { "type": "Sequence", "actions": [
              { "type": "MoveTo", "duration": 0.5, "position": { "parameter": "hud" } },
              { "type": "CallFunc", "name": "coin" },
              { "type": "ActionFloat", "duration": 0.25, "name": "score", "from": 0, "to": 80 } ] } } ] },
          { "name": "idle", "tracks": [ { "target": "chest", "action": { "type": "Hide" } } ] } ] }""";

    private final Director director = new Director();
    private final Node hero = new Node();
    private final Sprite myChest = new Sprite(new SpriteFrame("closed.png", 64, 64));
    private final Node coin = new Node();
    private final List<String> heard = new ArrayList<>();
    private int score;

    @TempDir
    Path folder;

    FirstReleaseExamplesTest() {
        director.getScene().addChild(hero);
    }

    @Test
    void aFileIsLoadedBoundPlayedAndHeard() throws IOException {
        Path path = Files.writeString(folder.resolve("coins.actions.json"), COINS);

        ActionFile file = ActionFile.read(path);
        Director director = new Director(); // the game adds its nodes below director.getScene()
        Animator animator = new Animator(file, director.getScene());
        animator.bind("chest", myChest);
        addNodesTo(director);
        animator.setPictures(name -> loadPicture(name)); // a SpriteFrame, or null if there is none
        RunningAnimation collect = animator.play("collect", Map.of("hud", new Vec2(880, 600)));

        director.tick(1f / 60); // once a frame, from the game's loop
        collect.onEvent("coin", node -> playSound("ding"))
                .onAnyEvent((name, node) -> System.out.println(name))
                .onValue("score", (node, value) -> showScore(Math.round(value)))
                .onEnd(() -> animator.play("idle"));

        assertThat(myChest.getSpriteFrame().getName()).isEqualTo("open.png");
        tick(director, 60);
        assertThat(coin.getPositionX()).isEqualTo(880);
        assertThat(heard).containsExactly("ding");
        assertThat(score).isEqualTo(80);
        assertThat(myChest.isVisible()).isFalse();
    }

    @Test
    void aPlayIsStopped() throws IOException {
        addNodesTo(director);
        RunningAnimation collect = new Animator(ActionFile.parse(COINS), director.getScene())
                .setPictures(this::loadPicture)
                .play("collect", Map.of("hud", new Vec2(880, 600)))
                .onEnd(() -> heard.add("end"));
        tick(director, 16);

        if (collect.isRunning()) {
            collect.stop();
        }

        tick(director, 60);
        assertThat(coin.getPositionX()).isCloseTo(440, within(0.01f));
        assertThat(heard).isEmpty();
    }

    @Test
    void aSequenceIsBuiltByHand() {
        Director director = new Director();
        Node hero = new Node();
        director.getScene().addChild(hero);

        hero.runAction(new Sequence(
                new Ease(Curves.BACK_OUT, new MoveBy(0.5f, new Vec2(300, 0))),
                new CallFunc(() -> System.out.println("landed"))));

        director.tick(1f / 60); // once a frame, from the game's loop

        tick(director, 20);
        assertThat(hero.getPositionX()).isGreaterThan(300);
        tick(director, 20);
        assertThat(hero.getPositionX()).isCloseTo(300, within(0.001f));
        assertThat(hero.getNumberOfRunningActions()).isZero();
    }

    @Test
    void aTimerRunsInSlowMotion() {
        Timer spawner = hero.schedule(dt -> spawnCoin(), 0.5f, Timer.FOREVER, 2); // after 2 s, then twice a second
        director.getScheduler().setTimeScale(0.25f); // slow motion

        tick(director, 7 * 60);
        assertThat(heard).isEmpty();
        tick(director, 4 * 60);
        assertThat(heard).containsExactly("spawn", "spawn");
        assertThat(spawner.isScheduled()).isTrue();
    }

    @Test
    void actionsAreStoppedByTagPausedAndResumed() {
        hero.runAction(new MoveBy(1, new Vec2(60, 0)));

        hero.runAction(new RepeatForever(new RotateBy(1, 360))).setTag(SPIN);
        hero.stopActionByTag(SPIN);

        List<Node> paused = director.getActionManager().pauseAllRunningActions();
        director.getActionManager().resumeTargets(paused);

        tick(director, 31);
        assertThat(paused).containsExactly(hero);
        assertThat(hero.getRotationX()).isZero();
        assertThat(hero.getPositionX()).isCloseTo(30, within(0.01f));
    }

    @Test
    void aGameHasItsOwnActionAndCurve() {
        final class Shake extends ActionInterval {
            private float restX;

            Shake(float duration) {
                super(duration);
            }

            @Override
            protected void onStart(Node target) {
                restX = target.getPositionX();
            }

            @Override
            protected void onUpdate(Node target, float t) {
                target.setPosition(restX + 8 * (1 - t) * (float) Math.sin(40 * t), target.getPositionY());
            }

            @Override
            public Shake clone() {
                return new Shake(getDuration());
            }
        }

        ActionInterval action = new Shake(1).clone();
        hero.runAction(new Ease(t -> t * t * (3 - 2 * t), action));
        tick(director, 31);
        assertThat(hero.getPositionX()).isCloseTo(4 * (float) Math.sin(20), within(0.01f));
    }

    @Test
    void aHookWatchesUpdates() {
        Action move = hero.runAction(new MoveBy(1, new Vec2(60, 0)));
        Sound footsteps = new Sound();

        move.setUpdateHook((action, t) -> {
            footsteps.setVolume(t);
            return false;
        });

        tick(director, 31);
        assertThat(footsteps.volume).isCloseTo(0.5f, within(0.001f));
        assertThat(hero.getPositionX()).isCloseTo(30, within(0.01f));
    }

    private void addNodesTo(Director owner) {
        Node counter = new Node();
        counter.setName("counter");
        coin.setName("coin");
        myChest.setName("chest");
        counter.addChild(coin);
        owner.getScene().addChild(counter);
        owner.getScene().addChild(myChest);
    }

    private static void tick(Director owner, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            owner.tick(1f / 60);
        }
    }

    private SpriteFrame loadPicture(String name) {
        return new SpriteFrame(name, 64, 64);
    }

    private void playSound(String name) {
        heard.add(name);
    }

    private void showScore(int shown) {
        score = shown;
    }

    private void spawnCoin() {
        heard.add("spawn");
    }

    private static final class Sound {
        float volume;

        void setVolume(float level) {
            volume = level;
        }
    }
}
