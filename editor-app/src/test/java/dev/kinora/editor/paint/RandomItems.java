package dev.kinora.editor.paint;

import dev.kinora.draw.Blend;
import dev.kinora.draw.BlendFactor;
import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A draw list that changes at random: shapes and pictures with clear and opaque parts, in all blends, some of them clipped. */
public final class RandomItems {
    public static final int WIDTH = 290;
    public static final int HEIGHT = 150;

    private final Random random;
    private final List<DrawItem<Picture>> items = new ArrayList<>();

    /** All of a scene's unusual blends are this one, so that its items form runs. */
    private final Blend unusual;

    public RandomItems(long seed) {
        random = new Random(seed);
        unusual = seed % 2 == 0
                ? new Blend(BlendFactor.SRC_ALPHA, BlendFactor.ONE_MINUS_DST_ALPHA, false)
                : new Blend(anyFactor(), anyFactor(), random.nextBoolean());
        Stream.generate(this::anyItem).limit(8).forEach(items::add);
    }

    /** The list after one more change, or none. */
    public List<DrawItem<Picture>> next() {
        int at = random.nextInt(items.size());
        DrawItem<Picture> item = items.get(at);
        switch (random.nextInt(8)) {
            case 0 -> items.add(at, anyItem());
            case 1 -> items.remove(items.size() > 1 ? item : null);
            case 2 -> Collections.swap(items, at, random.nextInt(items.size()));
            case 3 -> items.set(at, changed(item, item.matrix(), anyPicture(), item.clip()));
            case 4 -> items.set(at, changed(item, item.matrix(), item.picture(), anyClip()));
            case 5, 6 -> {
                Matrix moved = Matrix.translation(any(9), any(9)).times(item.matrix());
                items.set(at, changed(item, moved, item.picture(), item.clip()));
            }
            default -> {}
        }
        return List.copyOf(items);
    }

    private static DrawItem<Picture> changed(DrawItem<Picture> item, Matrix matrix, Picture picture, List<Vec2> clip) {
        return new DrawItem<>(matrix, picture, item.round(), item.color(), item.alpha(), item.blend(), clip);
    }

    private DrawItem<Picture> anyItem() {
        float size = random.nextBoolean() ? 40 : 400;
        float slant = random.nextBoolean() ? 0 : size;
        Matrix matrix = new Matrix(
                        any(size), any(slant), any(slant), any(size), random.nextInt(WIDTH), random.nextInt(HEIGHT))
                .times(Matrix.translation(-0.5, -0.5));
        List<Blend> blends = List.of(
                Blend.NORMAL,
                Blend.NORMAL,
                Blend.NORMAL,
                Blend.ADD,
                new Blend(BlendFactor.SRC_ALPHA, BlendFactor.ONE, false),
                unusual,
                unusual);
        return new DrawItem<>(
                matrix,
                random.nextInt(3) == 0 ? null : anyPicture(),
                random.nextBoolean(),
                random.nextBoolean() ? Rgb.WHITE : Rgb.of(random.nextInt(1 << 24)),
                random.nextInt(3) == 0 ? random.nextInt(4) / 4.0 : 1,
                blends.get(random.nextInt(blends.size())),
                anyClip());
    }

    /** Noise in four quarters, each of which is clear, opaque or in between. */
    private Picture anyPicture() {
        int width = 1 + random.nextInt(50);
        int[] argb = new int[width * (1 + random.nextInt(50))];
        int[] kinds = random.ints(4, 0, 3).toArray();
        for (int at = 0; at < argb.length; at++) {
            int kind = kinds[(at % width < 24 ? 0 : 1) + (at / width < 16 ? 0 : 2)];
            argb[at] = kind == 0 ? 0 : random.nextInt() | (kind == 1 ? 0xff000000 : 0);
        }
        return Picture.of(new Pixels(width, argb.length / width, argb));
    }

    private List<Vec2> anyClip() {
        return Stream.generate(() -> new Vec2(WIDTH / 2f + any(WIDTH), HEIGHT / 2f + any(WIDTH)))
                .limit(random.nextInt(4) == 0 ? 3 + random.nextInt(3) : 0)
                .toList();
    }

    private BlendFactor anyFactor() {
        List<BlendFactor> factors = List.of(BlendFactor.values());
        return factors.get(random.nextInt(factors.size()));
    }

    private float any(float most) {
        return (random.nextFloat() * 2 - 1) * most;
    }
}
