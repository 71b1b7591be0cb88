package dev.kinora.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kinora.internal.spec.Extra;
import dev.kinora.internal.text.Message;

/** A value that does not suit its field. The reader keeps such a value aside and reads on. */
final class BadValueException extends Exception {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 40;

    private final transient Message fault;

    BadValueException(String wantedKey, JsonNode found) {
        this(Wanted.of(wantedKey), found);
    }

    BadValueException(Message wanted, JsonNode found) {
        super(null, null, false, false);
        fault = UnreadableFileException.TEXT.remark("must-be", wanted, quote(found));
    }

    private static String quote(JsonNode value) {
        String text = JsonLayout.oneLine(value);
        return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
    }

    Extra keep(JsonNode value) {
        return new Extra(JsonLayout.oneLine(value), fault);
    }
}
