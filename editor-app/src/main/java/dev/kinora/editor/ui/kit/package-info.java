/** What all panels are made of: text, theme, icons, fields and the window's window. */
@NullMarked
package dev.kinora.editor.ui.kit;

import org.jspecify.annotations.NullMarked;
