package dev.kinora.editor.ui.kit.fields;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.text.Texts;
import java.util.List;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;

/** Editors for the numbers that shape a curve. */
public final class CurveEditors {
    private static final Texts TEXT = Texts.of(CurveEditors.class);

    /** The numbers of curves that have a {@link #slider}. */
    public static final List<Field<Float>> WITH_SLIDERS =
            List.of(Fields.RATE, Fields.PERIOD, Fields.OVERSHOOT, Fields.SWINGS, Fields.DAMPING);

    private CurveEditors() {}

    /** The handles of a {@code CubicBezier} above its CSS text. */
    public static Editor cubicBezier(Editors editors, FieldBinding<Quad> binding, ObservableValue<Theme> theme) {
        // A faulty file may hold an x that the engine's curve refuses.
        FieldBinding<Quad> clamped = binding.part(
                points -> new Quad(clampToUnit(points.a()), points.b(), clampToUnit(points.c()), points.d()),
                (old, points) -> points);
        Editor pad = new BezierPad(clamped, theme).editor().withId("bezier-pad");
        Editor css = editors.parsed("bezier-css", binding, CssCurve::format, CssCurve::parse, TEXT.get("expected.css"));
        return Editor.column(pad, css);
    }

    private static float clampToUnit(float x) {
        return Math.max(0, Math.min(1, x));
    }

    /** A slider over the useful values of a curve's number, beside a field that takes any other. */
    public static Editor slider(Editors editors, String id, Field<Float> field, FieldBinding<Float> binding) {
        boolean period = field.equals(Fields.PERIOD);
        boolean bounded = Double.isFinite(field.max());
        Slider slider = period ? new Slider(0.05, 1, 0.3) : new Slider(bounded ? field.min() : 0.1, 8, 2);
        slider.setId(id + "-slider");
        slider.setBlockIncrement(period ? 0.01 : 0.1);
        slider.getStyleClass().add(Styles.SMALL);
        slider.setAccessibleText(ActionStyle.title(field));
        Editor number = editors.number(
                id,
                binding,
                NumberFormat.decimal(slider.getBlockIncrement() / 2)
                        .between(bounded ? field.min() : 0.01, bounded ? field.max() : 1000));
        return Editor.row(linked(slider, field, binding), number);
    }

    /** Connects a slider to a binding. A whole drag, or one key press, is one change. */
    private static Editor linked(Slider slider, Field<Float> field, FieldBinding<Float> binding) {
        FieldDrag<Float> drag = new FieldDrag<>(binding);
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> drag.begin());
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> drag.end(true));
        ChangeListener<Number> moved = (property, before, now) -> {
            // The default overshoot is no round number, and only that very one is exported as the engine's class.
            boolean atDefault = field.hasDefault()
                    && Math.abs(now.floatValue() - field.fallback()) < slider.getBlockIncrement() * 0.6;
            float value = atDefault ? field.fallback() : Math.round(now.floatValue() * 100) / 100f;
            if (drag.isActive()) {
                drag.show(old -> value);
            } else {
                binding.set(value);
            }
        };
        slider.valueProperty().addListener(moved);
        return new Editor(slider, () -> {
            slider.valueProperty().removeListener(moved);
            binding.common().ifPresent(slider::setValue);
            slider.valueProperty().addListener(moved);
        });
    }
}
