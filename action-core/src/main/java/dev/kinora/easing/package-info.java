/** Curves that bend an action's time. */
@NullMarked
package dev.kinora.easing;

import org.jspecify.annotations.NullMarked;
