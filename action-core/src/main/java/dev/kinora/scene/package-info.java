/**
 * Builds the nodes of a document, plays its animations on them and draws them, as the editor does.
 *
 * <pre>{@code
 * SceneFile file = SceneFile.read(Path.of("popup.kinora.json"));
 * DocumentScene<Image> popup = new DocumentScene<>(file, pictures);
 * director.getScene().addChild(popup.getRoot());
 * popup.getAnimator().play("show");
 *
 * // In the game's loop:
 * director.tick(seconds);
 * popup.paint(surface, Matrix.yDown(file.getStageSize().y(), 1));
 * }</pre>
 *
 * <p>The game supplies the {@link dev.kinora.draw.Pictures} and the {@link dev.kinora.draw.Surface}, for whichever
 * graphics library it uses.
 */
@NullMarked
package dev.kinora.scene;

import org.jspecify.annotations.NullMarked;
