package dev.kinora.internal;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.BlendSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.RgbDelta;
import dev.kinora.internal.spec.Spec;
import java.util.List;
import java.util.stream.Stream;

/** Actions made from the catalog alone, so that a new type, curve or field joins every law unasked. */
public final class Examples {
    private Examples() {}

    /** One action of each type and one ease of each curve, with no field at its default. */
    public static List<ActionSpec> all() {
        Stream<ActionSpec> types = Catalog.ALL.stream().map(Examples::of);
        Stream<ActionSpec> eases = CurveType.ALL.stream()
                .map(curve -> filled(ActionSpec.of(Catalog.EASE).withCurve(curve.name())));
        return Stream.concat(types, eases).toList();
    }

    public static ActionSpec of(ActionType type) {
        return filled(ActionSpec.of(type));
    }

    public static ActionSpec holding(ActionType type, ActionSpec... children) {
        ActionSpec parent = of(type);
        return parent.has(Fields.ACTION)
                ? parent.with(Fields.ACTION, children[0])
                : parent.with(Fields.ACTIONS, List.of(children));
    }

    /** The same object with a value in each field that had none. No two fields get the same. */
    public static <S extends Spec<S>> S filled(S spec) {
        S filled = spec;
        for (int i = 0; i < spec.fields().size(); i++) {
            Field<?> field = spec.fields().get(i);
            filled = spec.has(field) ? filled : with(filled, field, i);
        }
        return filled;
    }

    private static <S extends Spec<S>, T> S with(S spec, Field<T> field, int place) {
        return spec.with(field, field.cast(value(field, place)));
    }

    private static Object value(Field<?> field, int place) {
        return switch (field.kind()) {
            case SECONDS -> 0.1f + 0.03f * place;
            case NUMBER -> field.equals(Fields.VOLUME) ? 0.5f : 1.5f + place;
            case INTEGER -> (int) Math.min(field.max(), 2 + place);
            case BOOLEAN -> !field.fallback().equals(true);
            case TEXT -> "say \"h\u00e9\"\\\n" + place;
            case CHOICE -> field.choices().get(1);
            case PAIR -> new Vec2(30.5f + 20 * place, -20 - place);
            case NUMBER_OR_PAIR -> new Vec2(1.5f, -0.3f);
            case POINTS -> List.of(new Vec2(5, 1), new Vec2(40, 90.5f), new Vec2(-10, 30));
            case BLEND -> BlendSpec.MULTIPLY;
            case QUAD -> new Quad(0.2f, 0.1f, 0.7f, 0.9f);
            case COLOR -> new Rgb(10, 200, 3 + place);
            case COLOR_DELTA -> new RgbDelta(-50, 7, 100);
            case NODE -> TestPlayer.OTHER;
            case IMAGE -> "art/a.png";
            case SOUND -> "sounds/a.wav";
            case FRAMES -> List.of(new FrameSpec("a.png", 1), new FrameSpec("b.plist#wide.png", 2.5f));
            case CURVE -> "SineIn";
            case ACTION -> of(Catalog.MOVE_BY);
            case ACTIONS -> List.of(of(Catalog.JUMP_BY), of(Catalog.CALL_FUNC), of(Catalog.ANIMATE));
        };
    }
}
