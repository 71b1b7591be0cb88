package dev.kinora.internal;

import dev.kinora.engine.Action;
import dev.kinora.engine.Director;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Label;
import dev.kinora.engine.Node;
import dev.kinora.engine.ProgressTimer;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Bindings;
import dev.kinora.internal.spec.BuildContext;
import dev.kinora.internal.spec.Fields;
import dev.kinora.particles.ParticleEffect;
import dev.kinora.particles.ParticleSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A scene in which any action can run, and a record of everything that it does there. */
public final class TestPlayer implements Bindings {
    /** Every id stands for the one node beside the actor. */
    static final String OTHER = "other";

    public final Director director = new Director();
    public final Action action;

    private final EngineProfile engine;
    private final Node actor;
    private final Node other = new Sprite(frame("other.png"));
    private final List<Object> heard = new ArrayList<>();
    private boolean listening;

    public TestPlayer(ActionSpec spec, UnaryOperator<Action> change) {
        this(spec, EngineProfile.DEFAULT, change);
    }

    public TestPlayer(ActionSpec spec, EngineProfile engine, UnaryOperator<Action> change) {
        this.engine = engine;
        boolean progress = Cases.holds(spec, part -> part.type().needs() == ActionType.Needs.PROGRESS);
        boolean emits = Cases.holds(spec, part -> part.type().needs() == ActionType.Needs.PARTICLES);
        boolean label = Cases.holds(spec, part -> part.type().needs() == ActionType.Needs.LABEL);
        actor = emits
                ? new ParticleSystem(ParticleEffect.NONE)
                : progress ? new ProgressTimer(frame("")) : label ? new Label("") : new Sprite(frame(""));
        actor.setPosition(100, 200);
        actor.setColor(new Rgb(100, 110, 120));
        actor.setCascadeOpacityEnabled(true);
        actor.setCascadeColorEnabled(true);
        actor.addChild(new Node());
        other.setPosition(7, 9);
        director.getScene().addChild(actor);
        director.getScene().addChild(other);
        action = change.apply(new BuildContext(this, actor).build(spec));
    }

    public static List<List<Object>> play(ActionSpec spec) {
        return new TestPlayer(spec, action -> action).play(255);
    }

    public void start() {
        actor.runAction(action);
    }

    /** Each frame's values and events, with the actor starting at that opacity. */
    public List<List<Object>> play(int opacity) {
        actor.setOpacity(opacity);
        listening = true;
        start();
        List<List<Object>> frames = new ArrayList<>();
        for (int frame = 0; frame < 70; frame++) {
            heard.clear();
            director.tick(1f / 60);
            frames.add(List.of(state(actor), state(other), List.copyOf(heard)));
        }
        return frames;
    }

    private static List<Object> state(Node node) {
        return List.of(
                new Vec2(node.getPositionX(), node.getPositionY()),
                new Vec2(node.getRotationX(), node.getRotationY()),
                new Vec2(node.getScaleX(), node.getScaleY()),
                new Vec2(node.getSkewX(), node.getSkewY()),
                new Vec2(node.getWidth(), node.getHeight()),
                node.getOpacity(),
                node.getColor(),
                node.isVisible(),
                node.isRunning(),
                node.getNumberOfRunningActions(),
                node.getLocalZOrder(),
                node instanceof Sprite sprite
                        ? List.of(sprite.getSpriteFrame(), sprite.isFlippedX(), sprite.isFlippedY())
                        : node instanceof Label label
                                ? label.getText()
                                : node instanceof ParticleSystem emitter
                                        ? emitter.isActive()
                                        : ((ProgressTimer) node).getPercentage());
    }

    @Override
    public Node node(String id) {
        return other;
    }

    @Override
    public SpriteFrame frame(String image) {
        return new SpriteFrame(image, 10 + image.length(), 20);
    }

    @Override
    public Vec2 stageSize() {
        return new Vec2(960, 640);
    }

    @Override
    public EngineProfile engine() {
        return engine;
    }

    @Override
    public void event(Node node, ActionSpec call) {
        value(node, call, 0);
    }

    @Override
    public void value(Node node, ActionSpec source, float value) {
        if (listening) {
            heard.add(List.of(node == actor, source.get(Fields.NAME), value));
        }
    }
}
