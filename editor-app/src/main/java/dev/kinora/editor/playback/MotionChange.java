package dev.kinora.editor.playback;

/**
 * The first place where one animation departs from another.
 *
 * @param inEvents whether it is an event that differs, rather than a value
 */
public record MotionChange(String node, int frame, boolean inEvents) {}
