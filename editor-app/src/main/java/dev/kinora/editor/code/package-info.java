/** cocos2d-x actions as source code. */
@NullMarked
package dev.kinora.editor.code;

import org.jspecify.annotations.NullMarked;
