/** Makes documents of Cocos Studio's .csd files. */
@NullMarked
package dev.kinora.editor.formats.csd;

import org.jspecify.annotations.NullMarked;
