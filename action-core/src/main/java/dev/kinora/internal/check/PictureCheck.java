package dev.kinora.internal.check;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Message;
import dev.kinora.particles.ParticleEffect;
import java.util.List;
import java.util.Optional;

/** Tells the checker, which reads no files, whether pictures are there. */
@FunctionalInterface
public interface PictureCheck {
    /** For a caller that has no pictures to look at. */
    PictureCheck TRUSTING = image -> Optional.empty();

    /** Why the picture cannot be shown, or nothing if it can. */
    Optional<Message> fault(String image);

    /** Why a label's font cannot be read, or nothing if it can. */
    default Optional<Message> fontFault(String font) {
        return Optional.empty();
    }

    /** Why a sound cannot be played, or nothing if it can. */
    default Optional<Message> soundFault(String sound) {
        return Optional.empty();
    }

    /** What the user can do about the fault of a sound, as a sentence. */
    default Optional<Message> soundWayOut(String sound) {
        return Optional.empty();
    }

    /** What the user can do about the fault of a picture or a font, as a sentence. */
    default Optional<Message> wayOut(String path) {
        return Optional.empty();
    }

    /** The faults in a picture's or a font's files that do not keep it from being shown. */
    default List<Message> flaws(String path) {
        return List.of();
    }

    /** Why the game would show a text differently from the editor, although its font can be read. */
    default Optional<Message> fontCaveat(String font, String text) {
        return Optional.empty();
    }

    /** The particle effect that a path names, if it can be read. */
    default Optional<ParticleEffect> knownEffect(String path) {
        return Optional.empty();
    }

    /** Why a particle effect cannot be read, or nothing if it can. */
    default Optional<Message> effectFault(String path) {
        return Optional.empty();
    }

    /** What the user can do about the fault of an effect, as a sentence. */
    default Optional<Message> effectWayOut(String path) {
        return Optional.empty();
    }

    /** Why an effect that can be read has no texture, or nothing if it has one. */
    default Optional<Message> textureFault(String effectPath) {
        return Optional.empty();
    }

    /** The size of a picture, if it is known. */
    default Optional<Vec2> knownSize(String image) {
        return Optional.empty();
    }
}
