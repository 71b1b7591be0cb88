/** The list of export formats, above the packages that hold them, and the exports that a document repeats on each save. */
@NullMarked
package dev.kinora.editor.formats.targets;

import org.jspecify.annotations.NullMarked;
