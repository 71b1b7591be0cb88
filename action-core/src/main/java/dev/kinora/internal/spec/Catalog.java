package dev.kinora.internal.spec;

import static dev.kinora.internal.spec.ActionType.instant;
import static dev.kinora.internal.spec.ActionType.interval;
import static dev.kinora.internal.spec.ActionType.timed;
import static dev.kinora.internal.spec.ActionType.untimed;
import static dev.kinora.internal.spec.Fields.ACTION;
import static dev.kinora.internal.spec.Fields.ACTIONS;
import static dev.kinora.internal.spec.Fields.ANGLE;
import static dev.kinora.internal.spec.Fields.BOUNDS;
import static dev.kinora.internal.spec.Fields.CLEANUP;
import static dev.kinora.internal.spec.Fields.COLOR;
import static dev.kinora.internal.spec.Fields.COLOR_DELTA;
import static dev.kinora.internal.spec.Fields.CONTROL1;
import static dev.kinora.internal.spec.Fields.CONTROL2;
import static dev.kinora.internal.spec.Fields.CURVE;
import static dev.kinora.internal.spec.Fields.DELAY;
import static dev.kinora.internal.spec.Fields.DELTA;
import static dev.kinora.internal.spec.Fields.DURATION;
import static dev.kinora.internal.spec.Fields.END;
import static dev.kinora.internal.spec.Fields.FLIP;
import static dev.kinora.internal.spec.Fields.FRAMES;
import static dev.kinora.internal.spec.Fields.FROM;
import static dev.kinora.internal.spec.Fields.HEIGHT;
import static dev.kinora.internal.spec.Fields.JUMPS;
import static dev.kinora.internal.spec.Fields.LOOPS;
import static dev.kinora.internal.spec.Fields.NAME;
import static dev.kinora.internal.spec.Fields.OPACITY;
import static dev.kinora.internal.spec.Fields.POINTS;
import static dev.kinora.internal.spec.Fields.POSITION;
import static dev.kinora.internal.spec.Fields.RESTORE;
import static dev.kinora.internal.spec.Fields.SCALE;
import static dev.kinora.internal.spec.Fields.SIZE;
import static dev.kinora.internal.spec.Fields.SKEW;
import static dev.kinora.internal.spec.Fields.TAG;
import static dev.kinora.internal.spec.Fields.TARGET;
import static dev.kinora.internal.spec.Fields.TENSION;
import static dev.kinora.internal.spec.Fields.TIMES;
import static dev.kinora.internal.spec.Fields.TO;

import dev.kinora.actions.ActionFloat;
import dev.kinora.actions.Animate;
import dev.kinora.actions.AnimationFrame;
import dev.kinora.actions.BezierBy;
import dev.kinora.actions.BezierTo;
import dev.kinora.actions.Blink;
import dev.kinora.actions.CallFuncN;
import dev.kinora.actions.CardinalSplineBy;
import dev.kinora.actions.CardinalSplineTo;
import dev.kinora.actions.CatmullRomBy;
import dev.kinora.actions.CatmullRomTo;
import dev.kinora.actions.CountText;
import dev.kinora.actions.DelayTime;
import dev.kinora.actions.Ease;
import dev.kinora.actions.FadeIn;
import dev.kinora.actions.FadeOut;
import dev.kinora.actions.FadeTo;
import dev.kinora.actions.FlipX;
import dev.kinora.actions.FlipY;
import dev.kinora.actions.Follow;
import dev.kinora.actions.Hide;
import dev.kinora.actions.JumpBy;
import dev.kinora.actions.JumpTo;
import dev.kinora.actions.MoveBy;
import dev.kinora.actions.MoveTo;
import dev.kinora.actions.Place;
import dev.kinora.actions.ProgressFromTo;
import dev.kinora.actions.ProgressTo;
import dev.kinora.actions.RemoveSelf;
import dev.kinora.actions.Repeat;
import dev.kinora.actions.RepeatForever;
import dev.kinora.actions.ResizeBy;
import dev.kinora.actions.ResizeTo;
import dev.kinora.actions.ReverseTime;
import dev.kinora.actions.RotateBy;
import dev.kinora.actions.RotateTo;
import dev.kinora.actions.RunAction;
import dev.kinora.actions.ScaleBy;
import dev.kinora.actions.ScaleTo;
import dev.kinora.actions.Sequence;
import dev.kinora.actions.SetText;
import dev.kinora.actions.SetZ;
import dev.kinora.actions.Show;
import dev.kinora.actions.SkewBy;
import dev.kinora.actions.SkewTo;
import dev.kinora.actions.Spawn;
import dev.kinora.actions.Speed;
import dev.kinora.actions.StartParticles;
import dev.kinora.actions.StopAction;
import dev.kinora.actions.StopParticles;
import dev.kinora.actions.TargetedAction;
import dev.kinora.actions.TintBy;
import dev.kinora.actions.TintTo;
import dev.kinora.actions.ToggleVisibility;
import dev.kinora.engine.Action;
import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every type of action, each described once. Files, checks, forms and printers all follow from these entries. */
public final class Catalog {
    private static final Map<String, ActionType> BY_NAME = new LinkedHashMap<>();

    public static final ActionType MOVE_BY = add(timed("MoveBy", DELTA)
            .changes(Property.POSITION, DELTA)
            .having(Trait.STACKING)
            .build((a, c) -> new MoveBy(a.get(DURATION), a.get(DELTA))));
    public static final ActionType MOVE_TO = add(timed("MoveTo", POSITION)
            .sets(Property.POSITION, POSITION)
            .having(Trait.STACKING)
            .build((a, c) -> new MoveTo(a.get(DURATION), a.get(POSITION))));
    public static final ActionType JUMP_BY = add(timed("JumpBy", DELTA, HEIGHT, JUMPS)
            .changes(Property.POSITION, DELTA)
            .having(Trait.STACKING, Trait.UNSPLITTABLE)
            .build((a, c) -> new JumpBy(a.get(DURATION), a.get(DELTA), a.get(HEIGHT), a.get(JUMPS))));
    public static final ActionType JUMP_TO = add(timed("JumpTo", POSITION, HEIGHT, JUMPS)
            .sets(Property.POSITION, POSITION)
            .having(Trait.STACKING, Trait.UNSPLITTABLE)
            .build((a, c) -> new JumpTo(a.get(DURATION), a.get(POSITION), a.get(HEIGHT), a.get(JUMPS))));
    public static final ActionType BEZIER_BY = add(timed("BezierBy", CONTROL1, CONTROL2, END)
            .changes(Property.POSITION, END)
            .having(Trait.STACKING)
            .reversedBy(Reversal::bezier)
            .build((a, c) -> new BezierBy(a.get(DURATION), a.get(CONTROL1), a.get(CONTROL2), a.get(END))));
    public static final ActionType BEZIER_TO = add(timed("BezierTo", CONTROL1, CONTROL2, END)
            .sets(Property.POSITION, END)
            .having(Trait.STACKING)
            .build((a, c) -> new BezierTo(a.get(DURATION), a.get(CONTROL1), a.get(CONTROL2), a.get(END))));
    public static final ActionType CARDINAL_SPLINE_BY = add(timed("CardinalSplineBy", POINTS, TENSION)
            .changes(Property.POSITION, POINTS)
            .having(Trait.UNSPLITTABLE)
            .reversedBy(Reversal::spline)
            .build((a, c) -> new CardinalSplineBy(a.get(DURATION), a.get(POINTS), a.get(TENSION))));
    public static final ActionType CARDINAL_SPLINE_TO = add(timed("CardinalSplineTo", POINTS, TENSION)
            .sets(Property.POSITION, POINTS)
            .having(Trait.UNSPLITTABLE)
            .reversedBy(Reversal::spline)
            .build((a, c) -> new CardinalSplineTo(a.get(DURATION), a.get(POINTS), a.get(TENSION))));
    public static final ActionType CATMULL_ROM_BY = add(timed("CatmullRomBy", POINTS)
            .changes(Property.POSITION, POINTS)
            .having(Trait.UNSPLITTABLE)
            .reversedBy(Reversal::spline)
            .build((a, c) -> new CatmullRomBy(a.get(DURATION), a.get(POINTS))));
    public static final ActionType CATMULL_ROM_TO = add(timed("CatmullRomTo", POINTS)
            .sets(Property.POSITION, POINTS)
            .having(Trait.UNSPLITTABLE)
            .reversedBy(Reversal::spline)
            .build((a, c) -> new CatmullRomTo(a.get(DURATION), a.get(POINTS))));
    public static final ActionType PLACE = add(
            instant("Place", POSITION).sets(Property.POSITION, POSITION).build((a, c) -> new Place(a.get(POSITION))));
    public static final ActionType FOLLOW = add(untimed("Follow", TARGET, BOUNDS)
            .writes(Property.POSITION)
            .having(Trait.ENDLESS)
            .reversedBy(Reversal::same)
            .build(Catalog::follow));

    public static final ActionType ROTATE_BY = add(timed("RotateBy", ANGLE)
            .changes(Property.ROTATION, ANGLE)
            .build((a, c) ->
                    new RotateBy(a.get(DURATION), a.get(ANGLE).x(), a.get(ANGLE).y())));
    public static final ActionType ROTATE_TO = add(timed("RotateTo", ANGLE)
            .sets(Property.ROTATION, ANGLE)
            .having(Trait.SHORT_WAY)
            .build((a, c) ->
                    new RotateTo(a.get(DURATION), a.get(ANGLE).x(), a.get(ANGLE).y())));
    public static final ActionType SCALE_BY = add(timed("ScaleBy", SCALE)
            .changes(Property.SCALE, SCALE)
            .reversedBy(Reversal::scale)
            .build((a, c) ->
                    new ScaleBy(a.get(DURATION), a.get(SCALE).x(), a.get(SCALE).y())));
    public static final ActionType SCALE_TO = add(timed("ScaleTo", SCALE)
            .sets(Property.SCALE, SCALE)
            .build((a, c) ->
                    new ScaleTo(a.get(DURATION), a.get(SCALE).x(), a.get(SCALE).y())));
    public static final ActionType SKEW_BY = add(timed("SkewBy", SKEW)
            .changes(Property.SKEW, SKEW)
            .build((a, c) ->
                    new SkewBy(a.get(DURATION), a.get(SKEW).x(), a.get(SKEW).y())));
    public static final ActionType SKEW_TO = add(timed("SkewTo", SKEW)
            .sets(Property.SKEW, SKEW)
            .having(Trait.SHORT_WAY)
            .build((a, c) ->
                    new SkewTo(a.get(DURATION), a.get(SKEW).x(), a.get(SKEW).y())));
    public static final ActionType RESIZE_BY = add(timed("ResizeBy", DELTA)
            .changes(Property.SIZE, DELTA)
            .build((a, c) -> new ResizeBy(a.get(DURATION), a.get(DELTA))));
    public static final ActionType RESIZE_TO = add(timed("ResizeTo", SIZE)
            .sets(Property.SIZE, SIZE)
            .build((a, c) -> new ResizeTo(a.get(DURATION), a.get(SIZE))));

    public static final ActionType FADE_IN = add(timed("FadeIn")
            .reaches(Property.OPACITY, 255)
            .reversedBy(a -> a.withType(Catalog.FADE_OUT))
            .build((a, c) -> new FadeIn(a.get(DURATION))));
    public static final ActionType FADE_OUT = add(timed("FadeOut")
            .reaches(Property.OPACITY, 0)
            .reversedBy(a -> a.withType(FADE_IN))
            .build((a, c) -> new FadeOut(a.get(DURATION))));
    public static final ActionType FADE_TO = add(timed("FadeTo", OPACITY)
            .sets(Property.OPACITY, OPACITY)
            .build((a, c) -> new FadeTo(a.get(DURATION), a.get(OPACITY))));
    public static final ActionType TINT_BY = add(timed("TintBy", COLOR_DELTA)
            .changes(Property.COLOR, COLOR_DELTA)
            .reversedBy(a -> a.with(COLOR_DELTA, a.get(COLOR_DELTA).negated()))
            .build((a, c) -> new TintBy(
                    a.get(DURATION),
                    a.get(COLOR_DELTA).red(),
                    a.get(COLOR_DELTA).green(),
                    a.get(COLOR_DELTA).blue())));
    public static final ActionType TINT_TO = add(timed("TintTo", COLOR)
            .sets(Property.COLOR, COLOR)
            .build((a, c) -> new TintTo(a.get(DURATION), a.get(COLOR))));
    public static final ActionType BLINK = add(timed("Blink", TIMES)
            .writes(Property.VISIBILITY)
            .reversedBy(Reversal::same)
            .build((a, c) -> new Blink(a.get(DURATION), a.get(TIMES))));
    public static final ActionType SHOW = add(instant("Show")
            .writes(Property.VISIBILITY)
            .reversedBy(a -> a.withType(Catalog.HIDE))
            .build((a, c) -> new Show()));
    public static final ActionType HIDE = add(instant("Hide")
            .writes(Property.VISIBILITY)
            .reversedBy(a -> a.withType(SHOW))
            .build((a, c) -> new Hide()));
    public static final ActionType TOGGLE_VISIBILITY = add(instant("ToggleVisibility")
            .writes(Property.VISIBILITY)
            .having(Trait.REFIRING)
            .build((a, c) -> new ToggleVisibility()));
    public static final ActionType FLIP_X = add(instant("FlipX", FLIP)
            .sets(Property.FLIP_X, FLIP)
            .needs(ActionType.Needs.SPRITE)
            .reversedBy(Reversal::flip)
            .build((a, c) -> new FlipX(a.get(FLIP))));
    public static final ActionType FLIP_Y = add(instant("FlipY", FLIP)
            .sets(Property.FLIP_Y, FLIP)
            .needs(ActionType.Needs.SPRITE)
            .reversedBy(Reversal::flip)
            .build((a, c) -> new FlipY(a.get(FLIP))));
    public static final ActionType ANIMATE = add(interval("Animate", FRAMES, DELAY, LOOPS, RESTORE)
            .writes(Property.PICTURE)
            .needs(ActionType.Needs.SPRITE)
            .lasting(Durations::ofAnimate)
            .reversedBy(a -> a.with(FRAMES, Reversal.backwards(a.get(FRAMES))))
            .build(Catalog::animate));
    public static final ActionType PROGRESS_TO = add(timed("ProgressTo", TO)
            .sets(Property.PROGRESS, TO)
            .needs(ActionType.Needs.PROGRESS)
            .build((a, c) -> new ProgressTo(a.get(DURATION), a.get(TO))));
    public static final ActionType PROGRESS_FROM_TO = add(timed("ProgressFromTo", FROM, TO)
            .sets(Property.PROGRESS, TO)
            .needs(ActionType.Needs.PROGRESS)
            .reversedBy(Reversal::swappedEnds)
            .build((a, c) -> new ProgressFromTo(a.get(DURATION), a.get(FROM), a.get(TO))));
    public static final ActionType SET_TEXT = add(instant("SetText", Fields.TEXT)
            .writes(Property.TEXT)
            .needs(ActionType.Needs.LABEL)
            .build((a, c) -> new SetText(a.get(Fields.TEXT))));
    public static final ActionType COUNT_TEXT =
            add(timed("CountText", FROM, TO, Fields.PREFIX, Fields.SUFFIX, Fields.DECIMALS, Fields.SEPARATOR)
                    .writes(Property.TEXT)
                    .needs(ActionType.Needs.LABEL)
                    .reversedBy(Reversal::swappedEnds)
                    .build((a, c) -> new CountText(a.get(DURATION), a.get(FROM), a.get(TO), Counts.styleOf(a))));
    public static final ActionType SET_Z =
            add(instant("SetZ", Fields.Z).writes(Property.Z).build((a, c) -> new SetZ(a.get(Fields.Z))));
    public static final ActionType START_PARTICLES = add(instant("StartParticles")
            .having(Trait.REFIRING)
            .writes(Property.EMITTING)
            .needs(ActionType.Needs.PARTICLES)
            .build((a, c) -> new StartParticles()));
    public static final ActionType STOP_PARTICLES = add(instant("StopParticles")
            .writes(Property.EMITTING)
            .needs(ActionType.Needs.PARTICLES)
            .build((a, c) -> new StopParticles()));

    public static final ActionType DELAY_TIME =
            add(timed("DelayTime").reversedBy(Reversal::same).build((a, c) -> new DelayTime(a.get(DURATION))));
    public static final ActionType CALL_FUNC =
            add(instant("CallFunc", NAME).having(Trait.REFIRING).build((a, c) -> new CallFuncN(c.eventListener(a))));
    public static final ActionType PLAY_SOUND = add(instant("PlaySound", Fields.SOUND, Fields.VOLUME)
            .having(Trait.REFIRING)
            .build((a, c) -> new CallFuncN(c.soundListener(a))));
    public static final ActionType ACTION_FLOAT = add(timed("ActionFloat", NAME, FROM, TO)
            .reversedBy(Reversal::swappedEnds)
            .build((a, c) -> new ActionFloat(a.get(DURATION), a.get(FROM), a.get(TO), c.valueListener(a))));
    public static final ActionType REMOVE_SELF = add(instant("RemoveSelf", CLEANUP)
            .having(Trait.CONTROL, Trait.STOPPING)
            .build((a, c) -> new RemoveSelf(a.get(CLEANUP))));
    public static final ActionType RUN_ACTION = add(instant("RunAction", TAG, ACTION)
            .having(Trait.CONTROL, Trait.REFIRING)
            .build(Catalog::runAction));
    public static final ActionType STOP_ACTION = add(instant("StopAction", TAG)
            .having(Trait.CONTROL, Trait.STOPPING)
            .build((a, c) -> a.has(TAG) ? new StopAction(a.get(TAG)) : new StopAction()));

    public static final ActionType SEQUENCE = add(interval("Sequence", ACTIONS)
            .lasting(Durations::sum)
            .reversedBy(Reversal::sequence)
            .build((a, c) -> new Sequence(c.finiteChildren(a))));
    public static final ActionType SPAWN = add(interval("Spawn", ACTIONS)
            .lasting(Durations::longest)
            .reversedBy(Reversal::spawn)
            .build((a, c) -> new Spawn(c.finiteChildren(a))));
    public static final ActionType EASE = add(interval("Ease", CURVE, ACTION)
            .lasting(Durations::sum)
            .having(Trait.HOLDS_INTERVAL_ONLY)
            .reversedBy(Reversal::ease)
            .build((a, c) -> new Ease(CurveType.curveOf(a), c.intervalChild(a))));
    public static final ActionType REPEAT = add(interval("Repeat", TIMES, ACTION)
            .lasting(a -> Durations.sum(a) * a.get(TIMES))
            .reversedBy(Reversal::child)
            .build((a, c) -> new Repeat(c.finiteChild(a), a.get(TIMES))));
    public static final ActionType REPEAT_FOREVER = add(interval("RepeatForever", ACTION)
            .having(Trait.ENDLESS, Trait.HOLDS_INTERVAL_ONLY)
            .reversedBy(Reversal::child)
            .build((a, c) -> new RepeatForever(c.intervalChild(a))));
    public static final ActionType REVERSE_TIME = add(interval("ReverseTime", ACTION)
            .lasting(Durations::sum)
            .reversedBy(a -> a.get(ACTION))
            .build((a, c) -> new ReverseTime(c.finiteChild(a))));
    public static final ActionType SPEED = add(untimed("Speed", Fields.SPEED, ACTION)
            .having(Trait.HOLDS_INTERVAL_ONLY)
            .reversedBy(Reversal::child)
            .build((a, c) -> new Speed(c.intervalChild(a), a.get(Fields.SPEED))));
    public static final ActionType TARGETED_ACTION = add(interval("TargetedAction", TARGET, ACTION)
            .lasting(Durations::sum)
            .reversedBy(Reversal::child)
            .build(Catalog::targeted));

    /** Every type that plays by itself, related ones together. */
    public static final List<ActionType> ALL = List.copyOf(BY_NAME.values());

    /** The type of {@link Instances}, which stands for other actions and so is not among {@link #ALL}. */
    public static final ActionType MOTION = add(interval("Motion", NAME, Fields.TIME_SCALE)
            .reversedBy(Reversal::instance)
            .build((a, c) -> c.build(a)));

    /** Every type that a file may name. */
    public static final List<ActionType> IN_FILES = List.copyOf(BY_NAME.values());

    private Catalog() {}

    public static Optional<ActionType> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    private static ActionType add(ActionType type) {
        BY_NAME.put(type.name(), type);
        return type;
    }

    private static Action targeted(ActionSpec spec, BuildContext context) {
        Node target = context.node(spec.get(TARGET));
        return new TargetedAction(target, context.on(target).finiteChild(spec));
    }

    private static Action follow(ActionSpec spec, BuildContext context) {
        Quad bounds = spec.get(BOUNDS);
        return new Follow(
                context.node(spec.get(TARGET)),
                context.stageSize(),
                new Vec2(bounds.a(), bounds.b()),
                new Vec2(bounds.c(), bounds.d()));
    }

    private static Action animate(ActionSpec spec, BuildContext context) {
        List<AnimationFrame> frames = spec.get(FRAMES).stream()
                .map(frame -> new AnimationFrame(context.frame(frame.image()), frame.units()))
                .toList();
        return new Animate(frames, spec.get(DELAY), spec.get(LOOPS), spec.get(RESTORE));
    }

    private static Action runAction(ActionSpec spec, BuildContext context) {
        return new RunAction(context.starter(spec.get(ACTION)), spec.has(TAG) ? spec.get(TAG) : Action.INVALID_TAG);
    }
}
