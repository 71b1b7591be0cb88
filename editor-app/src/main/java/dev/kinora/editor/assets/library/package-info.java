/** The art at a document's disposal, sorted into shelves of pictures, strips and fonts. */
@NullMarked
package dev.kinora.editor.assets.library;

import org.jspecify.annotations.NullMarked;
