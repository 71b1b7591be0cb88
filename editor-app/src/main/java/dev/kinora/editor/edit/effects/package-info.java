/** Edits of particle effects and of the times at which emitters emit, and the saving of effects. */
@NullMarked
package dev.kinora.editor.edit.effects;

import org.jspecify.annotations.NullMarked;
