package dev.kinora.internal.document;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Spec;
import dev.kinora.internal.spec.Values;
import java.util.List;

/** The screen that a document is designed for. */
public final class StageSpec extends Spec<StageSpec> {
    private static final int MAX_SIDE = 16_384;

    public static final Field<Float> WIDTH =
            Field.number("width").between(1, MAX_SIDE).byDefault(960f);
    public static final Field<Float> HEIGHT =
            Field.number("height").between(1, MAX_SIDE).byDefault(640f);
    public static final Field<Float> FPS = Field.number("fps").between(1, 1000).byDefault(60f);
    public static final Field<Rgb> BACKGROUND = Field.color("background").byDefault(Rgb.BLACK);
    public static final List<Field<?>> FIELDS = List.of(WIDTH, HEIGHT, FPS, BACKGROUND);

    public static final StageSpec DEFAULT = new StageSpec(Values.NONE);

    public StageSpec(Values values) {
        super(FIELDS, values);
    }

    public Vec2 size() {
        return new Vec2(get(WIDTH), get(HEIGHT));
    }

    public float fps() {
        return get(FPS);
    }

    /** The seconds of one tick, rounded as the engine's are. */
    public float tick() {
        return 1f / fps();
    }

    @Override
    public StageSpec withValues(Values changed) {
        return new StageSpec(changed);
    }

    @Override
    public String toString() {
        return values().byField().toString();
    }
}
