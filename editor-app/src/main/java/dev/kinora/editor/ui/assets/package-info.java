/** The Assets panel, the picker that shows the same list, and the loading and watching of art files. */
@NullMarked
package dev.kinora.editor.ui.assets;

import org.jspecify.annotations.NullMarked;
