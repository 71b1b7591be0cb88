/** What a player would see go wrong where one animation follows another. */
@NullMarked
package dev.kinora.editor.edit.chains;

import org.jspecify.annotations.NullMarked;
