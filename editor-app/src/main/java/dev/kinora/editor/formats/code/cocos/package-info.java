/** Prints C++, Lua and JavaScript for the cocos engines. */
@NullMarked
package dev.kinora.editor.formats.code.cocos;

import org.jspecify.annotations.NullMarked;
