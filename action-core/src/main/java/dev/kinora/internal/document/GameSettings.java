package dev.kinora.internal.document;

import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Spec;
import dev.kinora.internal.spec.Values;
import java.util.List;

/** What a document knows of the game that will play it. The fields stand at the top of the file. */
public final class GameSettings extends Spec<GameSettings> {
    /** The engine whose rules play the document. */
    public static final Field<String> ENGINE = Field.choice("engine", EngineProfile.fileNames());
    /** The folder from which the game loads files, as a path from the document's. Empty, it is that folder itself. */
    public static final Field<String> RESOURCES = Field.text("resources").byDefault("");
    /** The pixels of art to a point. */
    public static final Field<Float> CONTENT_SCALE =
            Field.number("contentScale").between(0.01f, 100).byDefault(1f);

    public static final List<Field<?>> FIELDS = List.of(ENGINE, RESOURCES, CONTENT_SCALE);

    public static final GameSettings DEFAULT = new GameSettings(Values.NONE);

    public GameSettings(Values values) {
        super(FIELDS, values);
    }

    public EngineProfile engine() {
        return has(ENGINE) ? EngineProfile.named(get(ENGINE)).orElse(EngineProfile.DEFAULT) : EngineProfile.DEFAULT;
    }

    /** The pixels of art to a point: 1 in place of a value that the checker refuses. */
    public float contentScale() {
        float scale = get(CONTENT_SCALE);
        return scale >= CONTENT_SCALE.min() && scale <= CONTENT_SCALE.max() ? scale : 1;
    }

    @Override
    public GameSettings withValues(Values changed) {
        return new GameSettings(changed);
    }

    @Override
    public String toString() {
        return values().byField().toString();
    }
}
