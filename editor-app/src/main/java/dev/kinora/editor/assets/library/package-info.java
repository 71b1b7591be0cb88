/** The art available to a document, in groups of pictures, strips and fonts. */
@NullMarked
package dev.kinora.editor.assets.library;

import org.jspecify.annotations.NullMarked;
