package dev.kinora.editor.library;

import dev.kinora.ActionFile;
import dev.kinora.Animator;
import dev.kinora.RunningAnimation;
import dev.kinora.editor.assets.Assets;
import dev.kinora.engine.Director;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Node;
import dev.kinora.engine.ProgressTimer;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.particles.ParticleSystem;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The nodes of a document as a game would make them, through the public API alone, and the trace that they give. */
final class GameScene {
    final Director director = new Director();

    private final Assets assets;
    private final EngineProfile engine;
    private final Set<String> valueNames = new HashSet<>();
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final IdentityHashMap<Node, String> events = new IdentityHashMap<>();
    private final IdentityHashMap<Node, Float> values = new IdentityHashMap<>();

    GameScene(Document document, Assets assets) {
        this.assets = assets;
        engine = document.engine();
        document.animations().stream()
                .flatMap(animation -> animation.tracks().stream())
                .forEach(track -> track.action().forEach(action -> valueNames.add(action.get(Fields.NAME))));
        document.nodes().roots().forEach(root -> add(director.getScene(), root));
    }

    /** Starts an animation, and listens for all that a trace shows. */
    RunningAnimation play(ActionFile file, String animation) {
        Animator animator = new Animator(file, director.getScene()).setPictures(this::picture);
        bindTwins(animator, file.getTargets().keySet());
        RunningAnimation running = animator.play(animation).onAnyEvent(this::event);
        valueNames.forEach(name -> running.onValue(name, this::value));
        return running;
    }

    /** Hands over each target that has a sibling of its name, since a path cannot tell the two apart. */
    private void bindTwins(Animator animator, Set<String> targets) {
        for (String id : targets) {
            Node node = nodes.get(id);
            if (node.getParent().getChildren().stream()
                    .anyMatch(sibling -> sibling != node && sibling.getName().equals(node.getName()))) {
                animator.bind(id, node);
            }
        }
    }

    private SpriteFrame picture(String image) {
        return new SpriteFrame(image, assets.size(image).x(), assets.size(image).y());
    }

    private void event(String name, Node node) {
        events.merge(node, name, (first, second) -> first + "|" + second);
    }

    private void value(Node node, float value) {
        values.put(node, value);
    }

    /** Plays a frame and returns its rows. */
    String tick(int frame, float seconds) {
        events.clear();
        director.tick(seconds);
        StringBuilder rows = new StringBuilder();
        nodes.forEach((id, node) -> rows.append(row(frame, id, node)).append('\n'));
        return rows.toString();
    }

    private void add(Node parent, NodeSpec spec) {
        Vec2 size = spec.has(NodeFields.SIZE) ? spec.get(NodeFields.SIZE) : assets.ownSize(spec);
        String image = spec.get(NodeFields.IMAGE);
        SpriteFrame picture = image.isEmpty() ? new SpriteFrame("", size.x(), size.y()) : picture(image);
        Node node = switch (spec.kind()) {
            case NODE, LABEL -> new Node();
            case RECT, ELLIPSE, SPRITE -> new Sprite(picture);
            case PARTICLES -> new ParticleSystem(assets.effect(spec.get(NodeFields.EFFECT)));
            case PROGRESS -> new ProgressTimer(picture);
        };
        node.setName(spec.name());
        node.setContentSize(size.x(), size.y());
        Map.<Field<Vec2>, BiConsumer<Float, Float>>of(
                        NodeFields.POSITION, node::setPosition,
                        NodeFields.ROTATION, node::setRotation,
                        NodeFields.SCALE, node::setScale,
                        NodeFields.SKEW, node::setSkew,
                        NodeFields.ANCHOR, node::setAnchorPoint)
                .forEach((field, setter) ->
                        setter.accept(spec.get(field).x(), spec.get(field).y()));
        node.setVisible(spec.get(NodeFields.VISIBLE));
        node.setColor(spec.get(NodeFields.COLOR));
        node.setOpacity(spec.get(NodeFields.OPACITY));
        node.setCascadeColorEnabled(spec.get(NodeFields.CASCADE_COLOR));
        node.setCascadeOpacityEnabled(spec.get(NodeFields.CASCADE_OPACITY));
        if (node instanceof Sprite sprite) {
            sprite.setFlippedX(spec.get(NodeFields.FLIP_X));
            sprite.setFlippedY(spec.get(NodeFields.FLIP_Y));
        } else if (node instanceof ProgressTimer timer) {
            timer.setEngine(engine);
            timer.setPercentage(spec.get(NodeFields.PERCENT));
        }
        parent.addChild(node);
        nodes.put(spec.id(), node);
        spec.children().forEach(child -> add(node, child));
    }

    private String row(int frame, String id, Node node) {
        Vec2 world = node.convertToWorldSpace(new Vec2(10, 20));
        return Stream.<Object>of(
                        frame,
                        id,
                        node.getPositionX(),
                        node.getPositionY(),
                        node.getRotationX(),
                        node.getRotationY(),
                        node.getScaleX(),
                        node.getScaleY(),
                        node.getSkewX(),
                        node.getSkewY(),
                        node.getWidth(),
                        node.getHeight(),
                        node.getOpacity(),
                        node.getColor().red(),
                        node.getColor().green(),
                        node.getColor().blue(),
                        node.isVisible(),
                        node instanceof Sprite sprite && sprite.isFlippedX(),
                        node instanceof Sprite sprite && sprite.isFlippedY(),
                        image(node),
                        node instanceof ProgressTimer timer
                                ? timer.getPercentage()
                                : Objects.toString(values.get(node), ""),
                        node.getParent() != null,
                        node.getNumberOfRunningActions(),
                        events.getOrDefault(node, ""),
                        world.x(),
                        world.y(),
                        node.getDisplayedOpacity())
                .map(GameScene::cell)
                .collect(Collectors.joining(","));
    }

    private static String image(Node node) {
        if (node instanceof Sprite sprite) {
            return sprite.getSpriteFrame().getName();
        }
        return node instanceof ProgressTimer timer ? timer.getSpriteFrame().getName() : "";
    }

    private static String cell(Object value) {
        String text = value instanceof Boolean flag ? (flag ? "1" : "0") : value.toString();
        return text.contains(",") || text.contains("\"") ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
