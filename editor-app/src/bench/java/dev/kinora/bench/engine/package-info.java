/** The engine's ticks and memory, against libGDX. */
@NullMarked
package dev.kinora.bench.engine;

import org.jspecify.annotations.NullMarked;
