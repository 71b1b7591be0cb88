package dev.kinora.editor.playback;

/** A tick that was refused because it would not end or would fill the memory. Its nodes hold still from then on. */
public record Runaway(int frame, String reason) {}
