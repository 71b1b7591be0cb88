/** Reads Creator's tweens and the shortcuts of quick-cocos2d-x as the engine's own actions. */
@NullMarked
package dev.kinora.editor.formats.code.reading.vocabularies;

import org.jspecify.annotations.NullMarked;
