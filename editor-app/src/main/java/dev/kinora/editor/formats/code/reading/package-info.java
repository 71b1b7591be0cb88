/** Reads the actions out of C++, Lua and JavaScript source, without compiling or running it. */
@NullMarked
package dev.kinora.editor.formats.code.reading;

import org.jspecify.annotations.NullMarked;
