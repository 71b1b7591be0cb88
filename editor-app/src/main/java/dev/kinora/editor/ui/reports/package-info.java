/** What the editor reports about the document: its problems, and the events that play fires. */
@NullMarked
package dev.kinora.editor.ui.reports;

import org.jspecify.annotations.NullMarked;
