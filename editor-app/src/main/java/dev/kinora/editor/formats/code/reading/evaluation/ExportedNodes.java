package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.NodeObjects;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.List;
import java.util.Optional;

/** The calls with which Kinora's own code makes each kind of node. */
final class ExportedNodes {
    private ExportedNodes() {}

    static Optional<Value> make(NodeObjects cast, EvaluatedCall call) {
        String maker = call.name().startsWith("createWith") ? call.name() : call.className();
        return switch (maker) {
            case "Node" -> make(cast, call, NodeKind.NODE);
            case "rectSprite" -> make(cast, call, NodeKind.RECT, NodeFields.SIZE);
            case "discSprite" -> make(cast, call, NodeKind.ELLIPSE);
            case "Sprite", "frameSprite" -> make(cast, call, NodeKind.SPRITE, NodeFields.IMAGE);
            case "slicedSprite" -> make(cast, call, NodeKind.SPRITE, NodeFields.IMAGE, NodeFields.SLICE);
            case "createWithBMFont", "bitmapLabel" ->
                make(cast, call, NodeKind.LABEL, NodeFields.FONT, NodeFields.TEXT);
            case "createWithSystemFont", "createWithTTF", "LabelTTF", "ttfLabel" ->
                make(cast, call, NodeKind.LABEL, NodeFields.TEXT, NodeFields.FONT, NodeFields.FONT_SIZE);
            case "ProgressTimer" -> Optional.of(progress(cast, call));
            case "clippingBox" -> {
                // The children of a node that clips are in a holder, which is no node of the document.
                NodeObject holder = cast.make(NodeKind.NODE, call.line());
                holder.spec = holder.spec.with(NodeFields.CLIP, true);
                yield Optional.of(holder);
            }
            case "stretch" -> {
                cast.change(
                        cast.of(call.argument(0), call.line()),
                        node -> NodeSetters.with(node, NodeFields.SIZE, List.of(call.argument(1))));
                yield Optional.of(Value.Nil.NIL);
            }
            default -> Optional.empty();
        };
    }

    private static Optional<Value> make(NodeObjects cast, EvaluatedCall call, NodeKind kind, Field<?>... fields) {
        NodeObject receiver = cast.make(kind, call.line());
        for (int index = 0; index < fields.length; index++) {
            receiver.spec = NodeSetters.with(receiver.spec, fields[index], List.of(call.argument(index)));
        }
        return Optional.of(receiver);
    }

    /** It looks as the sprite that it is made of does. */
    private static NodeObject progress(NodeObjects cast, EvaluatedCall call) {
        NodeObject progress = cast.make(NodeKind.PROGRESS, call.line());
        if (call.argument(0) instanceof NodeObject sprite) {
            progress.spec = cast.current(sprite)
                    .with(NodeFields.ID, progress.key)
                    .with(NodeFields.KIND, NodeKind.PROGRESS.fileName());
        }
        return progress;
    }
}
