package dev.kinora.internal.document;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Extra;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.Spec;
import dev.kinora.internal.spec.Values;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns a document into the action JSON that a game loads: its animations and motions, with name paths and Rest values for its nodes. */
public final class ActionExport {
    private ActionExport() {}

    public static Document of(Document document) {
        Document bare = withoutNotes(document);
        if (document.targets() != null) {
            return bare.withStage(withoutNotes(document.stage())).withExtras(withoutNotes(document.extras()));
        }
        Set<String> used = new HashSet<>();
        document.playable().forEach(animation -> used.addAll(targetsOf(animation)));
        NodeTree nodes = document.nodes();
        Map<String, List<String>> targets = new LinkedHashMap<>();
        for (int index = 0; index < nodes.size(); index++) {
            if (used.contains(nodes.get(index).id())) {
                targets.putIfAbsent(nodes.get(index).id(), nodes.namePath(index));
            }
        }
        StageSpec stage = StageSpec.DEFAULT
                .with(StageSpec.WIDTH, document.stage().get(StageSpec.WIDTH))
                .with(StageSpec.HEIGHT, document.stage().get(StageSpec.HEIGHT));
        Map<String, NodeSpec> rests = new LinkedHashMap<>();
        RestValues.of(document).forEach((id, rest) -> rests.put(id, rest.trimmed()));
        return Document.EMPTY
                .withEngine(document.engine())
                .withStage(stage)
                .withTargets(targets, rests)
                .withMotions(bare.motions())
                .withAnimations(bare.animations());
    }

    private static Document withoutNotes(Document document) {
        return document.withMotions(document.motions().map(ActionExport::withoutNotes))
                .mapAnimations(animation -> withoutNotes(animation).mapTracks(ActionExport::withoutNotes))
                .mapActions(action -> withoutNotes(withoutFrameNotes(action)));
    }

    private static ActionSpec withoutFrameNotes(ActionSpec action) {
        return action.has(Fields.FRAMES)
                ? action.with(
                        Fields.FRAMES,
                        action.get(Fields.FRAMES).stream()
                                .map(frame -> new FrameSpec(frame.image(), frame.units(), withoutNotes(frame.extras())))
                                .toList())
                : action;
    }

    private static <S extends Spec<S>> S withoutNotes(S spec) {
        Values values = spec.values();
        return Collections.disjoint(values.extras().keySet(), Extra.FREE)
                ? spec
                : spec.withValues(new Values(values.byField(), values.derivations(), withoutNotes(values.extras())));
    }

    /** What authors and their tools keep in a document is not for the players of a game to read. */
    private static Map<String, Extra> withoutNotes(Map<String, Extra> extras) {
        Map<String, Extra> kept = new LinkedHashMap<>(extras);
        kept.keySet().removeAll(Extra.FREE);
        return Collections.unmodifiableMap(kept);
    }

    /** The ids that an animation's tracks and actions name, in the order of their first use. */
    public static Set<String> targetsOf(AnimationSpec animation) {
        Set<String> ids = new LinkedHashSet<>();
        for (Track track : animation.tracks()) {
            ids.add(track.target());
            track.action().played().forEach(action -> {
                if (action.has(Fields.TARGET)) {
                    ids.add(action.get(Fields.TARGET));
                }
            });
        }
        return ids;
    }
}
