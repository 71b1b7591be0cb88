/** Arithmetic that rounds as the engine's does. */
@NullMarked
package dev.kinora.internal.math;

import org.jspecify.annotations.NullMarked;
