/** The actions, one class each, under the engine's names. */
@NullMarked
package dev.kinora.actions;

import org.jspecify.annotations.NullMarked;
