/** What the stage shows, for its painters and gestures alike. */
@NullMarked
package dev.kinora.editor.ui.stage.view;

import org.jspecify.annotations.NullMarked;
