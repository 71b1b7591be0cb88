/** Actions as immutable values, and the catalog that describes each type once. */
@NullMarked
package dev.kinora.internal.spec;

import org.jspecify.annotations.NullMarked;
