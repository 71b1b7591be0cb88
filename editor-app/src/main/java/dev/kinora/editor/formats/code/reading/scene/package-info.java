/** Brings what was read together with a game's files: its pictures and sounds, and the nodes of a scene. */
@NullMarked
package dev.kinora.editor.formats.code.reading.scene;

import org.jspecify.annotations.NullMarked;
