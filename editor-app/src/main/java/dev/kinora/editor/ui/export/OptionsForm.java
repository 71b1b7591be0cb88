package dev.kinora.editor.ui.export;

import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.OptionValues;
import dev.kinora.editor.formats.TargetEngine;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.Editors;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.editor.ui.kit.fields.NumberFormat;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.Control;

/** Makes the fields for the chosen format: its animation, then each option by its kind. */
final class OptionsForm {
    private static final Texts TEXT = Texts.of(OptionsForm.class);

    private final ExportChoices choices;
    private final Form form;
    private final Editors editors;

    OptionsForm(ExportChoices choices, Form form) {
        this.choices = choices;
        this.form = form;
        editors = form.editors();
    }

    void fill() {
        if (!choices.animationNames().isEmpty()) {
            addAnimation();
        }
        choices.format().options().forEach(this::add);
    }

    private void addAnimation() {
        List<Optional<String>> names = new ArrayList<>();
        if (choices.format().takesEveryAnimation()) {
            names.add(Optional.empty());
        }
        choices.animationNames().forEach(name -> names.add(Optional.of(name)));
        FieldBinding<Optional<String>> chosen = FieldBinding.direct(choices::animation, choices::setAnimation);
        Function<Optional<String>, String> title = name -> name.orElse(TEXT.get("animation.all"));
        form.row(TEXT.get("animation"), "", editors.choice("export-animation", chosen, () -> names, title));
    }

    private void add(Field<?> option) {
        String id = "export-" + option.name();
        String label = Exports.TEXT.get("option." + option.name());
        String help = Exports.TEXT.get("option." + option.name() + ".help");
        if (option.kind() == FieldKind.BOOLEAN) {
            Editor flag = editors.flag(id, valueOf(option, Boolean.class), label);
            ((Control) flag.control()).setTooltip(CommandControls.tooltip(help));
            form.add(flag);
            return;
        }
        Editor editor = switch (option.kind()) {
            case CHOICE -> choice(id, option);
            case INTEGER, NUMBER, SECONDS -> number(id, option);
            default -> editors.text(id, valueOf(option, String.class), TEXT.get("automatic"));
        };
        form.row(label, help, editor);
    }

    /** An option without a default may be left to the format. */
    private Editor choice(String id, Field<?> option) {
        List<Optional<String>> offered = new ArrayList<>();
        if (!option.hasDefault()) {
            offered.add(Optional.empty());
        }
        option.choices().forEach(choice -> offered.add(Optional.of(choice)));
        FieldBinding<Optional<String>> chosen = FieldBinding.direct(
                () -> Optional.ofNullable(choices.options().byField().get(option))
                        .map(OptionValues::text)
                        .or(() -> offered.get(0)),
                choice -> choice.ifPresentOrElse(
                        text -> set(option, text),
                        () -> choices.setOptions(choices.options().without(option))));
        Function<Optional<String>, String> title =
                choice -> choice.map(text -> titleOf(option, text)).orElse(TEXT.get("automatic"));
        return editors.choice(id, chosen, () -> offered, title);
    }

    private static String titleOf(Field<?> option, String choice) {
        return option.equals(TargetEngine.OPTION)
                ? EngineProfile.named(choice).map(EngineProfile::title).orElse(choice)
                : choice;
    }

    private Editor number(String id, Field<?> option) {
        boolean whole = option.kind() == FieldKind.INTEGER;
        NumberFormat format = (whole ? NumberFormat.integer(1) : NumberFormat.decimal(0.05))
                .between(option.min(), option.max())
                .withUnit(option.kind() == FieldKind.SECONDS ? " s" : "");
        if (option.hasDefault()) {
            return whole
                    ? editors.integer(id, valueOf(option, Integer.class), format)
                    : editors.number(id, valueOf(option, Float.class), format);
        }
        return editors.text(
                id,
                () -> Optional.of(
                        Optional.ofNullable(choices.options().byField().get(option))
                                .map(OptionValues::text)
                                .orElse("")),
                entry -> {
                    if (entry.isBlank()) {
                        choices.setOptions(choices.options().without(option));
                        return Optional.empty();
                    }
                    return format.read(
                            entry, number -> set(option, whole ? (Object) (int) number : (Object) (float) number));
                },
                TEXT.get("automatic"));
    }

    private <T> FieldBinding<T> valueOf(Field<?> option, Class<T> type) {
        return FieldBinding.direct(
                () -> type.cast(choices.options().byField().getOrDefault(option, option.fallback())),
                value -> set(option, value));
    }

    private <T> void set(Field<T> option, Object value) {
        choices.setOptions(choices.options().with(option, option.cast(value)));
    }
}
