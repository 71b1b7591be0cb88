/** Source code as an export and as an import. */
@NullMarked
package dev.kinora.editor.formats.code;

import org.jspecify.annotations.NullMarked;
