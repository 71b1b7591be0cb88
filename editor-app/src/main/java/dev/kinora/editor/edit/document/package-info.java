/** Edits to a document's nodes, animations and picture paths, as pure functions. */
@NullMarked
package dev.kinora.editor.edit.document;

import org.jspecify.annotations.NullMarked;
