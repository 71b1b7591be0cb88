/** A small game that builds, plays and draws a document. */
@NullMarked
package dev.kinora.samples.coins;

import org.jspecify.annotations.NullMarked;
