/** What the languages and engines offer for numbers, points and lists, and the places in which code keeps them. */
@NullMarked
package dev.kinora.editor.formats.code.reading.library;

import org.jspecify.annotations.NullMarked;
