/** The figures of particles. */
@NullMarked
package dev.kinora.bench.particles;

import org.jspecify.annotations.NullMarked;
