package dev.kinora.editor.formats.conversion;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeKind;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded legal trees, dense with what the engines disagree on: instants, lengths of 0, loops and ends on a frame's edge. */
final class InstantTrees {
    private static final List<Float> LENGTHS = List.of(0f, 0f, 0.05f, 0.1f, 0.13f, 0.25f);
    private static final List<String> CURVES =
            List.of("BackIn", "BackOut", "ElasticIn", "ElasticOut", "BounceOut", "ExponentialIn", "SineInOut");

    private final Random random;
    private int events;

    InstantTrees(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    Document document() {
        ActionSpec top = switch (random.nextInt(8)) {
            case 0 -> around(Catalog.REPEAT_FOREVER, interval(2));
            case 1 -> around(Catalog.SPEED, interval(3)).with(Fields.SPEED, pick(List.of(0.5f, 2f)));
            default -> interval(3);
        };
        return Document.EMPTY
                .withNodes(new NodeTree(List.of(NodeSpec.of("a", NodeKind.NODE), NodeSpec.of("b", NodeKind.NODE))))
                .withAnimations(List.of(AnimationSpec.of("main", List.of(Track.of("a", top)))));
    }

    private ActionSpec any(int depth) {
        return switch (random.nextInt(depth > 0 ? 14 : 8)) {
            case 0, 1, 2 -> ActionSpec.of(Catalog.CALL_FUNC).with(Fields.NAME, "e" + events++);
            case 3 -> ActionSpec.of(Catalog.TOGGLE_VISIBILITY);
            case 8 -> around(Catalog.RUN_ACTION, any(depth - 1));
            default -> interval(depth);
        };
    }

    private ActionSpec interval(int depth) {
        return switch (depth <= 0 ? random.nextInt(2) : random.nextInt(1, 11)) {
            case 0 -> ActionSpec.delay(pick(LENGTHS));
            case 1 ->
                ActionSpec.of(Catalog.MOVE_BY)
                        .with(Fields.DURATION, pick(LENGTHS))
                        .with(Fields.DELTA, new Vec2(30, 0));
            case 2, 3 -> around(Catalog.REPEAT, any(depth - 1)).with(Fields.TIMES, pick(List.of(0, 1, 2, 3, 3, 4)));
            case 4 -> ActionSpec.spawn(some(depth - 1));
            case 5 -> ActionSpec.targeted("b", any(depth - 1));
            case 6 -> around(Catalog.EASE, interval(depth - 1)).withCurve(pick(CURVES));
            case 7 -> around(Catalog.REVERSE_TIME, any(depth - 1));
            default -> ActionSpec.sequence(some(depth - 1));
        };
    }

    private List<ActionSpec> some(int depth) {
        return Stream.generate(() -> any(depth)).limit(random.nextInt(1, 4)).toList();
    }

    private static ActionSpec around(ActionType type, ActionSpec inner) {
        return ActionSpec.of(type).with(Fields.ACTION, inner);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
