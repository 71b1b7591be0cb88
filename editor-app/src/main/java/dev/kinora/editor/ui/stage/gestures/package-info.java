/** What the pointer does on the stage. */
@NullMarked
package dev.kinora.editor.ui.stage.gestures;

import org.jspecify.annotations.NullMarked;
