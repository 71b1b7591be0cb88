/** What a document can be exported as. */
@NullMarked
package dev.kinora.editor.formats;

import org.jspecify.annotations.NullMarked;
