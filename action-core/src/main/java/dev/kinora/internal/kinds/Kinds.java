package dev.kinora.internal.kinds;

import dev.kinora.internal.spec.NodeKind;
import java.util.Arrays;
import java.util.List;

/** Finds the descriptor of a kind. */
public final class Kinds {
    private static final KindDescriptor NODE = new PlainKind();
    private static final KindDescriptor RECT = new ShapeKind(false);
    private static final KindDescriptor ELLIPSE = new ShapeKind(true);
    private static final KindDescriptor SPRITE = new SpriteKind();
    private static final KindDescriptor LABEL = new LabelKind();
    private static final KindDescriptor PROGRESS = new ProgressKind();
    private static final KindDescriptor PARTICLES = new ParticlesKind();

    public static final List<KindDescriptor> ALL =
            Arrays.stream(NodeKind.values()).map(Kinds::of).toList();

    private Kinds() {}

    public static KindDescriptor of(NodeKind kind) {
        return switch (kind) {
            case NODE -> NODE;
            case RECT -> RECT;
            case ELLIPSE -> ELLIPSE;
            case SPRITE -> SPRITE;
            case LABEL -> LABEL;
            case PROGRESS -> PROGRESS;
            case PARTICLES -> PARTICLES;
        };
    }
}
