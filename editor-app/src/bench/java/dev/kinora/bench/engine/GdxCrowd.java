package dev.kinora.bench.engine;

import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;

/** The crowd as a game would build it with libGDX's scene2d. */
public final class GdxCrowd implements Crowd {
    private static final Interpolation BACK_OUT = new Interpolation.SwingOut(1.70158f);

    private final Group scene = new Group();

    public GdxCrowd(int nodes, int blocks) {
        for (int i = 0; i < nodes; i++) {
            Actor actor = new Actor();
            scene.addActor(actor);
            Action[] sequence = new Action[blocks];
            for (int block = 0; block < blocks; block++) {
                sequence[block] = block(block % KINDS, Crowd.blockSeconds(i));
            }
            actor.addAction(Actions.forever(Actions.sequence(sequence)));
        }
    }

    private static Action block(int kind, float seconds) {
        return switch (kind) {
            case 0 ->
                Actions.parallel(Actions.moveBy(100, 50, seconds, Interpolation.sine), Actions.rotateBy(90, seconds));
            case 1 -> Actions.parallel(Actions.scaleTo(1.5f, 1.5f, seconds, BACK_OUT), Actions.alpha(0.5f, seconds));
            default ->
                Actions.parallel(
                        Actions.moveBy(-100, -50, seconds), Actions.scaleTo(1, 1, seconds), Actions.alpha(1, seconds));
        };
    }

    @Override
    public void tick(float dt) {
        scene.act(dt);
    }

    @Override
    public Look look(int node) {
        Actor actor = scene.getChild(node);
        return new Look(actor.getX(), actor.getY(), actor.getRotation(), actor.getScaleX(), actor.getColor().a);
    }
}
