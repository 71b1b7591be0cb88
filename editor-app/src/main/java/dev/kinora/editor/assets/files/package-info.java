/** How a document names art, and why a file of it cannot be used. */
@NullMarked
package dev.kinora.editor.assets.files;

import org.jspecify.annotations.NullMarked;
