package dev.kinora.editor.formats.code.reading.assembly;

import dev.kinora.editor.edit.document.UnusedNames;
import dev.kinora.editor.formats.code.reading.actions.ActionObjects;
import dev.kinora.editor.formats.code.reading.state.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.state.FunctionMotion;
import dev.kinora.editor.formats.code.reading.state.InferredParameters;
import dev.kinora.editor.formats.code.reading.state.NodeSetting;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.json.Numbers;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Workload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes a document from what the reader has found. */
public final class DocumentAssembler {
    private final ReaderState state;
    private final Map<FunctionAnimation, List<ReadTrack>> readTracks = new LinkedHashMap<>();
    private final Map<NodeObject, ActionType.Needs> targets = new LinkedHashMap<>();
    private final Map<NodeObject, Map<Property, ParameterValue>> restsAtInstances = new LinkedHashMap<>();
    private long blocks;

    public DocumentAssembler(ReaderState state) {
        this.state = state;
        List<FunctionAnimation> read = state.animations.stream()
                .sorted(Comparator.comparingInt(animation -> animation.place))
                .toList();
        Stream.concat(
                        read.stream().filter(animation -> animation.exported || !animation.runs.isEmpty()),
                        read.stream().flatMap(animation -> UnrunActions.of(animation, state).stream()))
                .forEach(animation -> {
                    animation.runs.forEach(run -> {
                        noteAll(run.action().spec(), run.nodeObject().key, 0, run.action().line);
                        PathNames.noteIfGuessed(run.conditions(), animation, state.notes);
                    });
                    readTracks.put(animation, ReadTrack.allOf(animation, state.notes));
                });
        addStartValues();
        state.motions
                .values()
                .forEach(motion -> noteAll(motion.action().spec(), MotionSpec.OWN_NODE, 0, motion.action().line));
    }

    /** Notes what an action asks of the node with that key and of others, also through the motions that it plays. */
    private void noteAll(ActionSpec action, String node, int depth, int line) {
        blocks += 1L
                + action.get(Fields.POINTS).size()
                + action.get(Fields.FRAMES).size();
        state.limits.checkAction(blocks, depth, line);
        if (!node.equals(MotionSpec.OWN_NODE)) {
            noteTarget(action, state.nodeObjects.get(node));
        }
        if (action.has(Fields.TARGET)) {
            targets.putIfAbsent(state.nodeObjects.get(action.get(Fields.TARGET)), ActionType.Needs.ANY_NODE);
        }
        FunctionMotion motion = action.is(Catalog.MOTION) ? state.motions.get(action.get(Fields.NAME)) : null;
        (motion == null ? action.children() : List.of(motion.action().spec()))
                .forEach(inner -> noteAll(inner, action.nodeWithin(node), depth + 1, line));
    }

    private void addStartValues() {
        AddedChildren.nest(targets.keySet(), state)
                .forEach(parent -> targets.putIfAbsent(parent, ActionType.Needs.ANY_NODE));
        RestPoses poses = new RestPoses(state, readTracks, targets.keySet());
        boolean hasOldFades = Version2Fades.areIn(state.source);
        readTracks.replaceAll((animation, runs) -> {
            List<NodeSetting> starts = poses.startsOf(animation);
            List<ReadTrack> whole = OneAxisBlocks.of(runs, starts, state);
            List<ReadTrack> faded = hasOldFades ? Version2Fades.of(whole, starts, state) : whole;
            starts.forEach(start -> noteAll(start.instant().orElseThrow(), start.node().key, 0, start.line()));
            return StartTracks.of(animation, faded, starts, state.notes);
        });
    }

    /** The animations in their order, of which those of one function that play alike are one. */
    private List<AnimationSpec> animations(NodeTreeAssembler nodeTree) {
        // Callbacks that do the same have one event, and so one animation.
        record Distinct(Optional<FunctionAnimation> function, AnimationSpec animation) {}
        Map<Distinct, List<FunctionAnimation>> paths = new LinkedHashMap<>();
        readTracks.forEach((path, own) -> paths.computeIfAbsent(
                        new Distinct(
                                Optional.of(path.paths.get(0))
                                        .filter(first -> first.role != FunctionAnimation.Role.CALLBACK),
                                new AnimationWriter(path, nodeTree).animation(own)),
                        unused -> new ArrayList<>())
                .add(path));
        UnusedNames names = new UnusedNames();
        List<AnimationSpec> animations = new ArrayList<>();
        paths.forEach((distinct, alike) ->
                animations.add(distinct.animation().with(Fields.NAME, names.claim(PathNames.of(alike)))));
        return animations;
    }

    private void noteTarget(ActionSpec action, NodeObject node) {
        if (action.type().writes().isPresent()) {
            node.details.writers.add(action.type());
        }
        targets.merge(node, action.type().needs(), (old, other) -> old == ActionType.Needs.ANY_NODE ? other : old);
    }

    /** An export that derives a value from a node's Rest states that Rest, even where it does not make the node. */
    private NodeTree withRests(NodeTreeAssembler nodeTree, List<AnimationSpec> animations) {
        NodeTree stated = nodeTree.tree(animations);
        boolean statesRests =
                state.animations.stream().anyMatch(animation -> animation.exported) || !state.motions.isEmpty();
        for (Map.Entry<NodeObject, Map<Property, ParameterValue>> rests : restsAtInstances.entrySet()) {
            for (Map.Entry<Property, ParameterValue> rest : rests.getValue().entrySet()) {
                stated = stated.update(
                        nodeTree.idOf(rests.getKey().key),
                        node -> withRest(node, rest.getKey().field(), rest.getValue()));
            }
        }
        for (AnimationSpec animation : animations) {
            for (ResolvedAction action : ResolvedAction.allOf(animation)) {
                for (Derivation derivation : action.spec.values().derivations().values()) {
                    Optional<Property> read = derivation.source().property();
                    if (read.isPresent() && derivation.input() != null && statesRests && stated.contains(action.node)) {
                        stated = stated.update(
                                action.node,
                                node -> withRest(node, read.get().field(), Objects.requireNonNull(derivation.input())));
                    }
                }
            }
        }
        return stated;
    }

    private static <T> NodeSpec withRest(NodeSpec node, Field<T> field, ParameterValue stated) {
        return field.fromParameter(stated).map(value -> node.with(field, value)).orElse(node);
    }

    public Document document() {
        NodeTreeAssembler nodeTree = new NodeTreeAssembler(state, targets);
        List<AnimationSpec> written = animations(nodeTree);
        Map<NodeObject, String> ids = new HashMap<>();
        targets.keySet().forEach(node -> ids.put(node, nodeTree.idOf(node.key)));
        state.animations.forEach(new LeftOutNotes(state, ids)::report);
        List<MotionSpec> motions = state.motions.values().stream()
                .map(motion -> new AnimationWriter(motion.function(), nodeTree).motion(motion.action()))
                .toList();
        List<AnimationSpec> all = Stream.concat(
                        written.stream(), motions.stream().map(motion -> motion.asAnimationOn(MotionSpec.OWN_NODE)))
                .toList();
        return Document.EMPTY
                .withStage(state.stage)
                .withSettings(state.comments.settings())
                .withNodes(withRests(nodeTree, all))
                .withMotions(motions)
                .withAnimations(written);
    }

    /** Writes one animation or motion, with ids and names in the place of keys. */
    private final class AnimationWriter {
        private final FunctionAnimation animation;
        private final NodeTreeAssembler nodeTree;
        private final UnusedNames parameterNames = new UnusedNames();
        private final Map<String, String> names = new HashMap<>();
        private final Map<String, ParameterValue> declared = new LinkedHashMap<>();

        AnimationWriter(FunctionAnimation animation, NodeTreeAssembler nodeTree) {
            this.animation = animation;
            this.nodeTree = nodeTree;
            animation.declared.forEach((name, value) -> declared.put(parameterNames.claim(name), value));
        }

        AnimationSpec animation(List<ReadTrack> own) {
            List<Track> tracks = new ArrayList<>();
            Workload load = Workload.NONE;
            for (ReadTrack read : own) {
                ActionSpec spec = finished(read.action(), read.node().key, read.line());
                load = load.plus(Workload.of(spec));
                if (load.excess().isPresent()) {
                    throw CodeNotes.refusal(read.line(), "runaway");
                }
                Track track = Track.of(nodeTree.idOf(read.node().key), spec);
                tracks.add(
                        read.tag().isPresent()
                                ? track.with(Fields.TAG, read.tag().getAsInt())
                                : track);
            }
            return AnimationSpec.of(animation.name, tracks).withParameters(declared);
        }

        MotionSpec motion(ActionObject action) {
            ActionSpec spec = finished(action.spec(), MotionSpec.OWN_NODE, action.line);
            return MotionSpec.of(animation.name, declared, spec);
        }

        private ActionSpec finished(ActionSpec read, String node, int line) {
            ActionSpec action = state.parameters.settled(state.implied.settled(read, node), node, state.notes);
            boolean isNamed = !node.equals(MotionSpec.OWN_NODE);
            if (isNamed && action.is(Catalog.MOTION)) {
                restsAtInstances
                        .computeIfAbsent(state.nodeObjects.get(node), unused -> new EnumMap<>(Property.class))
                        .putAll(state.restsOfInstances.getOrDefault(action.id(), Map.of()));
            }
            if (!Float.isFinite(action.duration())) {
                throw CodeNotes.refusal(line, "endless");
            }
            if (isNamed
                    && action.type().needs() != ActionType.Needs.ANY_NODE
                    && action.type().needs() != targets.get(state.nodeObjects.get(node))) {
                state.notes.add(line, "wrong-kind", action.type().name(), nodeTree.idOf(node));
                return ActionObjects.pause(action.duration(), action.type().name());
            }
            ActionSpec spec = ActionSpec.of(action.type(), action.values())
                    .mapChildren(child -> finished(child, action.nodeWithin(node), line));
            if (spec.has(Fields.TARGET)) {
                spec = spec.with(Fields.TARGET, nodeTree.idOf(spec.get(Fields.TARGET)));
            }
            for (Field<?> field : action.fields()) {
                Optional<String> key = action.parameter(field);
                if (key.isPresent()) {
                    spec = spec.withDerivation(
                            field,
                            action.derivation(field)
                                    .orElseThrow()
                                    .withName(names.computeIfAbsent(key.get(), this::declare)));
                }
            }
            return spec;
        }

        private String declare(String key) {
            InferredParameters.Entry entry = state.parameters.get(key);
            String exported = animation.parameterNames.get(entry.name());
            if (exported != null && entry.value().equals(declared.get(exported))) {
                return exported;
            }
            String name = parameterNames.claim(entry.name());
            ParameterValue value = entry.value();
            declared.put(name, value);
            String x = Numbers.shortest(value.x());
            state.notes.add(
                    entry.line(),
                    entry.note(),
                    entry.source(),
                    name,
                    value.pair() ? "(" + x + ", " + Numbers.shortest(value.y()) + ")" : x);
            return name;
        }
    }
}
