/** What the printers of all languages share. */
@NullMarked
package dev.kinora.editor.formats.code.printing;

import org.jspecify.annotations.NullMarked;
