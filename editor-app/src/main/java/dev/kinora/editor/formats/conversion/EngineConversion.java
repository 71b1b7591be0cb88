package dev.kinora.editor.formats.conversion;

import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.text.Message;
import java.util.List;

/**
 * A document, and what an export writes in its place for some engine.
 *
 * @param target has that engine. Its blocks keep their ids, which a block that is written several times gives to each copy
 */
public record EngineConversion(Document source, Document target) {
    /** {@code setsCascades} is whether the export, and not the game, decides which nodes cascade. */
    public static EngineConversion of(Document source, EngineProfile engine, boolean setsCascades) {
        if (engine == source.engine()) {
            return new EngineConversion(source, source);
        }
        Document written = rewritten(source.played(), engine, setsCascades);
        return new EngineConversion(source, MotionConversion.withMotionsOf(source, written));
    }

    private static Document rewritten(Document source, EngineProfile engine, boolean setsCascades) {
        EngineProfile own = source.engine();
        Document target = source.withEngine(engine);
        if (engine.cascadesProgressOpacity() && setsCascades) {
            target = ProgressCascade.cut(target);
        }
        Document empty = target.withAnimations(List.of());
        target = target.mapAnimations(animation -> new AnimationConversion(source, animation, empty).repaired());
        return own.cascadesProgressOpacity() ? ProgressCascade.copied(target) : target;
    }

    /** A warning for each block that still plays otherwise than in the preview, by more than a frame's shift. */
    public List<Message> warnings() {
        return source.engine() == target.engine()
                ? List.of()
                : new ConversionWarnings(source.played(), target.played()).find();
    }
}
