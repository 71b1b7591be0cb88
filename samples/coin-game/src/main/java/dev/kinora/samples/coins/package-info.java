/** A small game that plays exported action JSON. */
@NullMarked
package dev.kinora.samples.coins;

import org.jspecify.annotations.NullMarked;
