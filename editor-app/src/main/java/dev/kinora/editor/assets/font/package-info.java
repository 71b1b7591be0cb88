/** Reads fonts, and lays out the text of labels. */
@NullMarked
package dev.kinora.editor.assets.font;

import org.jspecify.annotations.NullMarked;
