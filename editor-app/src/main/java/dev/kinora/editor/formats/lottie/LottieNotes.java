package dev.kinora.editor.formats.lottie;

import dev.kinora.draw.BlendFactor;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.pictures.FrameSequence;
import dev.kinora.editor.formats.pictures.VisualFormat;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.BlendSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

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
        });
        return notes;
    }

    private static List<String> blendCodes(ExportRequest request, int node) {
        List<String> codes =
                new ArrayList<>(List.of(request.get(LottieFormat.SCREEN) ? "lottie-screen" : "lottie-add"));
        NodeTree nodes = request.document().nodes();
        if (IntStream.iterate(nodes.parentOf(node), above -> above != NodeTree.NONE, nodes::parentOf)
                .anyMatch(above -> nodes.get(above).get(NodeFields.CLIP))) {
            codes.add("lottie-add-clipped");
        }
        if (request.get(FrameSequence.TRANSPARENT)) {
            codes.add("additive-on-clear");
        }
        return codes;
    }
}
