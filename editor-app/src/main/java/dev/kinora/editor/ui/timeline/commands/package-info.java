/** The timeline's commands and its menu. */
@NullMarked
package dev.kinora.editor.ui.timeline.commands;

import org.jspecify.annotations.NullMarked;
