package dev.kinora.editor.checks;

/** Actions as the text that {@link TestDocuments} takes. */
final class Actions {
    static final String REMOVE = "{'type': 'RemoveSelf'}";
    static final String HIDE = "{'type': 'Hide'}";

    private Actions() {}

    static String timed(String type, double seconds, String fields) {
        return "{'type': '" + type + "', 'duration': " + seconds + ", " + fields + "}";
    }

    static String wrap(String type, String fields, String action) {
        return "{'type': '" + type + "', " + (fields.isEmpty() ? "" : fields + ", ") + "'action': " + action + "}";
    }

    static String spawn(String... actions) {
        return "{'type': 'Spawn', 'actions': [" + String.join(", ", actions) + "]}";
    }

    static String ease(String curve, String action) {
        return wrap("Ease", "'curve': '" + curve + "'", action);
    }

    static String repeat(int times, String action) {
        return wrap("Repeat", "'times': " + times, action);
    }

    static String run(String action) {
        return wrap("RunAction", "", action);
    }

    static String on(String node, String action) {
        return wrap("TargetedAction", "'target': '" + node + "'", action);
    }

    static String reversed(String action) {
        return wrap("ReverseTime", "", action);
    }

    static String moveTo(double seconds) {
        return timed("MoveTo", seconds, "'position': [300, 200]");
    }

    static String scale(double seconds, double goal) {
        return timed("ScaleTo", seconds, "'scale': " + goal);
    }

    static String fade(double seconds, int goal) {
        return timed("FadeTo", seconds, "'opacity': " + goal);
    }

    static String fadeIn(double seconds) {
        return timed("FadeIn", seconds, "");
    }

    static String tint(double seconds, String color) {
        return timed("TintTo", seconds, "'color': '" + color + "'");
    }

    static String rotateTo(double angle) {
        return timed("RotateTo", 1, "'angle': " + angle);
    }

    static String blink(double seconds) {
        return timed("Blink", seconds, "'times': 3");
    }

    static String spline(String type, String points) {
        return timed(type, 1, "'points': [" + points + "]");
    }

    static String animate(String fields) {
        return "{'type': 'Animate', 'frames': ['a.png', 'b.png'], " + fields + "}";
    }
}
