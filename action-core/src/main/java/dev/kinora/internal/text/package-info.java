/** Puts messages into words, in the language asked for. */
@NullMarked
package dev.kinora.internal.text;

import org.jspecify.annotations.NullMarked;
