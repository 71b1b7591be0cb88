/** Turns a change of pose at the playhead into a change of the nodes or of their blocks. */
@NullMarked
package dev.kinora.editor.edit.keying;

import org.jspecify.annotations.NullMarked;
