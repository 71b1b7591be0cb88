/** Prints TypeScript for Cocos Creator. */
@NullMarked
package dev.kinora.editor.formats.code.creator;

import org.jspecify.annotations.NullMarked;
