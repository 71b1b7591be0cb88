/** Follows code as if running it, and knows the engine's calls. */
@NullMarked
package dev.kinora.editor.formats.code.reading.evaluation;

import org.jspecify.annotations.NullMarked;
