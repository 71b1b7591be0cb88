package dev.kinora.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.easing.Curves;
import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.Director;
import dev.kinora.engine.FiniteTimeAction;
import dev.kinora.engine.Node;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ActionsTest {
    private static final Vec2 OFFSET = new Vec2(30, -20);
    private static final List<Vec2> PATH = List.of(Vec2.ZERO, new Vec2(10, 40), OFFSET);
    private static final SpriteFrame PLAIN = new SpriteFrame("", 40, 60);
    private static final SpriteFrame RED = new SpriteFrame("red.png", 8, 8);
    private static final SpriteFrame WIDE = new SpriteFrame("wide.png", 32, 8);

    private final Director director = new Director();

    private Sprite sprite() {
        Sprite sprite = new Sprite(PLAIN);
        sprite.setPosition(100, 200);
        sprite.setOpacity(140);
        sprite.setColor(new Rgb(100, 110, 120));
        director.getScene().addChild(sprite);
        return sprite;
    }

    private void tick(int times) {
        for (int i = 0; i < times; i++) {
            director.tick(0.25f);
        }
    }

    private static float[] state(Sprite s) {
        return new float[] {
            s.getPositionX(),
            s.getPositionY(),
            s.getRotationX(),
            s.getRotationY(),
            s.getScaleX(),
            s.getScaleY(),
            s.getSkewX(),
            s.getSkewY(),
            s.getWidth(),
            s.getHeight(),
            s.getOpacity(),
            s.getPackedColor(),
            s.isVisible() ? 1 : 0,
            s.isFlippedX() ? 1 : 0,
            s.isFlippedY() ? 1 : 0
        };
    }

    private static List<FiniteTimeAction> undoable() {
        return List.of(
                new MoveBy(1, OFFSET),
                new JumpBy(1, OFFSET, 50, 2),
                new BezierBy(1, new Vec2(5, 9), new Vec2(20, 9), OFFSET),
                new CardinalSplineBy(1, PATH, 0.1f),
                new CatmullRomBy(1, PATH),
                new RotateBy(1, 30, 40),
                new ScaleBy(1, 2, 4),
                new SkewBy(1, 10, 20),
                new ResizeBy(1, OFFSET),
                new TintBy(1, -50, 7, 100),
                new FadeIn(1),
                new FadeOut(1),
                new Hide(),
                new ToggleVisibility(),
                new FlipX(true),
                new FlipY(true),
                new Repeat(new MoveBy(0.5f, OFFSET), 2),
                new Ease(Curves.BACK_IN, new MoveBy(1, OFFSET)),
                new Spawn(new MoveBy(1, OFFSET), new RotateBy(0.5f, 9)));
    }

    @Test
    void aReverseUndoesItsOriginal() {
        float[] untouched = state(sprite());
        for (FiniteTimeAction action : undoable()) {
            Sprite sprite = sprite();
            sprite.runAction(action);
            tick(6);
            assertThat(state(sprite)).as("after %s", action).isNotEqualTo(untouched);
            sprite.runAction(action.reverse());
            tick(6);
            assertThat(state(sprite)).as("after reversing %s", action).containsExactly(untouched, within(0.001f));
        }
    }

    @Test
    void aGamesOwnIntervalAndInstantPlayInsideTheEnginesContainers() {
        List<String> calls = new ArrayList<>();
        class Fill extends ActionInterval {
            Fill() {
                super(0.5f);
            }

            @Override
            protected void onStart(Node target) {
                calls.add("start");
            }

            @Override
            protected void onUpdate(Node target, float t) {
                calls.add(Math.round(t * 100) + "%");
            }

            @Override
            protected void onStop(Node target) {
                calls.add("stop");
            }

            @Override
            public Fill clone() {
                return new Fill();
            }
        }
        class Ring extends ActionInstant {
            @Override
            protected void execute(Node target) {
                calls.add("ring");
            }

            @Override
            public Ring clone() {
                return new Ring();
            }
        }
        Sequence own = new Sequence(new Ease(t -> t * t, new Fill()), new Ring());
        sprite().runAction(own.clone());
        tick(4);
        assertThat(calls).containsExactly("start", "0%", "25%", "100%", "stop", "ring");
        assertThatThrownBy(own::reverse).hasMessageStartingWith("Fill cannot be reversed");
    }

    @Test
    void aCloneOfAReversedFadeForgetsWhereTheOriginalStarted() {
        Sprite sprite = sprite();
        FadeOut out = new FadeOut(0.25f);
        sprite.runAction(new Sequence(out, out.reverse().clone()));
        tick(4);
        assertThat(sprite.getOpacity()).isEqualTo(255);
    }

    @Test
    void movesAddUpAndRotateToGoesTheShortWay() {
        Sprite sprite = sprite();
        sprite.runAction(new MoveTo(1, new Vec2(110, 200)));
        sprite.runAction(new MoveBy(1, OFFSET));
        sprite.runAction(new RotateTo(1, 270));
        tick(5);
        assertThat(sprite.getPositionX()).isCloseTo(140, within(0.001f));
        assertThat(sprite.getRotationY()).isEqualTo(-90);
    }

    @Test
    void colourChannelsWrapRound() {
        Sprite sprite = sprite();
        sprite.runAction(new TintBy(0, 161, -113, 0));
        tick(1);
        assertThat(sprite.getColor()).isEqualTo(new Rgb(5, 253, 120));
    }

    @Test
    void animateTakesEachPicturesSizeAndRestoresTheFirst() {
        Sprite sprite = sprite();
        sprite.runAction(new Animate(List.of(new AnimationFrame(RED, 1), new AnimationFrame(WIDE, 2)), 0.25f, 2, true));
        List<Float> widths = new ArrayList<>();
        for (int frame = 0; frame < 7; frame++) {
            tick(1);
            widths.add(sprite.getWidth());
        }
        assertThat(widths).containsExactly(8f, 32f, 32f, 8f, 32f, 32f, 40f);
        assertThat(sprite.getSpriteFrame()).isEqualTo(PLAIN);
    }

    @Test
    void targetedCallbacksAndValuesGetTheTargetWhileTheTrackStaysWithItsOwner() {
        Sprite owner = sprite();
        Sprite other = sprite();
        List<Node> seen = new ArrayList<>();
        owner.runAction(new TargetedAction(
                other,
                new Sequence(new CallFuncN(seen::add), new ActionFloat(1, 0, 1, (node, value) -> seen.add(node)))));
        tick(1);
        assertThat(seen).containsExactly(other, other);
        assertThat(owner.getNumberOfRunningActions()).isOne();
        assertThat(other.getNumberOfRunningActions()).isZero();
    }

    @Test
    void runActionStartsATaggedTrackThatStopActionEnds() {
        Sprite sprite = sprite();
        sprite.runAction(new Sequence(
                new RunAction(new RepeatForever(new RotateBy(1, 90)), 7), new DelayTime(0.5f), new StopAction(7)));
        tick(2);
        assertThat(sprite.getNumberOfRunningActionsByTag(7)).isOne();
        tick(2);
        assertThat(sprite.getNumberOfRunningActions()).isZero();
    }

    @Test
    void followCentresItsTargetWithinBoundsUntilThatLeaves() {
        Sprite hero = sprite();
        Node layer = director.getScene();
        layer.runAction(new Follow(hero, new Vec2(400, 300), Vec2.ZERO, new Vec2(1000, 1000)));
        tick(1);
        assertThat(layer.getPositionX()).isCloseTo(0, within(0f));
        assertThat(layer.getPositionY()).isEqualTo(-50);
        hero.removeFromParent();
        tick(1);
        assertThat(layer.getNumberOfRunningActions()).isZero();
    }

    @Test
    void playsOnWhereTheEngineWouldCrash() {
        Sprite sprite = sprite();
        FiniteTimeAction round = new Spawn(
                new Sequence(new MoveBy(0.5f, OFFSET), new SkewBy(0.5f, 1, 1)), new Repeat(new RotateBy(0.5f, 1), 2));
        sprite.runAction(new Ease(Curves.elasticOut(0.3f), new Repeat(round, 2)));
        director.getScene()
                .runAction(new Sequence(new FlipX(true), new Animate(List.of(RED), 1), new ProgressTo(1, 9)));
        tick(10);
        assertThat(sprite.getPositionX()).isCloseTo(160, within(0.001f));
        assertThat(director.getActionManager().getNumberOfRunningActions()).isZero();
    }

    @Test
    void refusesWhatTheEngineAssertsOn() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Sequence(List.of()));
        assertThatIllegalArgumentException().isThrownBy(() -> new Spawn(List.of()));
        assertThatIllegalArgumentException().isThrownBy(() -> new CatmullRomTo(1, List.of()));
        assertThatIllegalArgumentException().isThrownBy(() -> new JumpBy(1, OFFSET, 1, -1));
        assertThatIllegalArgumentException().isThrownBy(() -> new Blink(1, -1));
        assertThatIllegalArgumentException().isThrownBy(() -> new StopAction(-1));
    }
}
