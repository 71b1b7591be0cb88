package dev.kinora.editor.formats;

import dev.kinora.internal.text.MessageException;

/** Why an export that a document asks for cannot be made. */
public final class ExportRefusal extends MessageException {
    private static final long serialVersionUID = 1;

    public ExportRefusal(String code, Object... details) {
        super(Exports.TEXT.error(code, details));
    }
}
