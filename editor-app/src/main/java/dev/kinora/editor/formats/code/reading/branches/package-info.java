/** Chooses the ways through a function's branches, and names them. */
@NullMarked
package dev.kinora.editor.formats.code.reading.branches;

import org.jspecify.annotations.NullMarked;
