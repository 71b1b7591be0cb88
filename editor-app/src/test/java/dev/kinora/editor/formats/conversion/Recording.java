package dev.kinora.editor.formats.conversion;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.assets.Assets;
import dev.kinora.engine.Action;
import dev.kinora.engine.Director;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Node;
import dev.kinora.engine.ProgressTimer;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Bindings;
import dev.kinora.internal.spec.BuildContext;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Every frame of an animation on the document's real nodes. It shares nothing with the trials that the export plays. */
final class Recording implements Bindings {
    private static final Assets ASSETS = new Assets(Conformance.FOLDER);
    private static final int FLOATS = 9;
    private static final int BYTES = 4;

    private final Document document;
    private final int frames;
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final Map<String, int[]> events = new HashMap<>();
    private final Map<String, List<double[]>> rows = new HashMap<>();
    private int frame;
    private int lastBusy = -1;

    Recording(Document document, AnimationSpec animation, int frames) {
        this(document, animation, frames, List.of(document.stage().tick()));
    }

    Recording(Document document, AnimationSpec animation, int frames, List<Float> ticks) {
        this.document = document;
        this.frames = frames;
        Director director = new Director();
        document.nodes().roots().forEach(root -> add(root, director.getScene()));
        for (Track track : animation.tracks()) {
            Action action = new BuildContext(this, node(track.target())).build(track.action());
            action.setTag(track.has(Fields.TAG) ? track.get(Fields.TAG) : Action.INVALID_TAG);
            node(track.target()).runAction(action);
        }
        nodes.forEach((id, node) -> rows.put(id, new ArrayList<>(List.of(rowOf(node)))));
        for (; frame < frames; frame++) {
            director.tick(ticks.get(frame % ticks.size()));
            nodes.forEach((id, node) -> {
                rows.get(id).add(rowOf(node));
                lastBusy = node.isRunning() && node.getNumberOfRunningActions() > 0 ? frame : lastBusy;
            });
        }
    }

    private void add(NodeSpec spec, Node parent) {
        Node node = spec.descriptor().build(spec, ASSETS, engine());
        parent.addChild(node);
        nodes.put(spec.id(), node);
        spec.children().forEach(child -> add(child, node));
    }

    private static double[] rowOf(Node node) {
        return new double[] {
            node.getPositionX(),
            node.getPositionY(),
            node.getRotationX(),
            node.getRotationY(),
            node.getScaleX(),
            node.getScaleY(),
            node.getSkewX(),
            node.getSkewY(),
            node instanceof ProgressTimer progress ? progress.getPercentage() : node.getWidth(),
            node.getDisplayedOpacity(),
            node.getColor().red(),
            node.getColor().green(),
            node.getColor().blue(),
            node.isVisible() && node.isRunning() ? 1 : 0,
            node instanceof Sprite sprite ? (sprite.isFlippedX() ? 1 : 0) + (sprite.isFlippedY() ? 2 : 0) : 0,
            node instanceof Sprite sprite ? sprite.getSpriteFrame().hashCode() : 0
        };
    }

    boolean ends() {
        return lastBusy < frames - 3;
    }

    /** How often an event has fired on a node, as {@code node:name}, before a frame. */
    int count(String event, int before) {
        int count = 0;
        for (int at = 0; at < before && events.containsKey(event); at++) {
            count += events.get(event)[at];
        }
        return count;
    }

    /** The events whose number here is not one that the preview has within a frame of the last. */
    Set<String> miscounted(Recording preview) {
        Set<String> names = new TreeSet<>(events.keySet());
        names.addAll(preview.events.keySet());
        names.removeIf(name -> count(name, frames - 1) >= preview.count(name, frames - 2)
                && count(name, frames - 1) <= preview.count(name, frames));
        return names;
    }

    /** Whether anything is more than a frame from the preview: an event, or a value on two frames running. */
    boolean differsFrom(Recording preview) {
        for (String name : events.keySet()) {
            int own = 0;
            int earliest = preview.count(name, 1);
            int[] shown = preview.events.getOrDefault(name, new int[frames]);
            for (int at = 0; at + 1 < frames; at++) {
                own += events.get(name)[at];
                earliest += shown[at + 1];
                if (own > earliest || own < earliest - shown[at + 1] - shown[at]) {
                    return true;
                }
            }
        }
        return !miscounted(preview).isEmpty()
                || nodes.keySet().stream().anyMatch(id -> differ(rows.get(id), preview.rows.get(id)));
    }

    private static boolean differ(List<double[]> own, List<double[]> preview) {
        for (int column = 0; column < own.get(0).length; column++) {
            for (int row = 1; row + 2 < own.size(); row++) {
                if (isOff(own, preview, row, column) && isOff(own, preview, row + 1, column)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isOff(List<double[]> own, List<double[]> preview, int row, int column) {
        double value = own.get(row)[column];
        double slack = column < FLOATS ? 0.01 + 1e-4 * Math.abs(value) : 1;
        boolean above = false;
        boolean below = false;
        for (int near = row - 1; near <= row + 1; near++) {
            double shown = preview.get(near)[column];
            if (Double.compare(shown, value) == 0) {
                return false;
            }
            above |= shown >= value - slack;
            below |= shown <= value + slack;
        }
        return column >= FLOATS + BYTES || !above || !below;
    }

    @Override
    public Node node(String id) {
        return nodes.get(id);
    }

    @Override
    public SpriteFrame frame(String image) {
        return ASSETS.frame(image);
    }

    @Override
    public Vec2 stageSize() {
        return document.stage().size();
    }

    @Override
    public EngineProfile engine() {
        return document.engine();
    }

    @Override
    public void event(Node node, ActionSpec call) {
        events.computeIfAbsent(node.getName() + ":" + call.get(Fields.NAME), unused -> new int[frames])[frame]++;
    }

    @Override
    public void value(Node node, ActionSpec source, float value) {}
}
