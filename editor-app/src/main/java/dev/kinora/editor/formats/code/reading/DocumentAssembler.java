package dev.kinora.editor.formats.code.reading;

import dev.kinora.editor.formats.code.reading.evaluation.ActionObjects;
import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.values.InferredParameters;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.json.Numbers;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Workload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes the document of what a reading has found. */
final class DocumentAssembler {
    private final ReaderState reading;
    private final List<FunctionAnimation> plays = new ArrayList<>();
    private final Map<NodeObject, ActionType.Needs> targets = new LinkedHashMap<>();
    private final UniqueNames animationNames = new UniqueNames();
    private long blocks;

    DocumentAssembler(ReaderState reading) {
        this.reading = reading;
        List<FunctionAnimation> unrun = new ArrayList<>();
        reading.plays.stream()
                .sorted(Comparator.comparingInt(play -> play.place))
                .forEach(play -> {
                    if (play.exported || !play.runs.isEmpty()) {
                        plays.add(play);
                    }
                    unrun.addAll(unrunActions(play));
                });
        plays.addAll(unrun);
        for (FunctionAnimation play : plays) {
            play.runs.forEach(run -> survey(run.action().spec(), run.receiver(), run.action().line));
        }
    }

    /** An action that the code makes but does not run here is an animation of its own, on a node that stands for any. */
    private List<FunctionAnimation> unrunActions(FunctionAnimation play) {
        List<FunctionAnimation> unrun = new ArrayList<>();
        for (ActionObject action : play.made) {
            if (!action.used) {
                // A few lines with no function round them are one piece of work.
                if (unrun.isEmpty() || !play.equals(reading.plays.get(0))) {
                    unrun.add(new FunctionAnimation(action.name.isEmpty() ? play.name : action.name, play.place));
                }
                unrun.get(unrun.size() - 1)
                        .runs
                        .add(new FunctionAnimation.Run(
                                reading.cast.of(UnknownValue.named("node"), action.line), action));
            }
        }
        return unrun;
    }

    private void survey(ActionSpec action, NodeObject node, int line) {
        blocks += 1L
                + action.get(Fields.POINTS).size()
                + action.get(Fields.FRAMES).size();
        reading.limits.checkAction(blocks, 0, line);
        targets.merge(node, action.type().needs(), (old, other) -> old == ActionType.Needs.ANY_NODE ? other : old);
        action.type().writes().ifPresent(node.animated::add);
        if (action.has(Fields.TARGET)) {
            targets.putIfAbsent(reading.cast.get(action.get(Fields.TARGET)), ActionType.Needs.ANY_NODE);
        }
        action.children().forEach(child -> survey(child, nodeOfChildren(action, node), line));
    }

    private NodeObject nodeOfChildren(ActionSpec action, NodeObject node) {
        return reading.cast.get(action.nodeWithin(node.key));
    }

    Document document() {
        NodeTreeAssembler scenery = new NodeTreeAssembler(reading, targets);
        return Document.EMPTY
                .withStage(reading.remarks.stage())
                .withNodes(scenery.tree())
                .withAnimations(plays.stream()
                        .map(play -> new Writer(play, scenery).animation())
                        .toList());
    }

    /** Writes one animation, with ids and names in the place of keys. */
    private final class Writer {
        private final FunctionAnimation play;
        private final NodeTreeAssembler scenery;
        private final UniqueNames parameterNames = new UniqueNames();
        private final Map<String, String> names = new HashMap<>();
        private final Map<String, ParameterValue> declared = new LinkedHashMap<>();

        Writer(FunctionAnimation play, NodeTreeAssembler scenery) {
            this.play = play;
            this.scenery = scenery;
            play.declared.forEach((name, value) -> declared.put(parameterNames.claim(name), value));
        }

        AnimationSpec animation() {
            List<Track> tracks = new ArrayList<>();
            Workload load = Workload.NONE;
            for (FunctionAnimation.Run run : play.runs) {
                ActionObject action = run.action();
                ActionSpec spec = finished(action.spec(), run.receiver(), action.line);
                load = load.plus(Workload.of(spec));
                if (load.excess().isPresent()) {
                    throw CodeNotes.refusal(action.line, "runaway");
                }
                if (!action.used && !reading.runsSeen.isEmpty()) {
                    reading.notes.add(action.line, "not-run");
                }
                Track track = Track.of(scenery.idOf(run.receiver().key), spec);
                tracks.add(action.tag.isPresent() ? track.with(Fields.TAG, action.tag.getAsInt()) : track);
            }
            return AnimationSpec.of(animationNames.claim(play.name), tracks).withParameters(declared);
        }

        private ActionSpec finished(ActionSpec action, NodeObject node, int line) {
            if (!Float.isFinite(action.duration())) {
                throw CodeNotes.refusal(line, "endless");
            }
            if (action.type().needs() != ActionType.Needs.ANY_NODE
                    && action.type().needs() != targets.get(node)) {
                reading.notes.add(line, "wrong-kind", action.type().name(), scenery.idOf(node.key));
                return ActionObjects.pause(action.duration(), action.type().name());
            }
            ActionSpec spec = ActionSpec.of(action.type(), action.values())
                    .mapChildren(child -> finished(child, nodeOfChildren(action, node), line));
            if (spec.has(Fields.TARGET)) {
                spec = spec.with(Fields.TARGET, scenery.idOf(spec.get(Fields.TARGET)));
            }
            for (Field<?> field : action.fields()) {
                Optional<String> key = action.parameter(field);
                if (key.isPresent()) {
                    spec = spec.withParameter(field, names.computeIfAbsent(key.get(), this::declare));
                }
            }
            return spec;
        }

        private String declare(String key) {
            InferredParameters.Entry entry = reading.parameters.get(key);
            String exported = play.parameterNames.get(entry.name());
            if (exported != null && entry.value().equals(declared.get(exported))) {
                return exported;
            }
            String name = parameterNames.claim(entry.name());
            ParameterValue value = entry.value();
            declared.put(name, value);
            String x = Numbers.shortest(value.x());
            reading.notes.add(
                    entry.line(),
                    entry.note(),
                    entry.source(),
                    name,
                    value.pair() ? "(" + x + ", " + Numbers.shortest(value.y()) + ")" : x);
            return name;
        }
    }
}
