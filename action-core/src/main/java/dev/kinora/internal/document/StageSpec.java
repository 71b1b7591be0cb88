package dev.kinora.internal.document;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Spec;
import dev.kinora.internal.spec.Values;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The screen that a document is designed for. */
public final class StageSpec extends Spec<StageSpec> {
    public static final int MAX_SIDE = 16_384;

    private static final Pattern SIZE = Pattern.compile("(\\d+(?:\\.\\d+)?) *[xX×] *(\\d+(?:\\.\\d+)?)");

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

    /** Reads a size that is typed as {@code 1280x720}, unless no stage can have it. */
    public static Optional<Vec2> parseSize(String text) {
        Matcher sides = SIZE.matcher(text.strip());
        return sides.matches()
                ? Optional.of(new Vec2(Float.parseFloat(sides.group(1)), Float.parseFloat(sides.group(2))))
                        .filter(size -> Math.min(size.x(), size.y()) >= 1 && Math.max(size.x(), size.y()) <= MAX_SIDE)
                : Optional.empty();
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
