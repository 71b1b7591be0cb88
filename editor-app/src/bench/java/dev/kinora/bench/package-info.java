/** Runs each benchmark beside its peer and prints the ratio. */
@NullMarked
package dev.kinora.bench;

import org.jspecify.annotations.NullMarked;
