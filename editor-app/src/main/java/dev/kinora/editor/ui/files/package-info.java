/** Opening, saving, importing and recovering documents, with the questions that these ask. */
@NullMarked
package dev.kinora.editor.ui.files;

import org.jspecify.annotations.NullMarked;
