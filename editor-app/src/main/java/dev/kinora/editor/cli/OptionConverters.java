package dev.kinora.editor.cli;

import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.registry.Formats;
import dev.kinora.editor.playback.AnimationFrames;
import java.util.Iterator;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options, and says what was expected of a bad one. */
final class OptionConverters {
    private OptionConverters() {}

    static int frame(String text) {
        String digits = text.strip();
        if (!digits.matches("[0-9]{1,9}") || Integer.parseInt(digits) > AnimationFrames.MAX_FRAME) {
            throw new TypeConversionException(
                    "'" + text + "' is not a frame: give a whole number from 0 to " + AnimationFrames.MAX_FRAME);
        }
        return Integer.parseInt(digits);
    }

    static float seconds(String text) {
        String number = text.strip();
        if (!number.matches("([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?")
                || Float.isInfinite(Float.parseFloat(number))) {
            throw new TypeConversionException(
                    "'" + text + "' is not a tick's length: give 0 or more seconds, such as 0.016");
        }
        return Float.parseFloat(number);
    }

    static Format format(String id) {
        return Formats.named(id)
                .orElseThrow(() -> new TypeConversionException(
                        "'" + id + "' is not a format: choose from " + String.join(", ", new FormatIds())));
    }

    /** The words that {@code --to} takes. */
    static final class FormatIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Formats.ALL.stream().map(Format::id).iterator();
        }
    }
}
