/** The stage panel: the scene as the engine plays it, with handles and paths above. */
@NullMarked
package dev.kinora.editor.ui.stage;

import org.jspecify.annotations.NullMarked;
