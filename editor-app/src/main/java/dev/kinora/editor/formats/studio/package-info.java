/** Makes documents of Cocos Studio's .csd and .csb files. */
@NullMarked
package dev.kinora.editor.formats.studio;

import org.jspecify.annotations.NullMarked;
