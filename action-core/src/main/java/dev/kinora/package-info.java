/**
 * Plays exported animations in a game: read an {@link dev.kinora.ActionFile}, bind it to nodes with an
 * {@link dev.kinora.Animator}, and listen to the {@link dev.kinora.RunningAnimation}.
 *
 * <pre>{@code
 * ActionFile file = ActionFile.read(Path.of("popup.actions.json"));
 * new Animator(file, director.getScene())
 *         .play("show")
 *         .onEvent("star", node -> playSound("ding"))
 *         .onEnd(() -> enableInput());
 *
 * director.tick(1f / 60); // once a frame, from the game's loop
 * }</pre>
 */
@NullMarked
package dev.kinora;

import org.jspecify.annotations.NullMarked;
