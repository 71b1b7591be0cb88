package dev.kinora.editor.formats.code.reading.assembly;

import dev.kinora.editor.formats.code.reading.state.NodeSetting;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SourceTokens;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * In cocos2d-x 2.x a {@code FadeIn} starts from 0 and a {@code FadeOut} from 255, whatever the node's opacity. This adds
 * that jump wherever the opacity may be another: as a start value if the fade opens its track, and else just before it.
 */
public final class Version2Fades {
    private static final int UNKNOWN = -1;

    /** Version 3 still takes the old names, so they mean version 2 only in code that has none of these. */
    private static final Set<String> LATER_WORDS = Set.of(
            "Vec2",
            "Color3B",
            "Sequence",
            "Spawn",
            "CallFunc",
            "DelayTime",
            "FadeIn",
            "FadeOut",
            "MoveTo",
            "MoveBy",
            "ScaleTo",
            "Director",
            "CC_CALLBACK_0",
            "CC_CALLBACK_1");

    private final ReaderState state;

    /** The opacities that the animation starts with and that no other track changes, by the keys of the nodes. */
    private final Map<String, Integer> atFirst = new HashMap<>();

    /** The jumps that are start values. */
    private final Map<NodeValue, NodeSetting> openings = new LinkedHashMap<>();

    /** The opacities that the track has set up to the place that is being looked at. */
    private final Map<String, Integer> opacities = new HashMap<>();

    private final Set<String> changed = new HashSet<>();
    private boolean atStart;

    private Version2Fades(ReaderState state) {
        this.state = state;
    }

    public static boolean areIn(SourceTokens source) {
        return source.tokens.stream().anyMatch(token -> token.is("CCFadeIn") || token.is("CCFadeOut"))
                && source.tokens.stream().noneMatch(token -> token.isIn(LATER_WORDS));
    }

    /** The tracks with their jumps. Those that are start values are added to {@code starts}. */
    public static List<ReadTrack> of(List<ReadTrack> tracks, List<NodeSetting> starts, ReaderState state) {
        Map<String, Long> fadingTracks = tracks.stream()
                .flatMap(track -> fadedBy(track).distinct())
                .collect(Collectors.groupingBy(node -> node, Collectors.counting()));
        Version2Fades fades = new Version2Fades(state);
        starts.stream()
                .filter(start -> start.field().equals(NodeFields.OPACITY))
                .filter(start -> fadingTracks.getOrDefault(start.node().key, 0L) == 1)
                .forEach(start -> fades.atFirst.put(
                        start.node().key, opacityAfter(start.instant().orElseThrow())));
        List<ReadTrack> faded = tracks.stream().map(fades::withJumps).toList();
        for (NodeSetting start : starts) {
            NodeSetting opening = fades.openings.getOrDefault(NodeValue.of(start), start);
            if (!opening.instant().equals(start.instant())) {
                state.notes.add(start.line(), "overwritten");
            }
        }
        starts.removeIf(start -> fades.openings.containsKey(NodeValue.of(start)));
        starts.addAll(fades.openings.values());
        return faded;
    }

    private ReadTrack withJumps(ReadTrack track) {
        opacities.clear();
        changed.clear();
        atStart = true;
        return track.playing(withJumps(track.action(), track.node().key, track));
    }

    private static Stream<String> fadedBy(ReadTrack track) {
        return track.writers().stream()
                .filter(writer -> writer.action().writes(Property.OPACITY))
                .map(ReadTrack.Leaf::node);
    }

    private static int opacityAfter(ActionSpec fade) {
        return fade.type()
                .fixedGoal()
                .orElseGet(() -> fade.derivation(Fields.OPACITY).isPresent() ? UNKNOWN : fade.get(Fields.OPACITY));
    }

    private ActionSpec withJumps(ActionSpec action, String node, ReadTrack track) {
        ActionSpec eased = action;
        while (eased.is(Catalog.EASE)) {
            eased = eased.get(Fields.ACTION);
        }
        if (eased.writes(Property.OPACITY)) {
            return withJump(action, eased, node, track);
        }
        if (action.is(Catalog.REPEAT_FOREVER) || action.rounds() > 1) {
            enterLoop(new ReadTrack(state.nodeObjects.get(node), action, track.tag(), track.line(), track.number()));
        }
        boolean startedAtOnce = atStart;
        ActionSpec result = action.mapChildren(child -> {
            atStart |= startedAtOnce && action.is(Catalog.SPAWN);
            return withJumps(child, action.nodeWithin(node), track);
        });
        atStart = startedAtOnce && action.duration() == 0;
        return result;
    }

    /** A later round starts as the last one ended, which must be what the first round finds or is given. */
    private void enterLoop(ReadTrack loop) {
        Map<String, ActionSpec> first = new HashMap<>();
        Map<String, Integer> last = new HashMap<>();
        for (ReadTrack.Leaf writer : loop.writers()) {
            if (writer.action().writes(Property.OPACITY)) {
                first.putIfAbsent(writer.node(), writer.action());
                last.put(writer.node(), opacityAfter(writer.action()));
            }
        }
        first.forEach((node, fade) -> {
            if (!fade.type().fixedGoal().map(goal -> 255 - goal).equals(Optional.ofNullable(last.get(node)))) {
                opacities.put(node, UNKNOWN);
                changed.add(node);
            }
        });
    }

    private ActionSpec withJump(ActionSpec action, ActionSpec fade, String node, ReadTrack track) {
        Optional<ActionSpec> jump = fade.type()
                .fixedGoal()
                .map(goal -> 255 - goal)
                .filter(from -> !from.equals(opacities.getOrDefault(node, atFirst.get(node))))
                .map(from ->
                        ActionSpec.of(Catalog.FADE_TO).with(Fields.DURATION, 0f).with(Fields.OPACITY, from));
        boolean opens = changed.add(node) && atStart;
        opacities.put(node, opacityAfter(fade));
        atStart &= action.duration() == 0;
        if (jump.isEmpty() || !opens) {
            return jump.map(first -> ActionSpec.sequence(List.of(first, action)))
                    .orElse(action);
        }
        NodeSetting opening = NodeSetting.implied(state.nodeObjects.get(node), jump.get(), track.line());
        openings.put(NodeValue.of(opening), opening);
        return action;
    }
}
