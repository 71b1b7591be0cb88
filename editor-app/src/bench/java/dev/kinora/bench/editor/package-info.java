/** The editor's figures: seeking, editing, painting and opening. */
@NullMarked
package dev.kinora.bench.editor;

import org.jspecify.annotations.NullMarked;
