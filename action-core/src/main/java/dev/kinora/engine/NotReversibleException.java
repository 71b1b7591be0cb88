package dev.kinora.engine;

/** Thrown by {@link Action#reverse()} when the action, or one inside it, has no reverse. */
public final class NotReversibleException extends UnsupportedOperationException {
    private static final long serialVersionUID = 1;

    private final String actionName;

    NotReversibleException(String actionName) {
        super(actionName + " cannot be reversed: use an action that is relative to its start, or ReverseTime");
        this.actionName = actionName;
    }

    /** Returns the class name of the action that refused, such as {@code MoveTo}. */
    public String getActionName() {
        return actionName;
    }
}
