/** The command line. No subcommand starts JavaFX or needs a display. */
@NullMarked
package dev.kinora.editor.cli;

import org.jspecify.annotations.NullMarked;
