package dev.kinora.editor.formats;

import dev.kinora.internal.text.Message;

/** Ends the reading of a source of which nothing can be made. It is unchecked because any step of a reader can raise it. */
public final class ImportRefusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message message;

    public ImportRefusal(Message message) {
        super(message.code(), null, false, false);
        this.message = message;
    }

    public Message message() {
        return message;
    }
}
