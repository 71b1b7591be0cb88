package dev.kinora.editor.formats.lottie;

import dev.kinora.editor.formats.ExportNote;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.pictures.FrameSequence;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What a Lottie file loses, or has only in some players. */
final class LottieNotes {
    private LottieNotes() {}

    static List<ExportNote> of(ExportRequest request, SceneSamples footage) {
        List<ExportNote> notes = new ArrayList<>();
        footage.endlessness().ifPresent(notes::add);
        for (String parameter : request.animation().parameters().keySet()) {
            notes.add(ExportNote.loss("lottie-parameter", parameter));
        }
        for (Track track : request.animation().tracks()) {
            track.action().forEach(action -> {
                if (action.is(Catalog.ACTION_FLOAT)) {
                    notes.add(ExportNote.loss("lottie-float", action.get(Fields.NAME))
                            .onBlock(action.id()));
                }
            });
        }
        footage.puppets().forEach((node, puppet) -> {
            String id = puppet.spec.id();
            if (!puppet.looks().isEmpty() && puppet.spec.get(NodeFields.BLEND).equals("add")) {
                blendCodes(request, node)
                        .forEach(code -> notes.add(ExportNote.loss(code, id).onNode(id)));
            }
            long pictures =
                    puppet.looks().stream().map(look -> look.pixels).distinct().count();
            if (puppet.spec.has(NodeFields.SLICE) && pictures > 1) {
                notes.add(ExportNote.of(ExportNote.Weight.REMARK, "lottie-slices", id, pictures)
                        .onNode(id));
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
