/** The one-click fixes of the checker's problems, as functions from document to document. */
@NullMarked
package dev.kinora.editor.edit.fixes;

import org.jspecify.annotations.NullMarked;
