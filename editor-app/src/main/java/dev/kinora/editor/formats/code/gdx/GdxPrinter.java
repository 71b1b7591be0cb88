package dev.kinora.editor.formats.code.gdx;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.FunctionScope;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.OwnValue;
import dev.kinora.editor.formats.code.printing.PortedTrackPrinter;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.RgbDelta;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Prints actions for scene2d: under its names, with its signs and ranges, and with the duration after the values. */
final class GdxPrinter extends PortedTrackPrinter {
    private static final Map<String, String> CURVE_FAMILIES =
            Map.of("Quadratic", "pow2", "Cubic", "pow3", "Quartic", "pow4", "Quintic", "pow5", "Circle", "circle");

    GdxPrinter(FunctionScope scope) {
        super(scope);
        new GdxNodeOrder(context.document.nodes(), scope.animation)
                .affected.forEach(action -> context.addCaveat(action, "gdx-order"));
    }

    @Override
    public CodeFragment track(Track track) {
        if (GdxDialect.bytesFor(track.action().played()) > GdxDialect.MOST_BYTES) {
            context.addCaveat(track.action(), "gdx-too-long");
        }
        return super.track(track);
    }

    @Override
    protected CodeFragment supplier(CodeFragment value) {
        return value.within("() -> ", "");
    }

    @Override
    protected String builtIn(CurveType curve) {
        return "Interpolation." + CURVE_FAMILIES.get(curve.family())
                + curve.direction().replace("InOut", "");
    }

    @Override
    protected CodeFragment leaf(ActionSpec action, String node) {
        return switch (action.type().name()) {
            case "RotateBy", "RotateTo" -> timed(nameOf(action), action, List.of(scope.counterClockwise(action)));
            case "FadeTo" -> timed("alpha", action, List.of(alpha(action)));
            case "TintTo" -> timed("tintTo", action, List.of(color(context, action.get(Fields.COLOR))));
            case "TintBy" -> timed("tintBy", action, fractions(action.get(Fields.COLOR_DELTA)));
            case "CardinalSplineBy", "CardinalSplineTo", "CatmullRomBy", "CatmullRomTo" -> spline(action);
            case "ResizeBy", "ResizeTo" ->
                timed(action.type().isRelative() ? "sizeBy" : "sizeTo", action, values(action), anchor(action, node));
            case "SetText" ->
                context.call(
                        "setText",
                        Stream.concat(values(action).stream(), Stream.of(anchor(action, node)))
                                .toList());
            case "CountText" -> timed("countText", action, values(action), anchor(action, node));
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
                        ? context.call("stopTagged", scope.tag(action).orElseThrow())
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
                case TEXT -> {
                    if (!field.equals(Fields.LABEL)) {
                        values.addAll(scope.values(action, field));
                    }
                }
                default -> {}
            }
        }
        return values;
    }

    private CodeFragment alpha(ActionSpec action) {
        return scope.derived(action, Fields.OPACITY)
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

    static CodeFragment color(PrintContext context, Rgb color) {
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
    private CodeFragment[] anchor(ActionSpec action, String node) {
        if (node.equals(MotionSpec.OWN_NODE)) {
            CodeFragment anchor = scope.valueOf(OwnValue.ANCHOR, node);
            return new CodeFragment[] {anchor.within("", ".x"), anchor.within("", ".y")};
        }
        if (context.node(node).isEmpty()) {
            context.addCaveat(action, "gdx-anchor");
        }
        return context.numbers(anchorOf(context.node(node))).toArray(CodeFragment[]::new);
    }

    static Vec2 anchorOf(Optional<NodeSpec> node) {
        return node.map(spec -> spec.get(NodeFields.ANCHOR)).orElse(new Vec2(0.5f, 0.5f));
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
