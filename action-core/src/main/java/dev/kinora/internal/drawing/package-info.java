/** Turns nodes, live or recorded, into a draw list. Games and the editor both draw through it. */
@NullMarked
package dev.kinora.internal.drawing;

import org.jspecify.annotations.NullMarked;
