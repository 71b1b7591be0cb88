/** Reads and writes the user's files, and words what goes wrong. */
@NullMarked
package dev.kinora.editor.files;

import org.jspecify.annotations.NullMarked;
