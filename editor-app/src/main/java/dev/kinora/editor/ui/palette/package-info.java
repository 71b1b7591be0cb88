/** The searchable list of actions, and the commands that add one. */
@NullMarked
package dev.kinora.editor.ui.palette;

import org.jspecify.annotations.NullMarked;
