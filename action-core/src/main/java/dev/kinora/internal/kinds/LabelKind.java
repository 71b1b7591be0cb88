package dev.kinora.internal.kinds;

import dev.kinora.draw.LabelStyle;
import dev.kinora.draw.Pictures;
import dev.kinora.engine.Label;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.drawing.Figure;
import dev.kinora.internal.drawing.NodeState;
import dev.kinora.internal.kinds.NodeChannels.Channel;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Spec;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Text in a font. */
public final class LabelKind extends KindDescriptor {
    /** The system font of a label that names none. */
    public static final String DEFAULT_FONT = "Arial";

    /** The fields that decide a label's picture, and so its size. */
    public static final List<Field<?>> STYLE_FIELDS = List.of(
            NodeFields.TEXT,
            NodeFields.FONT,
            NodeFields.FONT_SIZE,
            NodeFields.TEXT_COLOR,
            NodeFields.OUTLINE,
            NodeFields.OUTLINE_COLOR,
            NodeFields.ALIGN,
            NodeFields.WRAP,
            NodeFields.VERTICAL_ALIGN);

    private static final Pattern TRUE_TYPE = Pattern.compile("(?i)\\.(ttf|otf|ttc)$");

    private static final NodeChannels CHANNELS = new NodeChannels(
            List.of(), List.of(), List.of(new Channel<>(NodeFields.TEXT, node -> ((Label) node).getText())));

    LabelKind() {
        super(Stream.concat(STYLE_FIELDS.stream(), Stream.of(NodeFields.BLEND)).toList(), CHANNELS);
    }

    /** Text past the limit, which is an error in the document, is left out. */
    public static LabelStyle styleOf(Spec<?> label, String text) {
        return new LabelStyle(
                text.substring(0, Math.min(text.length(), NodeFields.MAX_TEXT)),
                label.get(NodeFields.FONT),
                label.get(NodeFields.FONT_SIZE),
                label.get(NodeFields.TEXT_COLOR),
                outlineOf(label),
                label.get(NodeFields.OUTLINE_COLOR),
                label.get(NodeFields.WRAP) ? label.get(NodeFields.SIZE) : Vec2.ZERO,
                new Vec2(share(label, NodeFields.ALIGN), share(label, NodeFields.VERTICAL_ALIGN)));
    }

    /** The engine takes a whole number. */
    public static int outlineOf(Spec<?> label) {
        float outline = label.get(NodeFields.OUTLINE);
        return outline > 0 ? Math.max(1, Math.round(outline)) : 0;
    }

    /** Whether a font is a TrueType or OpenType file. The engine premultiplies the text of every other. */
    public static boolean isTrueType(String font) {
        return TRUE_TYPE.matcher(font).find();
    }

    /** The choices of an alignment are the start, the middle and the end. */
    private static float share(Spec<?> label, Field<String> alignment) {
        return alignment.choices().indexOf(label.get(alignment)) / 2f;
    }

    @Override
    public Vec2 ownSize(Spec<?> node, Pictures<?> pictures) {
        return pictures.measure(styleOf(node, node.get(NodeFields.TEXT)));
    }

    @Override
    public boolean meets(ActionType.Needs needs) {
        return needs == ActionType.Needs.LABEL || super.meets(needs);
    }

    @Override
    Node create(Spec<?> spec, Vec2 size, Pictures<?> pictures) {
        Label label = new Label(spec.get(NodeFields.TEXT));
        label.setMeasure(measureOf(spec, size, pictures));
        return label;
    }

    /** The size of each text on a label, or null if it wraps in a fixed box. Its own text keeps the size at Rest. */
    public static @Nullable Function<String, Vec2> measureOf(Spec<?> label, Vec2 atRest, Pictures<?> pictures) {
        Vec2 box = label.get(NodeFields.SIZE);
        if (label.get(NodeFields.WRAP) && box.x() > 0 && box.y() > 0) {
            return null;
        }
        return text -> text.equals(label.get(NodeFields.TEXT)) ? atRest : pictures.measure(styleOf(label, text));
    }

    /** Text is never stretched. Where this machine's font gives another size than the saved one, the anchors meet. */
    @Override
    public <P> List<Figure<P>> figures(NodeState node, Pictures<P> pictures, double scale) {
        if (node.shownOpacity() == 0) {
            return List.of();
        }
        P text = pictures.label(styleOf(node.spec(), node.get(NodeFields.TEXT)), scale);
        Vec2 size = pictures.sizeOf(text);
        Vec2 spare = node.size().minus(size);
        Vec2 anchor = node.anchor();
        Matrix box = new Matrix(size.x(), 0, 0, size.y(), spare.x() * anchor.x(), spare.y() * anchor.y());
        return List.of(Figure.of(
                node,
                box.times(Figures.flips(node)).times(pictures.placement(text)),
                text,
                false,
                null,
                !isTrueType(node.get(NodeFields.FONT))));
    }
}
