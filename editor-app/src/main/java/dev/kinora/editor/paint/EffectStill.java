package dev.kinora.editor.paint;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.playback.emitters.EmitterInput;
import dev.kinora.editor.playback.emitters.RestStills;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleBatch;
import dev.kinora.particles.ParticleEffect;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Small square pictures of effects as they show at Rest. The ground is dark, since many effects add light. */
public final class EffectStill {
    private static final Rgb GROUND = Rgb.of(0x1e2230);

    /** The share of particles that may lie outside on each side, so that a few strays do not shrink the rest. */
    private static final double STRAYS = 0.08;

    /** A wide field, such as snow, is cut so that its particles can still be made out. */
    private static final float MAX_PARTICLES_ACROSS = 7;

    private EffectStill() {}

    /** For an effect that has its texture embedded, and no file. */
    public static Pixels of(ParticleEffect effect, int side) {
        Assets assets = new Assets(Path.of(""));
        String path = "still.plist";
        try {
            assets.showEffect(path, effect.without(EffectKey.TEXTURE_FILE));
        } catch (AssetException e) {
            throw new IllegalStateException(e);
        }
        return of(assets, path, side);
    }

    public static Pixels of(Assets assets, String path, int side) {
        NodeSpec emitter = NodeSpec.of("emitter", NodeKind.PARTICLES).with(NodeFields.EFFECT, path);
        ParticleBatch particles =
                new RestStills().of(new EmitterInput("", assets.effect(path), emitter.get(NodeFields.SEED), true, 0));
        Vec2 across = range(particles, particles::getX);
        Vec2 up = range(particles, particles::getY);
        float width = across.y() - across.x();
        float height = up.y() - up.x();
        float size = range(particles, particles::getSize).y();
        float extent = Math.min(Math.max(width, height) + size, MAX_PARTICLES_ACROSS * size);
        float zoom = side / Math.max(1, extent);
        Vec2 middle = new Vec2(across.x() + width / 2, up.x() + height / 2);
        NodeSpec placed = emitter.with(NodeFields.SCALE, new Vec2(zoom, zoom))
                .with(NodeFields.POSITION, new Vec2(side / 2f, side / 2f).plus(middle.times(-zoom)));
        StageSpec stage = StageSpec.DEFAULT.withSize(new Vec2(side, side)).with(StageSpec.BACKGROUND, GROUND);
        Document document = Document.EMPTY.withStage(stage).withNodes(new NodeTree(List.of(placed)));
        Pose rest = new FrameCache(assets)
                .framesOf(document, AnimationSpec.of("", List.of()))
                .rest();
        BufferedImage image = new FramePainter(stage, assets, 1, false).paint(rest);
        return new Pixels(side, side, image.getRGB(0, 0, side, side, null, 0, side));
    }

    /** The least and the greatest of a value, without the strays. */
    private static Vec2 range(ParticleBatch particles, IntToDoubleFunction value) {
        double[] sorted = IntStream.range(0, particles.getCount())
                .mapToDouble(value)
                .sorted()
                .toArray();
        int strays = (int) (sorted.length * STRAYS);
        return sorted.length == 0
                ? Vec2.ZERO
                : new Vec2((float) sorted[strays], (float) sorted[sorted.length - 1 - strays]);
    }
}
