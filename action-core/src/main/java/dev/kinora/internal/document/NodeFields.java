package dev.kinora.internal.document;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Field;
import java.util.List;

/** The fields of nodes. */
public final class NodeFields {
    public static final Field<String> ID = Field.text("id");
    /** Absent, it reads as the id. */
    public static final Field<String> NAME = Field.text("name").optional();

    public static final Field<String> KIND = Field.choice("kind", NodeKind.fileNames());

    public static final Field<String> IMAGE = Field.image("image").byDefault("");
    public static final Field<String> TEXT = Field.text("text").byDefault("");
    public static final Field<String> FONT = Field.text("font").byDefault("");
    public static final Field<Float> FONT_SIZE =
            Field.number("fontSize").between(1, 1000).byDefault(24f);
    public static final Field<Float> PERCENT = Field.number("percent").byDefault(0f);

    public static final Field<Vec2> POSITION = Field.pair("position").byDefault(Vec2.ZERO);
    /** Absent, a sprite or label takes its own size. */
    public static final Field<Vec2> SIZE = Field.pair("size").optional();
    /** Absent, it reads as the corner of a plain node and the middle of any other. */
    public static final Field<Vec2> ANCHOR = Field.pair("anchor").optional();

    public static final Field<Vec2> ROTATION = Field.numberOrPair("rotation").byDefault(Vec2.ZERO);
    public static final Field<Vec2> SCALE = Field.numberOrPair("scale").byDefault(new Vec2(1, 1));
    public static final Field<Vec2> SKEW = Field.pair("skew").byDefault(Vec2.ZERO);
    public static final Field<Integer> Z = Field.integer("z").byDefault(0);

    public static final Field<Rgb> COLOR = Field.color("color").byDefault(Rgb.WHITE);
    public static final Field<Integer> OPACITY =
            Field.integer("opacity").between(0, 255).byDefault(255);
    public static final Field<String> BLEND = Field.choice("blend", List.of("normal", "add"));
    public static final Field<Boolean> VISIBLE = Field.flag("visible").byDefault(true);
    public static final Field<Boolean> FLIP_X = Field.flag("flipX").byDefault(false);
    public static final Field<Boolean> FLIP_Y = Field.flag("flipY").byDefault(false);
    public static final Field<Boolean> CASCADE_OPACITY =
            Field.flag("cascadeOpacity").byDefault(false);
    public static final Field<Boolean> CASCADE_COLOR =
            Field.flag("cascadeColor").byDefault(false);

    /** Every field, in the order of files. */
    public static final List<Field<?>> ALL = List.of(
            ID,
            NAME,
            KIND,
            IMAGE,
            TEXT,
            FONT,
            FONT_SIZE,
            PERCENT,
            POSITION,
            SIZE,
            ANCHOR,
            ROTATION,
            SCALE,
            SKEW,
            Z,
            COLOR,
            OPACITY,
            BLEND,
            VISIBLE,
            FLIP_X,
            FLIP_Y,
            CASCADE_OPACITY,
            CASCADE_COLOR);

    private NodeFields() {}
}
