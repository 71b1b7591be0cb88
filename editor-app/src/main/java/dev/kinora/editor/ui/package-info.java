/** The window: its layout, menus, keys and dialogs, and the panels mounted in it. */
@NullMarked
package dev.kinora.editor.ui;

import org.jspecify.annotations.NullMarked;
