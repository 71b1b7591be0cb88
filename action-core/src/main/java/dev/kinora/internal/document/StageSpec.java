package dev.kinora.internal.document;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Spec;
import dev.kinora.internal.spec.Values;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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

    private final @Nullable Vec2 previewed;

    public StageSpec(Values values) {
        this(values, null);
    }

    private StageSpec(Values values, @Nullable Vec2 previewed) {
        super(FIELDS, values);
        this.previewed = previewed;
    }

    public Vec2 size() {
        return new Vec2(get(WIDTH), get(HEIGHT));
    }

    public StageSpec withSize(Vec2 size) {
        return with(WIDTH, size.x()).with(HEIGHT, size.y());
    }

    /** The visible size that actions play in: the stage's own, unless the editor previews another. Files never hold it. */
    public Vec2 screen() {
        return previewed == null ? size() : previewed;
    }

    StageSpec onScreen(@Nullable Vec2 size) {
        return Objects.equals(size, previewed) ? this : new StageSpec(values(), size);
    }

    @Override
    protected Object structure() {
        return Optional.ofNullable(previewed);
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
        return new StageSpec(changed, previewed);
    }

    @Override
    public String toString() {
        return values().byField().toString();
    }
}
