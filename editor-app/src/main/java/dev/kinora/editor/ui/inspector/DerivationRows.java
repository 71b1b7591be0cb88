package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.edit.document.DerivationEdits;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.Editors;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.editor.ui.kit.fields.NumberFormat;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.control.Label;

/** The card under a derived field: its source with that source's value, and the factor, offset, axis and origin. */
final class DerivationRows {
    private static final Texts TEXT = Texts.of(DerivationRows.class);

    private final Editors editors;
    private final Field<?> field;
    private final FieldBinding<Derivation> binding;

    DerivationRows(Editing editing, Editors editors, long actionId, Field<?> field) {
        this.editors = editors;
        this.field = field;
        binding = FieldBinding.drafted(
                editing,
                Tips.step(field),
                () ->
                        BlockTargets.action(editing.timeline(), actionId)
                                .flatMap(action -> action.derivation(field))
                                .stream()
                                .toList(),
                (base, change) ->
                        base.withAnimation(DerivationEdits.change(base.animation(), actionId, field, change)));
    }

    /** All that decides which rows a derived field has. */
    static Object layoutKey(Derivation derivation) {
        return List.of(derivation.source(), derivation.name(), hasPairSource(derivation));
    }

    private static boolean hasPairSource(Derivation derivation) {
        ParameterValue input = derivation.input();
        return input != null && input.pair();
    }

    Editor of(Derivation derivation) {
        List<Editor> rows = new ArrayList<>(List.of(source()));
        rows.add(row("times", amount("times", Derivation::times, Derivation::withTimes, 0.01)));
        rows.add(row("plus", amount("plus", Derivation::plus, Derivation::withPlus, FieldEditors.stepOf(field))));
        if (hasPairSource(derivation) || derivation.axis() != Derivation.Component.BOTH) {
            rows.add(row("axis", axis(derivation.source())));
        }
        if (derivation.source() == Derivation.Source.SCREEN) {
            rows.add(row(
                    "origin",
                    editors.flag(id("origin"), binding.part(Derivation::origin, Derivation::withOrigin), "")));
        }
        Editor card = Editor.column(rows.toArray(Editor[]::new));
        card.control().getStyleClass().add("derivation");
        return card;
    }

    private String id(String part) {
        return "derived-" + field.name() + "-" + part;
    }

    private static Editor row(String key, Editor editor) {
        return Form.titled(TEXT.get("derived." + key), TEXT.get("derived." + key + ".tip"), editor);
    }

    private Editor source() {
        Label label = Styled.label("", "parameter-name");
        label.setId(id("source"));
        label.setWrapText(true);
        return new Editor(label, () -> binding.common().ifPresent(derivation -> label.setText(describe(derivation))));
    }

    private String describe(Derivation derivation) {
        String key = "derived.from." + derivation.name();
        String source = derivation.parameter().isPresent()
                ? TEXT.get("parameter.tied", derivation.name())
                : TEXT.has(key) ? TEXT.get(key) : derivation.name();
        ParameterValue input = derivation.input();
        if (input == null) {
            return source;
        }
        String described = TEXT.get("derived.source", source, spelled(input));
        return derivation.valueFor(field, Vec2.ZERO).isPresent()
                ? described
                : described + "\n"
                        + TEXT.get(
                                "derived.unfit",
                                spelled(derivation.resultFor(field, Vec2.ZERO).orElseThrow()));
    }

    private static String spelled(ParameterValue value) {
        return value.pair() ? NumberText.format(value.asPair()) : NumberText.format(value.x());
    }

    private Editor amount(
            String part,
            Function<Derivation, ParameterValue> read,
            BiFunction<Derivation, ParameterValue, Derivation> write,
            double step) {
        NumberFormat format = NumberFormat.decimal(step);
        FieldBinding<Vec2> pair = binding.part(
                derivation -> read.apply(derivation).asPair(),
                (old, value) -> write.apply(old, ParameterValue.of(value)));
        if (field.kind().isPair()) {
            return field.kind() == FieldKind.PAIR
                    ? editors.pair(id(part), pair, format, "X", "Y")
                    : editors.numberOrPair(id(part), pair, format);
        }
        return editors.number(
                id(part),
                pair.part(both -> takesY() ? both.y() : both.x(), (old, value) -> new Vec2(value, value)),
                format);
    }

    private boolean takesY() {
        return binding.common().map(Derivation::axis).equals(Optional.of(Derivation.Component.Y));
    }

    private Editor axis(Derivation.Source source) {
        List<Derivation.Component> choices = field.kind().isPair()
                ? List.of(Derivation.Component.values())
                : List.of(Derivation.Component.X, Derivation.Component.Y);
        FieldBinding<Derivation.Component> axis = binding.part(
                derivation -> choices.contains(derivation.axis()) ? derivation.axis() : Derivation.Component.X,
                Derivation::withAxis);
        String prefix = source == Derivation.Source.SCREEN ? "derived.side." : "derived.axis.";
        return editors.choice(
                id("axis"),
                axis,
                () -> choices,
                choice -> TEXT.get(prefix + choice.name().toLowerCase(Locale.ROOT)));
    }
}
