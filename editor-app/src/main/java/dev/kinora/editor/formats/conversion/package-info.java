/** Rewrites a document so that another engine than its own plays what the preview shows, and reports what it cannot. */
@NullMarked
package dev.kinora.editor.formats.conversion;

import org.jspecify.annotations.NullMarked;
