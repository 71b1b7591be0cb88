package dev.kinora.editor.formats.lottie;

import dev.kinora.draw.BlendFactor;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.pictures.FrameSequence;
import dev.kinora.editor.formats.pictures.VisualFormat;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.BlendSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Severity;
import java.util.ArrayList;
import java.util.List;

/** What a Lottie file loses, or has only in some players. */
final class LottieNotes {
    private LottieNotes() {}

    static List<Message> of(ExportRequest request, SceneSamples samples) {
        List<Message> notes = new ArrayList<>();
        samples.endlessNote().ifPresent(notes::add);
        for (String parameter : request.animation().parameters().keySet()) {
            notes.add(Exports.TEXT.warning("lottie-parameter", parameter));
        }
        notes.addAll(VisualFormat.silentActions(request, "lottie-float", Catalog.ACTION_FLOAT));
        request.document().nodes().all().stream()
                .filter(node -> node.descriptor().emits())
                .forEach(node -> notes.add(
                        Exports.TEXT.warning("lottie-particles", node.id()).onNode(node.id())));
        notes.addAll(VisualFormat.lostSounds(request));
        samples.nodeSamples.forEach((node, sampled) -> {
            String id = sampled.spec.id();
            BlendSpec blend = sampled.drawables().isEmpty() ? BlendSpec.NORMAL : sampled.spec.get(NodeFields.BLEND);
            if (blend.isPair()) {
                notes.add(Exports.TEXT
                        .warning("lottie-blend", id, blend.toString())
                        .onNode(id));
            }
            if (blend.destination() == BlendFactor.ONE) {
                for (String code : blendCodes(request, node)) {
                    notes.add(Exports.TEXT.warning(code, id).onNode(id));
                }
            }
            long pictures = sampled.drawables().stream()
                    .map(drawable -> drawable.pixels)
                    .distinct()
                    .count();
            if (sampled.spec.has(NodeFields.SLICE) && pictures > 1) {
                notes.add(Exports.TEXT.remark("lottie-slices", id, pictures).onNode(id));
            }
            if (sampled.textInterval > 1) {
                notes.addAll(onWriters(
                        request,
                        id,
                        Property.TEXT,
                        Exports.TEXT.warning("lottie-texts-thinned", id, NodeSamples.MAX_TEXTS, sampled.textInterval)));
            } else if (sampled.spec.descriptor().uses(NodeFields.TEXT) && pictures > 1) {
                notes.addAll(onWriters(request, id, Property.TEXT, Exports.TEXT.remark("lottie-texts", id, pictures)));
            }
            if (sampled.orderLostFrom >= 0) {
                notes.addAll(onWriters(
                        request,
                        id,
                        Property.Z,
                        Exports.TEXT.warning("lottie-order", id, NodeSamples.MAX_PLACES, sampled.orderLostFrom)));
            }
        });
        return notes;
    }

    /** A warning for each block that writes a property of a node, or a remark for the first. */
    private static List<Message> onWriters(ExportRequest request, String node, Property property, Message note) {
        return ResolvedAction.allOf(request.animation()).stream()
                .filter(block -> block.node.equals(node) && block.spec.writes(property))
                .limit(note.severity() == Severity.WARNING ? Long.MAX_VALUE : 1)
                .map(block -> note.onBlock(block.spec.id()))
                .toList();
    }

    private static List<String> blendCodes(ExportRequest request, int node) {
        List<String> codes =
                new ArrayList<>(List.of(request.get(LottieFormat.SCREEN) ? "lottie-screen" : "lottie-add"));
        NodeTree nodes = request.document().nodes();
        if (nodes.ancestorsOf(node).anyMatch(above -> nodes.get(above).get(NodeFields.CLIP))) {
            codes.add("lottie-add-clipped");
        }
        if (request.get(FrameSequence.TRANSPARENT)) {
            codes.add("additive-on-clear");
        }
        return codes;
    }
}
