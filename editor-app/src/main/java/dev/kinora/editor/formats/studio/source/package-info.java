/** A Cocos Studio file as it is read: its elements, keys and resources. */
@NullMarked
package dev.kinora.editor.formats.studio.source;

import org.jspecify.annotations.NullMarked;
