/** The list of importers. It stands apart because they import the package above, which may not import them back. */
@NullMarked
package dev.kinora.editor.formats.sources;

import org.jspecify.annotations.NullMarked;
