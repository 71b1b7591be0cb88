/** The lists of all exports and imports, and the exports that a document repeats. */
@NullMarked
package dev.kinora.editor.formats.registry;

import org.jspecify.annotations.NullMarked;
