/** Cuts C++, Lua and JavaScript into tokens and parses them. */
@NullMarked
package dev.kinora.editor.formats.code.reading.syntax;

import org.jspecify.annotations.NullMarked;
