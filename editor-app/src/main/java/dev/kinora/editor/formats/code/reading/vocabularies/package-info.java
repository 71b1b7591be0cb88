/** The libraries that code makes actions with, each as a table of what its calls mean in the engine's own actions. */
@NullMarked
package dev.kinora.editor.formats.code.reading.vocabularies;

import org.jspecify.annotations.NullMarked;
