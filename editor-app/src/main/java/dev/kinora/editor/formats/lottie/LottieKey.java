package dev.kinora.editor.formats.lottie;

import org.jspecify.annotations.Nullable;

/** A keyframe. With no ease, its value holds until the next one. */
record LottieKey(int frame, Sample value, @Nullable KeyHandles ease) {}
