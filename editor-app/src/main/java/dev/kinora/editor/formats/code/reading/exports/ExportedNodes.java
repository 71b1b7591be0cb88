package dev.kinora.editor.formats.code.reading.exports;

import dev.kinora.editor.formats.code.reading.nodes.NodeSetters;
import dev.kinora.editor.formats.code.reading.state.ExportComments;
import dev.kinora.editor.formats.code.reading.state.NodeObjects;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Text;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.BlendSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The calls with which Kinora's own code makes each kind of node, and puts them together. */
public record ExportedNodes(NodeObjects nodeObjects, ExportComments comments, EvaluatedCall call) {
    public Optional<Value> read() {
        // A few lines of an export may be pasted without its heading.
        if (call.name().equals("nthChild")
                && call.argument(1) instanceof Text name
                && call.argument(2) instanceof Num number) {
            return Optional.of(nodeObjects.child(
                    nodeObjects.of(call.argument(0), call.line()), name.value(), (int) number.value(), call.line()));
        }
        if (comments.isExported() && call.name().equals("addChild")) {
            addChild();
        }
        return comments.isExported() ? make() : Optional.empty();
    }

    private Optional<Value> make() {
        String maker = call.name().startsWith("createWith") ? call.name() : call.className();
        return switch (maker) {
            case "Node" -> make(NodeKind.NODE);
            case "rectSprite" -> make(NodeKind.RECT, NodeFields.SIZE);
            case "discSprite" -> make(NodeKind.ELLIPSE);
            case "Sprite", "frameSprite" -> make(NodeKind.SPRITE, NodeFields.IMAGE);
            case "slicedSprite" -> make(NodeKind.SPRITE, NodeFields.IMAGE, NodeFields.SLICE);
            case "createWithBMFont", "bitmapLabel" -> make(NodeKind.LABEL, NodeFields.FONT, NodeFields.TEXT);
            case "createWithSystemFont", "createWithTTF", "LabelTTF", "ttfLabel", "systemLabel" ->
                make(NodeKind.LABEL, NodeFields.TEXT, NodeFields.FONT, NodeFields.FONT_SIZE);
            case "ProgressTimer", "progressTimer" -> Optional.of(progress());
            case "particleSystem" -> make(NodeKind.PARTICLES, NodeFields.EFFECT).map(this::seeded);
            case "clippingNode" -> make(NodeKind.NODE).map(this::clipping);
            case "clipping" -> Optional.of(clipping(call.argument(0)));
            case "clippingBox" -> {
                // The first release put the children of a node that clips in a holder,
                // which is no node of the document.
                NodeObject holder = nodeObjects.make(NodeKind.NODE, call.line());
                holder.clipHolder = true;
                yield Optional.of(holder);
            }
            case "stretch" -> change(node -> NodeSetters.with(node, NodeFields.SIZE, List.of(call.argument(1))));
            case "premultiply" -> change(node -> node);
            case "addLight" -> change(node -> node.with(NodeFields.BLEND, BlendSpec.ADD));
            case "blendWith" ->
                change(node -> NodeSetters.with(node, NodeFields.BLEND, List.of(call.argument(1), call.argument(2))));
            default -> Optional.empty();
        };
    }

    private Value clipping(Value made) {
        NodeObject nodeObject = nodeObjects.of(made, call.line());
        nodeObject.spec = nodeObject.spec.with(NodeFields.CLIP, true);
        return nodeObject;
    }

    private Value seeded(Value made) {
        NodeObject emitter = nodeObjects.of(made, call.line());
        comments.seedAt(call.line()).ifPresent(seed -> emitter.spec = emitter.spec.with(NodeFields.SEED, seed));
        return emitter;
    }

    /** Changes the node that is the call's first argument. */
    private Optional<Value> change(UnaryOperator<NodeSpec> change) {
        nodeObjects.change(nodeObjects.of(call.argument(0), call.line()), change);
        return Optional.of(Value.Nil.NIL);
    }

    private Optional<Value> make(NodeKind kind, Field<?>... fields) {
        NodeObject nodeObject = nodeObjects.make(kind, call.line());
        for (int index = 0; index < fields.length; index++) {
            nodeObject.spec = NodeSetters.with(nodeObject.spec, fields[index], List.of(call.argument(index)));
        }
        return Optional.of(nodeObject);
    }

    /** A progress node takes the fields of the sprite that it is made from. */
    private NodeObject progress() {
        NodeObject progress = nodeObjects.make(NodeKind.PROGRESS, call.line());
        if (call.argument(0) instanceof NodeObject sprite) {
            progress.spec = nodeObjects
                    .current(sprite)
                    .with(NodeFields.ID, progress.key)
                    .with(NodeFields.KIND, NodeKind.PROGRESS.fileName());
        }
        return progress;
    }

    private void addChild() {
        if (call.owner() instanceof NodeObject parent
                && call.argument(0) instanceof NodeObject child
                && child.parent == null) {
            if (call.argument(1) instanceof Num z) {
                nodeObjects.change(child, node -> node.with(NodeFields.Z, (int) z.value()));
            }
            nodeObjects.adopt(parent, child);
        }
    }
}
