package dev.kinora.editor.formats.code.reading.assembly;

import dev.kinora.editor.formats.code.reading.state.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.state.FunctionAnimation.Role;
import dev.kinora.editor.formats.code.reading.state.NodeSetting;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.ActionGoals;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Decides what each setter on an animated node is: a start value of its function's animation, the node's Rest, or
 * neither, which is reported. A value that hides the node is never its Rest. It opens the animations that bring the node
 * into view instead.
 */
public final class RestPoses {
    /** Games write 0.01 where 0 would be divided by. */
    private static final float SMALLEST_SCALE = 0.05f;

    /** What entitles a setter to give Rest, the best first. */
    private enum Claim {
        MAKES_NODE,
        SETS_UP,
        RUNS_NOTHING,
        HAS_NO_ACTION,
        NONE
    }

    private record Entry(FunctionAnimation path, NodeSetting setting) {}

    private record Statement(int line, Field<?> field) {
        static Statement of(NodeSetting setting) {
            return new Statement(setting.line(), setting.field());
        }
    }

    private final ReaderState state;

    /** The actions that write each value, by their animations. */
    private final Map<NodeValue, Map<FunctionAnimation, List<ActionSpec>>> writers = new HashMap<>();

    private final Map<String, Set<FunctionAnimation>> animationsOfNodes = new HashMap<>();
    private final Set<String> events = new HashSet<>();
    private final Map<FunctionAnimation, List<NodeSetting>> starts = new HashMap<>();
    private final Set<NodeValue> started = new HashSet<>();
    private final Set<Statement> followed = new HashSet<>();

    /** Gives the {@code animated} nodes their Rest values. */
    public RestPoses(ReaderState state, Map<FunctionAnimation, List<ReadTrack>> tracks, Set<NodeObject> animated) {
        this.state = state;
        tracks.forEach(this::index);
        Map<NodeValue, List<Entry>> byValue = new LinkedHashMap<>();
        for (FunctionAnimation path : state.animations) {
            for (NodeSetting setting : path.settings) {
                if (animated.contains(setting.node())) {
                    byValue.computeIfAbsent(NodeValue.of(setting), unused -> new ArrayList<>())
                            .add(new Entry(path, setting));
                    if (isStart(path, setting)) {
                        startsOf(path).add(setting);
                        started.add(NodeValue.of(setting));
                        followed.add(Statement.of(setting));
                    }
                }
            }
        }
        byValue.forEach(this::chooseRest);
        byValue.values().stream().flatMap(List::stream).forEach(this::reportIfLeftOut);
    }

    /** An animation's start values in the order of the code, as a list that can be changed. */
    public List<NodeSetting> startsOf(FunctionAnimation animation) {
        return starts.computeIfAbsent(animation, unused -> new ArrayList<>());
    }

    private void index(FunctionAnimation animation, List<ReadTrack> tracks) {
        animation.runs.forEach(run -> animationsOf(run.nodeObject().key).add(animation));
        for (ReadTrack track : tracks) {
            track.action().forEach(action -> {
                if (action.is(Catalog.CALL_FUNC)) {
                    events.add(action.get(Fields.NAME));
                }
            });
            for (ReadTrack.Leaf writer : track.writers()) {
                animationsOf(writer.node()).add(animation);
                writers.computeIfAbsent(NodeValue.of(writer), unused -> new LinkedHashMap<>())
                        .computeIfAbsent(animation, unused -> new ArrayList<>())
                        .add(writer.action());
            }
        }
    }

    private Set<FunctionAnimation> animationsOf(String node) {
        return animationsOfNodes.computeIfAbsent(node, unused -> new HashSet<>());
    }

    /** A function that builds a scene and starts one animation in it does not thereby animate all that it places. */
    private boolean isStart(FunctionAnimation path, NodeSetting setting) {
        return setting.instant().isPresent()
                && !path.runs.isEmpty()
                && (!builds(path, setting) || animationsOf(setting.node().key).contains(path));
    }

    private static boolean builds(FunctionAnimation path, NodeSetting setting) {
        return path.role == Role.SET_UP || path.madeNodes.contains(setting.node());
    }

    private Claim claimOf(Entry entry) {
        FunctionAnimation path = entry.path();
        NodeSetting setting = entry.setting();
        if (setting.atRest().isEmpty()) {
            return Claim.NONE;
        }
        if (path.madeNodes.contains(setting.node())) {
            return Claim.MAKES_NODE;
        }
        if (path.role == Role.SET_UP && !isStart(path, setting)) {
            return Claim.SETS_UP;
        }
        if (path.functionRuns()) {
            return setting.instant().isEmpty() ? Claim.HAS_NO_ACTION : Claim.NONE;
        }
        return path.role == Role.ORDINARY
                        && !events.contains(path.name)
                        && setting.conditions().isCertain()
                ? Claim.RUNS_NOTHING
                : Claim.NONE;
    }

    private void chooseRest(NodeValue value, List<Entry> entries) {
        Entry best = entries.stream().min(Comparator.comparing(this::claimOf)).orElseThrow();
        Claim claim = claimOf(best);
        if (claim == Claim.NONE) {
            return;
        }
        List<NodeSetting> own = entries.stream()
                .filter(entry -> entry.path().equals(best.path()) && claimOf(entry) == claim)
                .map(Entry::setting)
                .toList();
        // Of settings that exclude each other the first counts.
        List<NodeSetting> used = own.stream()
                .filter(setting -> setting.conditions().follows(best.setting().conditions()))
                .toList();
        NodeObject node = best.setting().node();
        NodeSpec posed = node.spec;
        for (NodeSetting setting : used) {
            posed = setting.atRest().orElseThrow().apply(posed);
            followed.add(Statement.of(setting));
            PathNames.noteIfGuessed(setting, best.path(), state.notes);
            if (claim == Claim.RUNS_NOTHING) {
                state.notes.add(setting.line(), "taken-as-rest", value.field().name());
            }
        }
        node.details.isPlaced |= value.field().equals(NodeFields.POSITION) && !hides(value.field(), posed);
        NodeSetting last = used.get(used.size() - 1);
        Map<FunctionAnimation, List<ActionSpec>> all = writers.getOrDefault(value, Map.of());
        if (isStart(best.path(), last) && all.containsKey(best.path())) {
            settle(value, node, posed, all.getOrDefault(best.path(), List.of()));
        } else if (hides(value.field(), posed)) {
            reveal(value, new Entry(best.path(), last), posed, all);
        } else {
            node.spec = posed;
        }
    }

    /** A new node that its maker animates rests where that leaves it, if it starts hidden or other animations follow. */
    private void settle(NodeValue value, NodeObject node, NodeSpec start, List<ActionSpec> actions) {
        Field<?> field = value.field();
        List<NodeSpec> choices = new ArrayList<>(posesAfter(start, actions));
        Collections.reverse(choices);
        choices.add(
                animationsOf(node.key).size() > 1 && !choices.isEmpty() && !hides(field, choices.get(0)) ? 1 : 0,
                start);
        choices.stream().filter(pose -> !hides(field, pose)).findFirst().ifPresent(pose -> node.spec = pose);
    }

    private void reveal(NodeValue value, Entry hiding, NodeSpec hidden, Map<FunctionAnimation, List<ActionSpec>> all) {
        NodeSetting setting = hiding.setting();
        NodeObject node = setting.node();
        boolean isPlace = value.field().equals(NodeFields.POSITION);
        boolean isRevealed = false;
        for (Map.Entry<FunctionAnimation, List<ActionSpec>> animation : all.entrySet()) {
            List<ActionSpec> actions = animation.getValue();
            List<NodeSpec> shown = posesAfter(hidden, isPlace ? actions : actions.subList(0, 1)).stream()
                    .filter(pose -> !hides(value.field(), pose))
                    .toList();
            if (shown.isEmpty()
                    && !actions.get(0).is(Catalog.TOGGLE_VISIBILITY)
                    && !actions.get(0).is(Catalog.BLINK)) {
                continue;
            }
            if (isPlace && !isRevealed) {
                node.spec = shown.get(shown.size() - 1);
            }
            isRevealed = true;
            List<NodeSetting> own = startsOf(animation.getKey());
            if (own.stream().noneMatch(start -> NodeValue.of(start).equals(value))) {
                own.add(0, NodeSetting.implied(node, plainInstant(setting, hidden), setting.line()));
            }
        }
        if (!isRevealed && isPlace && !all.isEmpty()) {
            // It is only ever off the stage, as the code has it.
            node.spec = hidden;
        } else if (!isRevealed && !isStart(hiding.path(), setting) && !started.contains(value)) {
            state.notes.add(setting.line(), "hides-node", value.field().name());
        }
    }

    /** A setter's instant with the value of a pose, since its parameters belong to another function. */
    private static ActionSpec plainInstant(NodeSetting setting, NodeSpec pose) {
        ActionSpec instant = setting.instant().orElseThrow();
        if (instant.values().derivations().values().stream()
                .anyMatch(derivation -> derivation.source().property().isPresent())) {
            // It sets x or y alone, and keeps the other wherever the node rests.
            return instant;
        }
        return instant.type()
                .endField()
                .map(goal -> withValue(instant.without(goal), goal, pose.get(setting.field())))
                .orElse(instant);
    }

    private static <T> ActionSpec withValue(ActionSpec action, Field<T> field, Object value) {
        return action.with(field, field.cast(value));
    }

    /** The poses that some actions lead through, as far as they tell. */
    private static List<NodeSpec> posesAfter(NodeSpec start, List<ActionSpec> actions) {
        List<NodeSpec> poses = new ArrayList<>();
        for (ActionSpec action : actions) {
            ActionGoals.after(action, poses.isEmpty() ? start : poses.get(poses.size() - 1))
                    .ifPresent(poses::add);
        }
        return poses;
    }

    private boolean hides(Field<?> field, NodeSpec pose) {
        Vec2 stage = state.stage.size();
        Vec2 at = pose.get(NodeFields.POSITION).plus(state.countsFromCentre() ? stage.times(0.5f) : Vec2.ZERO);
        Vec2 scale = pose.get(NodeFields.SCALE);
        Vec2 size = pose.get(NodeFields.SIZE);
        // The stage says nothing of a place in another node.
        return (field.equals(NodeFields.POSITION)
                        && !state.nodeObjects.get(pose.id()).isNested()
                        && (at.x() < 0 || at.y() < 0 || at.x() > stage.x() || at.y() > stage.y()))
                || (field.equals(NodeFields.SCALE)
                        && Math.min(Math.abs(scale.x()), Math.abs(scale.y())) <= SMALLEST_SCALE)
                || (field.equals(NodeFields.SIZE) && Math.min(size.x(), size.y()) <= 0)
                || (field.equals(NodeFields.OPACITY) && pose.get(NodeFields.OPACITY) <= 1)
                || (field.equals(NodeFields.VISIBLE) && !pose.get(NodeFields.VISIBLE));
    }

    private void reportIfLeftOut(Entry entry) {
        NodeSetting setting = entry.setting();
        // A text is no part of any motion, and games set theirs all the time.
        if (!followed.contains(Statement.of(setting)) && !setting.field().equals(NodeFields.TEXT)) {
            state.notes.add(
                    setting.line(),
                    setting.instant().isEmpty()
                            ? "rest-only"
                            : builds(entry.path(), setting)
                                            && setting.atRest().isEmpty()
                                            && !setting.field().equals(NodeFields.IMAGE)
                                    ? "unknown-rest"
                                    : "outside-animation",
                    setting.field().name());
        }
    }
}
