package dev.kinora.internal.text;

/** A refusal to go on, with the message that says why. */
public abstract class MessageException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Message message;

    protected MessageException(Message message) {
        this.message = message;
    }

    public final Message message() {
        return message;
    }

    @Override
    public String getMessage() {
        return message.text();
    }
}
