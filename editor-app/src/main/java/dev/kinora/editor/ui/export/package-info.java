/** The Export dialog, and the exports that rerun on save. */
@NullMarked
package dev.kinora.editor.ui.export;

import org.jspecify.annotations.NullMarked;
