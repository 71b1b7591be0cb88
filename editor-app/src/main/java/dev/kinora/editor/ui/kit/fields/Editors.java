package dev.kinora.editor.ui.kit.fields;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.json.Colors;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.StackPane;

/** Makes the editor for each simple kind of value. Each gets the id that it is given, with a suffix for each part. */
public final class Editors {
    private static final Texts TEXT = Texts.of(Editors.class);

    private final Consumer<String> explain;

    /** {@code explain} shows the reason for a refused entry. */
    public Editors(Consumer<String> explain) {
        this.explain = explain;
    }

    public Editor number(String id, FieldBinding<Float> binding, NumberFormat format) {
        return new NumberField(widened(binding), format, explain).editor().withId(id);
    }

    public Editor integer(String id, FieldBinding<Integer> binding, NumberFormat format) {
        return new NumberField(binding.part(Integer::doubleValue, (old, value) -> value.intValue()), format, explain)
                .editor()
                .withId(id);
    }

    /** One part of a value, with its letter. */
    public Editor part(String id, String letter, FieldBinding<Float> binding, NumberFormat format) {
        NumberField field = new NumberField(widened(binding), format, explain);
        field.setId(id + "-" + letter.toLowerCase(Locale.ROOT));
        field.setAccessibleText(letter);
        return field.prefixed(letter);
    }

    /** How far another value strays either way. */
    public Editor variance(String id, FieldBinding<Float> binding, NumberFormat format) {
        NumberField field = new NumberField(widened(binding), format, explain);
        field.setId(id);
        return field.prefixed("±");
    }

    private static FieldBinding<Double> widened(FieldBinding<Float> binding) {
        return binding.part(Float::doubleValue, (old, value) -> value.floatValue());
    }

    public Editor pair(String id, FieldBinding<Vec2> binding, NumberFormat format, String first, String second) {
        return Editor.row(
                part(id, first, binding.part(Vec2::x, (pair, x) -> new Vec2(x, pair.y())), format),
                part(id, second, binding.part(Vec2::y, (pair, y) -> new Vec2(pair.x(), y)), format));
    }

    /** One field while x and y are equal, with a link button that splits it into two. */
    public Editor numberOrPair(String id, FieldBinding<Vec2> binding, NumberFormat format) {
        Editor both = number(id, binding.part(Vec2::x, (pair, value) -> new Vec2(value, value)), format);
        Editor apart = pair(id, binding, format, "X", "Y");
        BooleanProperty keptApart = new SimpleBooleanProperty();
        Button chain = toolButton(id + "-link", "mdi2l-link-variant", TEXT.get("link.tip"), () -> {
            if (keptApart.get()) {
                binding.update(pair -> new Vec2(pair.x(), pair.x()));
            }
            keptApart.set(!keptApart.get());
        });
        Runnable refresh = () -> {
            if (binding.values().stream().anyMatch(pair -> pair.x() != pair.y())) {
                keptApart.set(true);
            }
            both.refresh().run();
            apart.refresh().run();
        };
        both.control().visibleProperty().bind(keptApart.not());
        apart.control().visibleProperty().bind(keptApart);
        keptApart.subscribe(
                split -> chain.setGraphic(Icons.of(split ? "mdi2l-link-variant-off" : "mdi2l-link-variant")));

        return new Editor(new StackPane(both.control(), apart.control()), refresh).with(chain);
    }

    public Editor flag(String id, FieldBinding<Boolean> binding, String text) {
        CheckBox box = new CheckBox(text);
        box.setOnAction(event -> binding.set(box.isSelected()));
        box.setId(id);
        return new Editor(box, () -> {
            box.setIndeterminate(binding.common().isEmpty());
            box.setSelected(binding.common().orElse(false));
        });
    }

    public Editor text(String id, FieldBinding<String> binding, String placeholder) {
        Function<String, Optional<String>> accept = entry -> {
            binding.set(entry);
            return Optional.empty();
        };
        return text(id, binding::common, accept, placeholder);
    }

    /** A text field. {@code accept} applies an entry, or returns why it is refused. */
    public Editor text(
            String id,
            Supplier<Optional<String>> shown,
            Function<String, Optional<String>> accept,
            String placeholder) {
        return new EntryField(shown, accept, explain)
                .placeholder(placeholder)
                .editor()
                .withId(id);
    }

    /** A value that is typed as text. {@code expected} describes a valid entry, for the message that refuses one. */
    <T> Editor parsed(
            String id,
            FieldBinding<T> binding,
            Function<T, String> format,
            Function<String, Optional<T>> parse,
            String expected) {
        Function<String, Optional<String>> accept = entry -> {
            Optional<T> value = parse.apply(entry);
            value.ifPresent(binding::set);
            return value.isPresent() ? Optional.empty() : Optional.of(TEXT.get("refused", entry, expected));
        };
        return text(id, () -> binding.common().map(format), accept, "");
    }

    /** A drop-down list. {@code choices} is called each time it opens. */
    public <T> Editor choice(String id, FieldBinding<T> binding, Supplier<List<T>> choices, Function<T, String> title) {
        MenuButton button = Styled.as(new MenuButton(), "choice-field");
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setMaxWidth(Double.MAX_VALUE);
        Function<T, MenuItem> item = choice -> Controls.checkItem(
                title.apply(choice), binding.common().equals(Optional.of(choice)), () -> binding.set(choice));
        fillWhenShowing(button, () -> choices.get().stream().map(item).toList());
        return new Editor(
                button, () -> button.setText(binding.common().map(title).orElse(TEXT.get("mixed"))));
    }

    /** A colour as hex text, beside a swatch that opens a picker. */
    public Editor color(String id, FieldBinding<Rgb> binding, Overlay overlay) {
        Editor hex = parsed(id, binding, Colors::format, Colors::parse, TEXT.get("expected.color"));
        Button swatch = withTip(Styled.as(new Button(), "row-tool", "swatch"), TEXT.get("color.tip"));
        Controls.button(id + "-swatch", swatch, () -> overlay.showAtPointer(new ColorCard(binding), () -> {}));
        Runnable refresh = () -> swatch.setStyle(
                "-color-swatch: " + binding.common().map(Colors::format).orElse("transparent") + ";");
        return Editor.row(new Editor(swatch, refresh), hex);
    }

    /** A small flat button whose menu is made when it drops down. */
    public static MenuButton toolMenu(String id, String icon, String tip, Supplier<List<MenuItem>> items) {
        MenuButton button = new MenuButton("", Icons.of(icon));
        button.setId(id);
        fillWhenShowing(button, items);
        return withTip(Styled.as(button, Styles.FLAT, Tweaks.NO_ARROW, "tool", "row-tool"), tip);
    }

    private static void fillWhenShowing(MenuButton button, Supplier<List<MenuItem>> items) {
        button.addEventHandler(MenuButton.ON_SHOWING, event -> button.getItems().setAll(items.get()));
    }

    /** A small flat button for the end of a row. */
    public static Button toolButton(String id, String icon, String tip, Runnable action) {
        Button button = Controls.button(id, new Button("", Icons.of(icon)), action);
        return withTip(Styled.as(button, Styles.FLAT, "tool", "row-tool"), tip);
    }

    private static <B extends ButtonBase> B withTip(B button, String tip) {
        button.setAccessibleText(tip);
        CommandControls.addTip(button, () -> tip);
        return button;
    }
}
