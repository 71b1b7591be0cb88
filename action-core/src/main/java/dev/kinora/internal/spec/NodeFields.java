package dev.kinora.internal.spec;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.particles.PositionType;
import java.util.List;
import java.util.Locale;

/** The fields of nodes. */
public final class NodeFields {
    /** The most characters of a label. Each becomes an outline when it is drawn. */
    public static final int MAX_TEXT = 20_000;

    public static final Field<String> ID = Field.text("id");
    /** Absent, it reads as the id. */
    public static final Field<String> NAME = Field.text("name").optional();

    /** Whether this, the only top-level node, is the one that the game passes as root. Paths start below it. */
    public static final Field<Boolean> ROOT = Field.flag("root").byDefault(false);

    public static final Field<String> KIND = Field.choice("kind", NodeKind.fileNames());

    public static final Field<String> IMAGE = Field.image("image").byDefault("");
    /**
     * Makes a sprite nine-slice: the part of its picture that stretches, as x, y, width and height from the top left of
     * the untrimmed picture. As in the engine, four zeros mean the middle third.
     */
    public static final Field<Quad> SLICE = Field.quad("slice").optional();

    public static final Field<String> TEXT = Field.text("text").byDefault("");
    /** A system font's name, or the path of a TrueType, OpenType or BMFont file. A BMFont has one size: its own. */
    public static final Field<String> FONT = Field.text("font").byDefault("");

    public static final Field<Float> FONT_SIZE =
            Field.number("fontSize").between(1, 1000).byDefault(24f);
    /** Colours the glyphs alone, where {@link #COLOR} also tints the outline and, by cascade, the children. */
    public static final Field<Rgb> TEXT_COLOR = Field.color("textColor").byDefault(Rgb.WHITE);
    /** The width of a line round the glyphs. A BMFont has none. */
    public static final Field<Float> OUTLINE =
            Field.number("outline").between(0, 100).byDefault(0f);

    public static final Field<Rgb> OUTLINE_COLOR = Field.color("outlineColor").byDefault(Rgb.of(0));
    public static final Field<String> ALIGN = Field.choice("align", List.of("left", "center", "right"));
    /** Whether a label's {@link #SIZE} is a box in which its text wraps and is aligned, rather than the text's size. */
    public static final Field<Boolean> WRAP = Field.flag("wrap").byDefault(false);
    /** Where the text lies in its box, with {@link #WRAP}. */
    public static final Field<String> VERTICAL_ALIGN =
            Field.choice("verticalAlign", List.of("top", "center", "bottom"));

    public static final Field<Float> PERCENT = Field.number("percent").byDefault(0f);
    public static final Field<String> FILL = Field.choice("fill", List.of("radial", "bar"));
    /** The point that a radial fill turns about or a bar grows from, in shares of the box: [0, 0.5] is the left end. */
    public static final Field<Vec2> MIDPOINT = Field.pair("midpoint").byDefault(new Vec2(0.5f, 0.5f));
    /** How much of a bar's width and height follows the percent: [1, 0] grows sideways, [0, 1] upright. */
    public static final Field<Vec2> BAR_RATE = Field.pair("barRate").byDefault(new Vec2(1, 0));
    /** Whether a radial fill runs anticlockwise. */
    public static final Field<Boolean> REVERSE = Field.flag("reverse").byDefault(false);

    /** The path of an emitter's particle {@code .plist}. */
    public static final Field<String> EFFECT = Field.text("effect").byDefault("");
    /** Picks an emitter's random numbers. */
    public static final Field<Integer> SEED = Field.integer("seed").byDefault(1);
    /** Whether particles stay where they were born, follow the emitter's parent, or follow the emitter. */
    public static final Field<String> POSITION_TYPE =
            Field.choice("positionType", List.of("free", "relative", "grouped"));
    /** Whether an emitter emits from the start, or waits for a {@code StartParticles}. */
    public static final Field<Boolean> EMITTING = Field.flag("emitting").byDefault(true);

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
    public static final Field<BlendSpec> BLEND = Field.blend("blend");
    public static final Field<Boolean> VISIBLE = Field.flag("visible").byDefault(true);
    public static final Field<Boolean> FLIP_X = Field.flag("flipX").byDefault(false);
    public static final Field<Boolean> FLIP_Y = Field.flag("flipY").byDefault(false);
    /** Whether all that lies below the node is drawn only within its box. */
    public static final Field<Boolean> CLIP = Field.flag("clip").byDefault(false);

    public static final Field<Boolean> CASCADE_OPACITY =
            Field.flag("cascadeOpacity").byDefault(false);
    public static final Field<Boolean> CASCADE_COLOR =
            Field.flag("cascadeColor").byDefault(false);

    /** Every field, in the order of files. */
    public static final List<Field<?>> ALL = List.of(
            ID,
            NAME,
            ROOT,
            KIND,
            IMAGE,
            SLICE,
            TEXT,
            FONT,
            FONT_SIZE,
            TEXT_COLOR,
            OUTLINE,
            OUTLINE_COLOR,
            ALIGN,
            WRAP,
            VERTICAL_ALIGN,
            PERCENT,
            FILL,
            MIDPOINT,
            BAR_RATE,
            REVERSE,
            EFFECT,
            SEED,
            POSITION_TYPE,
            EMITTING,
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
            CLIP,
            CASCADE_OPACITY,
            CASCADE_COLOR);

    private NodeFields() {}

    public static PositionType positionTypeOf(Spec<?> emitter) {
        return PositionType.valueOf(emitter.get(POSITION_TYPE).toUpperCase(Locale.ROOT));
    }
}
