package dev.kinora.editor.formats.studio.source;

/**
 * What a key tells a nested file to do.
 *
 * @param range the name of the range to play, or empty for the whole timeline
 * @param frame the frame to show, for {@link Mode#STILL}
 */
public record InnerAction(Mode mode, String range, int frame) {
    public enum Mode {
        LOOP,
        ONCE,
        STILL
    }

    /** What a nested file does until it is told otherwise. */
    public static final InnerAction WAIT = new InnerAction(Mode.STILL, "", 0);

    static InnerAction of(StudioElement key) {
        // The attribute is so spelt in the files.
        String name = key.text("CurrentAniamtionName");
        String range = name.equals("-- ALL --") ? "" : name;
        return switch (key.text("InnerActionType")) {
            case "SingleFrame" -> new InnerAction(Mode.STILL, "", Math.max(0, key.frame("SingleFrameIndex")));
            case "NoLoopAction" -> new InnerAction(Mode.ONCE, range, 0);
            default -> new InnerAction(Mode.LOOP, range, 0);
        };
    }
}
