/** The timeline's edits: pure functions from an animation, read as lanes, to a changed animation. */
@NullMarked
package dev.kinora.editor.edit.timeline;

import org.jspecify.annotations.NullMarked;
