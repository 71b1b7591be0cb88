/** Draws poses on any surface, and finds what lies under a point. */
@NullMarked
package dev.kinora.editor.paint;

import org.jspecify.annotations.NullMarked;
