package dev.kinora.editor.recording;

import dev.kinora.editor.assets.Assets;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Answers an edit's questions by playing the nodes that they concern, apart from the rest of the scene. It spends {@link Effort}. */
public final class Rehearsal {
    private static final double NUMBER_TOLERANCE = 0.01;
    private static final int BYTE_TOLERANCE = 1;

    /** A loop that drifts or starts anew from other values shows it within this many rounds. */
    private static final int ROUNDS = 3;

    /** The effort of taking a node's pose and comparing it. */
    private static final int POSE_EFFORT = 8;

    private final Document document;
    private final Assets assets;
    private final ToDoubleFunction<List<Track>> length;

    /** Takes the seconds in which all that some tracks hold has run once. */
    public Rehearsal(Document document, Assets assets, ToDoubleFunction<List<Track>> length) {
        this.document = document;
        this.assets = assets;
        this.length = length;
    }

    /**
     * A node's value at the moment when an action first starts, which mostly lies between two frames. For an action that
     * never starts, it is the value that the node is left with.
     */
    public <T> T valueAtStart(AnimationSpec animation, long action, String node, Field<T> field) {
        ActionSpec probe = ActionSpec.of(Catalog.CALL_FUNC).with(Fields.NAME, "");
        List<Track> touching = touching(animation, Set.of(node));
        List<Track> tracks = touching.stream()
                .map(track -> track.mapAction(root -> root.mapAll(each -> each.id() == action
                        ? ActionSpec.of(Catalog.SEQUENCE).with(Fields.ACTIONS, List.of(probe, each))
                        : each)))
                .toList();
        Document scene = sceneOf(tracks);
        if (!scene.nodes().contains(node)) {
            return field.fallback();
        }
        Performance performance = new Performance(Script.ofWhole(scene, tracks), assets);
        List<Pose> starts = new ArrayList<>();
        performance.onCall(call -> {
            if (call == probe.id() && starts.isEmpty()) {
                starts.add(performance.pose(scene.nodes()));
            }
        });
        int lastFrame = lastFrame(touching);
        long effort = tickEffort(scene, tracks);
        while (starts.isEmpty() && performance.isBusy() && performance.frame() < lastFrame) {
            Effort.spend(effort);
            performance.tick(scene.stage().tick());
        }
        Pose start = starts.isEmpty() ? performance.pose(scene.nodes()) : starts.get(0);
        return start.get(scene.nodes().indexOf(node), field);
    }

    /**
     * Whether two animations give equal traces: within 0.01 on numbers and 1 on opacity and colour, with the same events on
     * the same frames in the same order.
     */
    public boolean isSameMotion(AnimationSpec one, AnimationSpec other) {
        Set<Track> shared = new HashSet<>(one.tracks());
        shared.retainAll(new HashSet<>(other.tracks()));
        Set<String> changed = namedBy(Stream.concat(one.tracks().stream(), other.tracks().stream())
                .filter(track -> !shared.contains(track))
                .toList());
        List<Track> first = touching(one, changed);
        List<Track> second = touching(other, changed);
        Document scene = sceneOf(Stream.concat(first.stream(), second.stream()).toList());
        Playback a = new Playback(scene, one.withTracks(first), assets);
        Playback b = new Playback(scene, other.withTracks(second), assets);
        float tick = scene.stage().tick();
        int lastFrame = lastFrame(first);
        long effort = tickEffort(scene, first)
                + tickEffort(scene, second)
                + (long) POSE_EFFORT * scene.nodes().size();
        for (int frame = 0; frame <= lastFrame && (a.isBusy() || b.isBusy()); frame++) {
            Effort.spend(effort);
            if (!areAlike(a.tick(tick), b.tick(tick))) {
                return false;
            }
        }
        return true;
    }

    private int lastFrame(List<Track> tracks) {
        double seconds = Math.max(Recording.ENDLESS_SECONDS, ROUNDS * length.applyAsDouble(tracks));
        return (int) Math.min(Recording.MAX_FRAME, seconds * document.stage().fps());
    }

    private static long tickEffort(Document scene, List<Track> tracks) {
        return scene.nodes().size()
                + tracks.stream().mapToLong(track -> breadth(track.action())).sum();
    }

    /** How many actions run at once, at the most. */
    private static long breadth(ActionSpec action) {
        LongStream children = action.children().stream().mapToLong(Rehearsal::breadth);
        return 1 + (action.is(Catalog.SEQUENCE) ? children.max().orElse(0) : children.sum());
    }

    private static List<Track> touching(AnimationSpec animation, Set<String> nodes) {
        return animation.tracks().stream()
                .filter(track -> !Collections.disjoint(namedBy(List.of(track)), nodes))
                .toList();
    }

    private static Set<String> namedBy(List<Track> tracks) {
        return ActionExport.targetsOf(AnimationSpec.of("", tracks));
    }

    private Document sceneOf(List<Track> tracks) {
        return document.withNodes(new NodeTree(namedBy(tracks).stream()
                .flatMap(id -> document.nodes().find(id).stream())
                .map(node -> node.withChildren(List.of()))
                .toList()));
    }

    private static boolean areAlike(Pose a, Pose b) {
        return eventsOf(a).equals(eventsOf(b))
                && IntStream.range(0, a.nodes().size()).allMatch(node -> areAlike(a, b, node));
    }

    private static List<Map.Entry<Integer, String>> eventsOf(Pose pose) {
        return pose.events().stream()
                .map(event -> Map.entry(event.node(), event.name()))
                .toList();
    }

    private static boolean areAlike(Pose a, Pose b, int node) {
        return near(a.position(node), b.position(node))
                && near(a.rotation(node), b.rotation(node))
                && near(a.scale(node), b.scale(node))
                && near(a.skew(node), b.skew(node))
                && near(a.size(node), b.size(node))
                && near(a.value(node), b.value(node), NUMBER_TOLERANCE)
                && near(a.opacity(node), b.opacity(node), BYTE_TOLERANCE)
                && near(a.color(node).red(), b.color(node).red(), BYTE_TOLERANCE)
                && near(a.color(node).green(), b.color(node).green(), BYTE_TOLERANCE)
                && near(a.color(node).blue(), b.color(node).blue(), BYTE_TOLERANCE)
                && a.isVisible(node) == b.isVisible(node)
                && a.isFlippedX(node) == b.isFlippedX(node)
                && a.isFlippedY(node) == b.isFlippedY(node)
                && a.isAttached(node) == b.isAttached(node)
                && a.image(node).equals(b.image(node));
    }

    private static boolean near(Vec2 a, Vec2 b) {
        return near(a.x(), b.x(), NUMBER_TOLERANCE) && near(a.y(), b.y(), NUMBER_TOLERANCE);
    }

    private static boolean near(double a, double b, double tolerance) {
        return Math.abs(a - b) <= tolerance || Double.compare(a, b) == 0;
    }
}
