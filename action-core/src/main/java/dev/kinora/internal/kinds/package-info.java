/** One descriptor for each kind of node. */
@NullMarked
package dev.kinora.internal.kinds;

import org.jspecify.annotations.NullMarked;
