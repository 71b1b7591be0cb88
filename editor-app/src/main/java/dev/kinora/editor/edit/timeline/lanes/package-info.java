/** Reads any action tree as tracks, lanes and items in stage time, rewriting nothing. */
@NullMarked
package dev.kinora.editor.edit.timeline.lanes;

import org.jspecify.annotations.NullMarked;
