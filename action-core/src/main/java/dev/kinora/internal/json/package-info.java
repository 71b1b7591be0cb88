/** Reading and writing documents and action JSON. The only package here that sees Jackson. */
@NullMarked
package dev.kinora.internal.json;

import org.jspecify.annotations.NullMarked;
