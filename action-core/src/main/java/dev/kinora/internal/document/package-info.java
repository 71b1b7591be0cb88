/** The immutable document: its stage, nodes and animations. */
@NullMarked
package dev.kinora.internal.document;

import org.jspecify.annotations.NullMarked;
