package dev.kinora.internal.spec;

import dev.kinora.actions.CountText;
import dev.kinora.easing.Curves;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import java.util.List;

/** The fields of actions. */
public final class Fields {
    /** The most rounds, hops, blinks or loops that one action may ask for. */
    public static final int MAX_COUNT = 1_000_000;

    public static final Field<Float> DURATION = Field.seconds("duration");
    public static final Field<String> LABEL = Field.text("label").optional();

    public static final Field<Vec2> DELTA = Field.pair("delta");
    public static final Field<Vec2> POSITION = Field.pair("position");
    public static final Field<Float> HEIGHT = Field.number("height");
    public static final Field<Integer> JUMPS = Field.integer("jumps").between(0, MAX_COUNT);
    public static final Field<Vec2> CONTROL1 = Field.pair("control1");
    public static final Field<Vec2> CONTROL2 = Field.pair("control2");
    public static final Field<Vec2> END = Field.pair("end");
    public static final Field<List<Vec2>> POINTS = Field.required("points", FieldKind.POINTS, List::of);
    public static final Field<Float> TENSION = Field.number("tension");

    public static final Field<Vec2> ANGLE = Field.numberOrPair("angle");
    public static final Field<Vec2> SCALE = Field.numberOrPair("scale");
    public static final Field<Vec2> SKEW = Field.pair("skew");
    public static final Field<Vec2> SIZE = Field.pair("size");

    public static final Field<Integer> OPACITY = Field.integer("opacity").between(0, 255);
    public static final Field<Rgb> COLOR = Field.color("color");
    public static final Field<RgbDelta> COLOR_DELTA = Field.required(
                    "delta", FieldKind.COLOR_DELTA, () -> new RgbDelta(0, 0, 0))
            .between(Short.MIN_VALUE, Short.MAX_VALUE);
    public static final Field<Integer> TIMES = Field.integer("times").between(0, MAX_COUNT);
    public static final Field<Float> FROM = Field.number("from");
    public static final Field<Float> TO = Field.number("to");
    public static final Field<Boolean> FLIP = Field.flag("flip");

    public static final Field<String> TEXT = Field.text("text");
    public static final Field<String> PREFIX = Field.text("prefix").byDefault("");
    public static final Field<String> SUFFIX = Field.text("suffix").byDefault("");
    public static final Field<Integer> DECIMALS =
            Field.integer("decimals").between(0, CountText.MAX_DECIMALS).byDefault(0);
    public static final Field<String> SEPARATOR = Field.text("separator").byDefault("");
    public static final Field<Integer> Z = Field.integer("z");

    public static final Field<List<FrameSpec>> FRAMES = Field.required("frames", FieldKind.FRAMES, List::of);
    public static final Field<Float> DELAY = Field.seconds("delay");
    public static final Field<Integer> LOOPS =
            Field.integer("loops").between(0, MAX_COUNT).byDefault(1);
    public static final Field<Boolean> RESTORE = Field.flag("restore").byDefault(false);

    public static final Field<String> NAME = Field.text("name");
    public static final Field<Boolean> CLEANUP = Field.flag("cleanup").byDefault(true);
    public static final Field<Integer> TAG = Field.integer("tag").optional();
    public static final Field<String> TARGET = Field.required("target", FieldKind.NODE, () -> "");
    public static final Field<Quad> BOUNDS = Field.quad("bounds").optional();
    public static final Field<Float> SPEED = Field.number("speed");
    public static final Field<Float> TIME_SCALE =
            Field.number("timeScale").atLeast(0.0001f).byDefault(1f);

    public static final Field<String> SOUND = Field.required("sound", FieldKind.SOUND, () -> "");
    public static final Field<Float> VOLUME =
            Field.number("volume").between(0, 1).byDefault(1f);

    public static final Field<String> CURVE = Field.required("curve", FieldKind.CURVE, () -> "");
    public static final Field<Float> RATE = Field.number("rate");
    public static final Field<Float> PERIOD = Field.number("period").byDefault(0.3f);
    public static final Field<Float> OVERSHOOT =
            Field.number("overshoot").between(0, 100).byDefault(Curves.BACK_OVERSHOOT);
    public static final Field<Float> SWINGS =
            Field.number("swings").between(0, 50).byDefault(2f);
    public static final Field<Float> DAMPING =
            Field.number("damping").between(0, 50).byDefault(4f);
    public static final Field<Quad> CURVE_POINTS = Field.quad("points");

    public static final Field<ActionSpec> ACTION = Field.required("action", FieldKind.ACTION, () -> ActionSpec.NOTHING);
    public static final Field<List<ActionSpec>> ACTIONS = Field.required("actions", FieldKind.ACTIONS, List::of);

    private Fields() {}
}
