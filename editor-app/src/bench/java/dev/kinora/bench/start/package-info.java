/** How long the commands and the editor take to start. */
@NullMarked
package dev.kinora.bench.start;

import org.jspecify.annotations.NullMarked;
