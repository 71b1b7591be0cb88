/** The panel that shows the export as code while the document is edited. */
@NullMarked
package dev.kinora.editor.ui.code;

import org.jspecify.annotations.NullMarked;
