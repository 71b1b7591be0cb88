package dev.kinora.editor.formats.code.reading.syntax;

/** Code of which nothing can be made: it has no action, cannot be parsed, or is past a limit. */
public final class CodeRefusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient CodeNote reason;

    public CodeRefusal(CodeNote reason) {
        super(reason.cause());
        this.reason = reason;
    }

    public CodeNote reason() {
        return reason;
    }
}
