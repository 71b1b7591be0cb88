/** Reads the calls that make, find and set up nodes, and that run and stop their actions. */
@NullMarked
package dev.kinora.editor.formats.code.reading.nodes;

import org.jspecify.annotations.NullMarked;
