package dev.kinora.editor.formats.code.reading.assembly;

import dev.kinora.editor.formats.code.reading.state.ImpliedBlocks;
import dev.kinora.editor.formats.code.reading.state.NodeSetting;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.ActionGoals;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Property;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Completes the blocks for a callback's setters of x or y alone. No action sets one part of a pair, so the other gets the
 * value that the actions before the block leave it with.
 */
public final class OneAxisBlocks {
    /**
     * One part of a pair at some place in a track.
     *
     * @param fromRest whether {@code value} is added to the part at Rest
     * @param isSure whether the actions so far tell it
     */
    private record Part(boolean fromRest, float value, boolean isSure) {
        static final Part AT_REST = new Part(true, 0, true);
    }

    private record Axis(NodeValue value, int index) {}

    private final ReaderState state;
    private final Map<Axis, Part> atStart = new HashMap<>();
    private final Map<Axis, Part> parts = new HashMap<>();
    private final Map<NodeValue, Long> writingTracks;

    private OneAxisBlocks(List<ReadTrack> tracks, ReaderState state) {
        this.state = state;
        writingTracks = tracks.stream()
                .flatMap(track -> track.writers().stream().map(NodeValue::of).distinct())
                .collect(Collectors.groupingBy(value -> value, Collectors.counting()));
    }

    public static List<ReadTrack> of(List<ReadTrack> tracks, List<NodeSetting> starts, ReaderState state) {
        if (tracks.stream()
                .noneMatch(track -> track.action()
                        .anyMatch(action -> state.implied.oneAxisOf(action).isPresent()))) {
            return tracks;
        }
        OneAxisBlocks blocks = new OneAxisBlocks(tracks, state);
        starts.forEach(start -> blocks.follow(start.instant().orElseThrow(), start.node().key, false));
        blocks.atStart.putAll(blocks.parts);
        return tracks.stream().map(blocks::completed).toList();
    }

    private ReadTrack completed(ReadTrack track) {
        parts.clear();
        return track.playing(completed(track.action(), track.node().key, false));
    }

    private ActionSpec completed(ActionSpec action, String node, boolean inLoop) {
        Optional<ImpliedBlocks.OneAxis> setter = state.implied.oneAxisOf(action);
        if (setter.isPresent()) {
            return filled(action, node, setter.get());
        }
        follow(action, node, inLoop);
        boolean loops = inLoop || action.rounds() > 1 || action.is(Catalog.REPEAT_FOREVER);
        return action.mapChildren(child -> completed(child, action.nodeWithin(node), loops));
    }

    private Part partOf(Axis axis) {
        return parts.getOrDefault(axis, atStart.getOrDefault(axis, Part.AT_REST));
    }

    private void follow(ActionSpec action, String node, boolean inLoop) {
        Field<?> field = action.type().writes().map(Property::field).orElse(null);
        NodeSpec rest = state.nodeObjects.get(node).spec;
        if (field == null || !(rest.get(field) instanceof Vec2)) {
            return;
        }
        // From zero, the goal of a relative action is its distance.
        Optional<Vec2> goal = ActionGoals.after(action, rest.without(field)).map(after -> (Vec2) after.get(field));
        boolean isPlain = goal.isPresent() && action.values().derivations().isEmpty();
        for (int index = 0; index < 2; index++) {
            Axis axis = new Axis(new NodeValue(node, field), index);
            Part old = partOf(axis);
            float value = goal.isPresent() ? along(goal.get(), index) : 0;
            parts.put(
                    axis,
                    action.type().isRelative() || goal.isEmpty()
                            ? new Part(
                                    old.fromRest(),
                                    old.value() + value,
                                    old.isSure() && isPlain && (value == 0 || !inLoop))
                            : new Part(false, value, isPlain));
        }
    }

    @SuppressWarnings("unchecked")
    private ActionSpec filled(ActionSpec block, String node, ImpliedBlocks.OneAxis setter) {
        Property property = block.type().writes().orElseThrow();
        Field<Vec2> goal = (Field<Vec2>) block.type().endField().orElseThrow();
        NodeValue value = new NodeValue(node, property.field());
        int other = 1 - setter.axis();
        float given = along(block.get(goal), setter.axis());
        Part kept = partOf(new Axis(value, other));
        parts.put(new Axis(value, setter.axis()), new Part(false, given, true));
        if (!kept.isSure() || writingTracks.getOrDefault(value, 0L) > 1) {
            state.notes.add(setter.line(), "one-axis", property.field().name());
        }
        Vec2 plus = other == 0 ? new Vec2(kept.value(), given) : new Vec2(given, kept.value());
        if (!kept.fromRest()) {
            return block.with(goal, plus);
        }
        Vec2 atRest = (Vec2) state.nodeObjects.get(node).spec.get(property.field());
        Vec2 keptAtRest = other == 0 ? new Vec2(atRest.x(), 0) : new Vec2(0, atRest.y());
        return ActionGoals.keepingPart(block.with(goal, plus.plus(keptAtRest)), other, plus, atRest);
    }

    private static float along(Vec2 pair, int axis) {
        return axis == 0 ? pair.x() : pair.y();
    }
}
