package dev.kinora.bench.engine;

import dev.kinora.actions.Ease;
import dev.kinora.actions.FadeTo;
import dev.kinora.actions.MoveBy;
import dev.kinora.actions.RepeatForever;
import dev.kinora.actions.RotateBy;
import dev.kinora.actions.ScaleTo;
import dev.kinora.actions.Sequence;
import dev.kinora.actions.Spawn;
import dev.kinora.easing.Curves;
import dev.kinora.engine.Director;
import dev.kinora.engine.FiniteTimeAction;
import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;

/** The crowd as a game would build it with Kinora. */
final class KinoraCrowd implements Crowd {
    private final Director director = new Director();

    KinoraCrowd(int nodes, int blocks) {
        for (int i = 0; i < nodes; i++) {
            Node node = new Node();
            director.getScene().addChild(node);
            FiniteTimeAction[] sequence = new FiniteTimeAction[blocks];
            for (int block = 0; block < blocks; block++) {
                sequence[block] = block(block % KINDS, Crowd.blockSeconds(i));
            }
            node.runAction(new RepeatForever(new Sequence(sequence)));
        }
        // An action does not count the time of its first tick.
        director.tick(0);
    }

    private static Spawn block(int kind, float seconds) {
        return switch (kind) {
            case 0 ->
                new Spawn(
                        new Ease(Curves.SINE_IN_OUT, new MoveBy(seconds, new Vec2(100, 50))),
                        new RotateBy(seconds, 90));
            case 1 -> new Spawn(new Ease(Curves.BACK_OUT, new ScaleTo(seconds, 1.5f)), new FadeTo(seconds, 128));
            default ->
                new Spawn(new MoveBy(seconds, new Vec2(-100, -50)), new ScaleTo(seconds, 1), new FadeTo(seconds, 255));
        };
    }

    @Override
    public void tick(float dt) {
        director.tick(dt);
    }

    @Override
    public Look look(int index) {
        Node node = director.getScene().getChildren().get(index);
        return new Look(
                node.getPositionX(),
                node.getPositionY(),
                node.getRotationX(),
                node.getScaleX(),
                node.getOpacity() / 255f);
    }
}
