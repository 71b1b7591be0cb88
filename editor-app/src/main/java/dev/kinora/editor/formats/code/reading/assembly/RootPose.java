package dev.kinora.editor.formats.code.reading.assembly;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SourceTokens;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.NodeDetails;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.Property;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Poses an animated {@code this} that has no picture. The nodes below it mostly have the screen's coordinates. */
public final class RootPose {
    private static final Pattern LAYER = Pattern.compile("\\w*(?:Layer|LayerColor|LayerGradient|Scene)");
    private static final Set<Property> OF_COLOR = Set.of(Property.OPACITY, Property.COLOR);
    private static final Set<Property> ABOUT_ANCHOR = Set.of(Property.SCALE, Property.ROTATION, Property.SKEW);
    private static final Rgb BACKDROP = Rgb.of(0x303848);

    private RootPose() {}

    public static void give(NodeObject self, boolean holdsOthers, ReaderState state) {
        if (!holdsOthers) {
            return;
        }
        NodeSpec node = self.spec;
        if (isLayer(state.source)) {
            // A layer that is neither faded nor tinted only holds the others.
            boolean draws = changes(self, OF_COLOR);
            self.details.family = draws ? NodeDetails.Family.OTHER : NodeDetails.Family.CONTAINER;
            // The kind comes first, since it decides which anchor is the default.
            self.spec = draws ? node : node.with(NodeFields.KIND, NodeKind.NODE.fileName());
            self.spec = draws && !node.has(NodeFields.COLOR)
                    ? layer(self, state).with(NodeFields.COLOR, BACKDROP)
                    : layer(self, state);
        } else if (!self.isPlaced()) {
            Vec2 square = new Vec2(GeometryValues.NODE_SIDE, GeometryValues.NODE_SIDE);
            self.spec = node.with(
                    NodeFields.POSITION, (node.has(NodeFields.SIZE) ? node.get(NodeFields.SIZE) : square).times(0.5f));
        }
        self.details.isPlaced = true;
    }

    /** The engine places a layer by its corner but turns it about its middle, while a document has one anchor for both. */
    private static NodeSpec layer(NodeObject self, ReaderState state) {
        NodeSpec node = self.spec;
        Vec2 size = node.has(NodeFields.SIZE) ? node.get(NodeFields.SIZE) : state.stage.size();
        boolean turns = changes(self, ABOUT_ANCHOR);
        boolean isPlaced = self.details.writers.stream()
                .anyMatch(type -> type.writes().orElseThrow() == Property.POSITION && !type.isRelative());
        if (turns && isPlaced) {
            state.notes.add(self.line, "layer-anchor");
        }
        float anchor = turns && !isPlaced ? 0.5f : 0;
        return node.with(NodeFields.SIZE, size)
                .with(NodeFields.ANCHOR, new Vec2(anchor, anchor))
                .with(NodeFields.POSITION, node.get(NodeFields.POSITION).plus(size.times(anchor)));
    }

    private static boolean changes(NodeObject node, Set<Property> properties) {
        return node.details.writers.stream()
                .anyMatch(type -> properties.contains(type.writes().orElseThrow()));
    }

    /** The header has the base class, but an {@code init} calls the base's by its name. */
    private static boolean isLayer(SourceTokens source) {
        return IntStream.range(0, source.tokens.size())
                .anyMatch(at -> source.token(at + 1).is("::")
                        && source.token(at + 2).text().startsWith("init")
                        && LAYER.matcher(source.token(at).text()).matches());
    }
}
