package dev.kinora.editor.ui.files;

import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.internal.text.Texts;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;

/** A list of encodings for a source file, above the line that could not be read as each of them would have it. */
final class EncodingChoice {
    private static final Texts TEXT = Texts.of(EncodingChoice.class);

    /** Windows' own variants, which read more than the standards do and are what editors there write. */
    private static final List<String> COMMON = List.of(
            "GB18030", "Big5", "windows-31j", "EUC-JP", "x-windows-949", "windows-1252", "windows-1251", "UTF-16");

    private static final int LONGEST_PREVIEW = 300;
    private static final double WIDTH = 540;

    private final ComboBox<Charset> encodings = new ComboBox<>();
    private final VBox form;

    /** Starts at the encoding that was tried, unless that is UTF-8. */
    EncodingChoice(byte[] source, int line, Charset tried) {
        encodings.setId("import-encoding");
        encodings.setMaxWidth(Double.MAX_VALUE);
        encodings.setVisibleRowCount(12);
        Stream.concat(
                        COMMON.stream().filter(Charset::isSupported).map(Charset::forName),
                        Charset.availableCharsets().values().stream())
                .distinct()
                .forEach(encodings.getItems()::add);
        encodings.setConverter(new Titles());
        TextArea preview = new TextArea();
        preview.setId("import-encoding-preview");
        preview.setEditable(false);
        preview.setFocusTraversable(false);
        preview.setWrapText(true);
        preview.setPrefRowCount(3);
        encodings.valueProperty().addListener((property, old, chosen) -> preview.setText(lineOf(source, line, chosen)));
        encodings.setValue(
                tried.equals(StandardCharsets.UTF_8) ? encodings.getItems().get(0) : tried);
        Label cause = new Label(TEXT.get("encoding.cause", String.valueOf(line), tried.name()));
        cause.setWrapText(true);
        cause.setMinHeight(Region.USE_PREF_SIZE);
        form = new VBox(8, cause, encodings, Styled.note(TEXT.get("encoding.preview", String.valueOf(line))), preview);
        form.setPrefWidth(WIDTH);
    }

    Region form() {
        return form;
    }

    Charset chosen() {
        return encodings.getValue();
    }

    /** Of a very long line, the part round its first character that is not ASCII. */
    private static String lineOf(byte[] source, int line, Charset encoding) {
        String text = new String(source, encoding)
                .lines()
                .skip(Math.max(0, line - 1))
                .findFirst()
                .orElse("")
                .strip();
        int plain = (int) text.chars().takeWhile(each -> each < 0x80).count();
        int from = plain == text.length() ? 0 : Math.max(0, plain - LONGEST_PREVIEW / 2);
        return text.substring(from, Math.min(text.length(), from + LONGEST_PREVIEW));
    }

    private static final class Titles extends StringConverter<Charset> {
        @Override
        public String toString(Charset encoding) {
            return encoding == null
                    ? ""
                    : COMMON.contains(encoding.name())
                            ? TEXT.get("encoding." + encoding.name().toLowerCase(Locale.ROOT))
                            : encoding.name();
        }

        @Override
        public Charset fromString(String name) {
            return Charset.forName(name);
        }
    }
}
