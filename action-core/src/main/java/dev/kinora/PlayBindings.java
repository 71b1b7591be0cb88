package dev.kinora;

import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Node;
import dev.kinora.engine.ProgressTimer;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The nodes and pictures of one play. All are found and checked beforehand, so that none can fail in mid-play. */
final class PlayBindings {
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final Map<String, SpriteFrame> frames = new HashMap<>();
    private final Vec2 stageSize;

    PlayBindings(
            Vec2 screen,
            AnimationSpec animation,
            NamePaths paths,
            Map<String, Node> bound,
            Function<String, @Nullable SpriteFrame> pictures) {
        stageSize = screen;
        for (String id : ActionExport.targetsOf(animation)) {
            Node node = bound.get(id);
            nodes.put(id, node != null ? node : paths.find(id));
        }
        ResolvedAction.allOf(animation).forEach(action -> requireSuited(action.node, action.spec));
        for (String name : picturesOf(animation)) {
            SpriteFrame frame = pictures.apply(name);
            if (frame == null) {
                throw new IllegalStateException("the animation \"" + animation.name() + "\" shows the picture \"" + name
                        + "\": supply it through setPictures");
            }
            frames.put(name, frame);
        }
    }

    /** For a trial on plain nodes, where an action that needs another class only takes its time. */
    PlayBindings(ActionFile file, Map<String, Node> standIns) {
        stageSize = file.stageSize();
        nodes.putAll(standIns);
    }

    Map<String, Node> nodes() {
        return nodes;
    }

    /** Makes the progress nodes that a fade of this play reaches or inherits from follow Axmol, if the file does. */
    void passEngineToProgressNodes(EngineProfile engine) {
        if (!engine.cascadesProgressOpacity()) {
            return;
        }
        Set<Node> seen = new HashSet<>(nodes.values());
        Deque<Node> waiting = new ArrayDeque<>(seen);
        for (Node target : nodes.values()) {
            for (Node above = target.getParent();
                    above != null && above.isCascadeOpacityEnabled();
                    above = above.getParent()) {
                passEngine(engine, above);
            }
        }
        while (!waiting.isEmpty()) {
            Node node = waiting.remove();
            passEngine(engine, node);
            if (node.isCascadeOpacityEnabled()) {
                node.getChildren().stream().filter(seen::add).forEach(waiting::add);
            }
        }
    }

    private static void passEngine(EngineProfile engine, Node node) {
        if (node instanceof ProgressTimer progress && progress.getEngine() != engine) {
            progress.setEngine(engine);
        }
    }

    static Set<String> picturesOf(AnimationSpec animation) {
        Set<String> names = new LinkedHashSet<>();
        animation
                .played()
                .forEachAction(action -> action.get(Fields.FRAMES).forEach(frame -> names.add(frame.image())));
        return names;
    }

    Node node(String id) {
        return Objects.requireNonNull(nodes.get(id), id);
    }

    SpriteFrame frame(String image) {
        return Objects.requireNonNull(frames.get(image), image);
    }

    Vec2 stageSize() {
        return stageSize;
    }

    private void requireSuited(String id, ActionSpec action) {
        Class<?> needed = action.type().needs().nodeClass;
        if (!needed.isInstance(node(id))) {
            throw new IllegalStateException("the target \"" + id + "\" must be a " + needed.getSimpleName() + " for "
                    + action.type() + ", not a " + node(id).getClass().getName());
        }
    }
}
