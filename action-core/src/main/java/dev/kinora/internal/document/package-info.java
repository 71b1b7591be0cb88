/** The immutable document, and the running nodes and actions built from it. */
@NullMarked
package dev.kinora.internal.document;

import org.jspecify.annotations.NullMarked;
