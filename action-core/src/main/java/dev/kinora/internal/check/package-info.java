/** Finds what is wrong with a document, and where the engine would surprise its author. */
@NullMarked
package dev.kinora.internal.check;

import org.jspecify.annotations.NullMarked;
