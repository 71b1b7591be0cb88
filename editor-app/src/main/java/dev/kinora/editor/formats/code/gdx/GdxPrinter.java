package dev.kinora.editor.formats.code.gdx;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.ForeignCaveats;
import dev.kinora.editor.formats.code.printing.FunctionScope;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.RgbDelta;
import dev.kinora.internal.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Prints actions for scene2d: under its names, with its signs and ranges, and with the duration after the values. The
 * functions are helpers, since scene2d's own cannot be set to a time by what holds them.
 */
final class GdxPrinter implements Dialect.TrackPrinter {
    /** Other types use their own name. */
    private static final Map<ActionType, String> NAMES = Map.ofEntries(
            Map.entry(Catalog.DELAY_TIME, "delay"),
            Map.entry(Catalog.SPAWN, "parallel"),
            Map.entry(Catalog.TARGETED_ACTION, "targeting"),
            Map.entry(Catalog.SPEED, "Actions.timeScale"),
            Map.entry(Catalog.REPEAT_FOREVER, "forever"));

    private static final Map<String, String> CURVE_FAMILIES =
            Map.of("Quadratic", "pow2", "Cubic", "pow3", "Quartic", "pow4", "Quintic", "pow5", "Circle", "circle");

    private static final CodeFragment ON_EVENT = CodeFragment.of(Identifiers.ON_EVENT);

    private final FunctionScope scope;
    private final PrintContext context;
    private final ForeignCaveats caveats;

    GdxPrinter(FunctionScope scope) {
        this.scope = scope;
        this.context = scope.context;
        this.caveats = new ForeignCaveats(scope);
        new GdxNodeOrder(context.document.nodes(), scope.animation)
                .affected.forEach(action -> context.addCaveat(action, "gdx-order"));
    }

    @Override
    public CodeFragment track(Track track) {
        if (GdxDialect.bytesFor(track.action()) > GdxDialect.MOST_BYTES) {
            context.addCaveat(track.action(), "gdx-too-long");
        }
        CodeFragment action = started(track, ResolvedAction.of(track));
        return context.method(scope.variableOf(track.target()).text(), "addAction", action)
                .forBlock(track.id(), "");
    }

    /** The action of a track or a {@code RunAction}, with its tag. */
    private CodeFragment started(Spec<?> holder, ResolvedAction top) {
        CodeFragment action = action(top);
        return holder.has(Fields.TAG)
                ? context.call("tagged", PrintContext.literal(holder.get(Fields.TAG)), action)
                : action;
    }

    private CodeFragment action(ResolvedAction resolved) {
        ActionSpec action = resolved.spec;
        if (!action.isComplete()) {
            context.addCaveat(action, "faulty-action");
            return scope.marked(context.call("delay", context.number(action.duration())), action);
        }
        if (action.is(Catalog.REPEAT_FOREVER) && !resolved.isStepped()) {
            return context.call("nothing").forBlock(action.id(), "RepeatForever never plays inside another action");
        }
        caveats.check(action, resolved.node);
        return scope.marked(action.children().isEmpty() ? leaf(action, resolved.node) : container(resolved), action);
    }

    private CodeFragment container(ResolvedAction resolved) {
        ActionSpec action = resolved.spec;
        if (action.is(Catalog.RUN_ACTION)) {
            return context.call("runAction", started(action, resolved.child()).within("() -> ", ""));
        }
        List<CodeFragment> arguments = new ArrayList<>();
        switch (action.type().name()) {
            case "Ease" -> arguments.add(scope.curve(action, GdxPrinter::interpolation));
            case "Repeat" -> arguments.add(scope.number(action, Fields.TIMES));
            case "Speed" -> arguments.add(scope.number(action, Fields.SPEED));
            case "TargetedAction" -> arguments.add(scope.variableOf(action.get(Fields.TARGET)));
            default -> {}
        }
        resolved.children.forEach(child -> arguments.add(action(child)));
        CodeFragment call = context.call(nameOf(action), arguments);
        return action.children().size() > 1 ? call.shaped(CodeFragment.Shape.LIST) : call;
    }

    private static String interpolation(CurveType curve) {
        return "Interpolation." + CURVE_FAMILIES.get(curve.family())
                + curve.direction().replace("InOut", "");
    }

    private CodeFragment leaf(ActionSpec action, String node) {
        return switch (action.type().name()) {
            case "RotateBy", "RotateTo" -> timed(nameOf(action), action, List.of(scope.counterClockwise(action)));
            case "FadeTo" -> timed("alpha", action, List.of(alpha(action)));
            case "TintTo" -> timed("tintTo", action, List.of(color(action.get(Fields.COLOR))));
            case "TintBy" -> timed("tintBy", action, fractions(action.get(Fields.COLOR_DELTA)));
            case "CardinalSplineBy", "CardinalSplineTo", "CatmullRomBy", "CatmullRomTo" -> spline(action);
            case "ResizeBy", "ResizeTo" -> resize(action, node);
            case "Animate" -> animate(action);
            case "Follow" -> follow(action);
            case "SkewBy", "SkewTo" -> {
                context.addCaveat(action, "gdx-skew");
                yield timed("delay", action, List.of());
            }
            case "CallFunc" -> context.call("fireEvent", context.text(action.get(Fields.NAME)), ON_EVENT);
            case "ActionFloat" -> timed("reportValue", action, values(action), ON_EVENT);
            case "RemoveSelf" -> context.call(action.get(Fields.CLEANUP) ? "removeAndClear" : "removeActor");
            case "StopAction" ->
                action.has(Fields.TAG)
                        ? context.call("stopTagged", PrintContext.literal(action.get(Fields.TAG)))
                        : context.call("stopActions");
            default -> {
                if (action.type().needs() == ActionType.Needs.PROGRESS && isRadial(node)) {
                    context.addCaveat(action, "gdx-radial");
                }
                yield action.isInstant()
                        ? context.call(nameOf(action), values(action))
                        : timed(nameOf(action), action, values(action));
            }
        };
    }

    private static String nameOf(ActionSpec action) {
        return NAMES.getOrDefault(
                action.type(), Identifiers.lowerFirst(action.type().name()));
    }

    private CodeFragment timed(String function, ActionSpec action, List<CodeFragment> values, CodeFragment... rest) {
        List<CodeFragment> arguments = new ArrayList<>(values);
        arguments.add(scope.number(action, Fields.DURATION));
        arguments.addAll(List.of(rest));
        return context.call(function, arguments);
    }

    /** The fields that need no conversion, in order, with a pair as two numbers. */
    private List<CodeFragment> values(ActionSpec action) {
        List<CodeFragment> values = new ArrayList<>();
        for (Field<?> field : action.type().fields()) {
            switch (field.kind()) {
                case PAIR, NUMBER_OR_PAIR -> values.addAll(scope.parts(action, field));
                case NUMBER, INTEGER, BOOLEAN -> values.addAll(scope.values(action, field));
                default -> {
                    if (field.equals(Fields.NAME)) {
                        values.addAll(scope.values(action, field));
                    }
                }
            }
        }
        return values;
    }

    private CodeFragment alpha(ActionSpec action) {
        return scope.parameter(action, Fields.OPACITY)
                .map(name -> name.within("", " / 255f"))
                .orElseGet(() -> fraction(action.get(Fields.OPACITY)));
    }

    private List<CodeFragment> fractions(RgbDelta delta) {
        return List.of(fraction(delta.red()), fraction(delta.green()), fraction(delta.blue()));
    }

    /** A colour level as a fraction of 255, in two decimals if those round back to it. */
    private CodeFragment fraction(int parts) {
        float brief = Math.round(parts / 2.55f) / 100f;
        boolean exact = Math.abs(brief * 255 - parts) < 0.4f;
        return context.number(exact ? brief : Math.round(parts / 0.255f) / 1000f);
    }

    private CodeFragment color(Rgb color) {
        return context.call(
                "Color.valueOf", context.text("%02x%02x%02x".formatted(color.red(), color.green(), color.blue())));
    }

    private CodeFragment spline(ActionSpec action) {
        CodeFragment tension = action.has(Fields.TENSION) ? scope.number(action, Fields.TENSION) : context.number(0.5f);
        return timed(
                action.type().isRelative() ? "splineBy" : "splineTo",
                action,
                List.of(tension),
                action.get(Fields.POINTS).stream().map(context::point).toArray(CodeFragment[]::new));
    }

    /** The anchor is passed, since an actor of no size has no way to tell it. */
    private CodeFragment resize(ActionSpec action, String node) {
        Optional<Vec2> anchor = context.node(node).map(spec -> spec.get(NodeFields.ANCHOR));
        if (anchor.isEmpty()) {
            context.addCaveat(action, "gdx-anchor");
        }
        return timed(
                action.type().isRelative() ? "sizeBy" : "sizeTo",
                action,
                values(action),
                context.numbers(anchor.orElse(new Vec2(0.5f, 0.5f))).toArray(CodeFragment[]::new));
    }

    private CodeFragment animate(ActionSpec action) {
        List<CodeFragment> arguments = new ArrayList<>(List.of(scope.number(action, Fields.DELAY)));
        arguments.addAll(values(action));
        List<CodeFragment> frames = action.get(Fields.FRAMES).stream()
                .map(frame -> context.call(
                        "frame",
                        context.method(Identifiers.PICTURES, "get", context.text(frame.image())),
                        context.number(frame.units())))
                .toList();
        CodeFragment call = context.call("animate", arguments);
        return frames.isEmpty()
                ? call
                : CodeFragment.call(call.text().replaceFirst("\\)$", ","), frames, ")")
                        .shaped(CodeFragment.Shape.LIST);
    }

    private CodeFragment follow(ActionSpec action) {
        List<CodeFragment> arguments = new ArrayList<>(List.of(scope.variableOf(action.get(Fields.TARGET))));
        arguments.addAll(context.numbers(context.document.stage().size()));
        if (!action.get(Fields.BOUNDS).equals(Quad.ZERO)) {
            arguments.addAll(context.numbers(action.get(Fields.BOUNDS)));
        }
        return context.call("follow", arguments);
    }

    private boolean isRadial(String node) {
        return context.node(node).filter(spec -> !spec.has(NodeFields.FILL)).isPresent();
    }
}
