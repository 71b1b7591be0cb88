/** Makes actions, and gives the arguments of calls to their fields. */
@NullMarked
package dev.kinora.editor.formats.code.reading.actions;

import org.jspecify.annotations.NullMarked;
