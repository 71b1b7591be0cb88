package dev.kinora.editor.formats.pictures;

import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.ArrayList;
import java.util.List;

/** The small document beside a sheet, in which one sprite plays the sheet's frames. */
final class SheetDocument {
    private static final String SPRITE = "sheet";

    private SheetDocument() {}

    /** Takes the image of each picture of the sequence. Equal pictures have equal images. */
    static Document of(ExportRequest request, FrameSequence sequence, List<String> images) {
        StageSpec stage = StageSpec.DEFAULT
                .with(StageSpec.WIDTH, (float) sequence.width())
                .with(StageSpec.HEIGHT, (float) sequence.height())
                .with(StageSpec.FPS, sequence.fps())
                .with(StageSpec.BACKGROUND, request.document().stage().get(StageSpec.BACKGROUND));
        Track track = track(frames(images, stage.tick()), stage);
        String name = request.animation().name();
        return Document.EMPTY
                .withStage(stage)
                .withNodes(new NodeTree(List.of(sprite(images.get(0), stage))))
                .withAnimations(List.of(AnimationSpec.of(name.isEmpty() ? SPRITE : name, List.of(track))));
    }

    /** Whether a document holds no more than {@link #of} puts in one. What else a user has saved in it is their work. */
    static boolean isAsExported(Document document) {
        List<NodeSpec> nodes = document.nodes().all();
        if (nodes.size() != 1
                || document.animations().size() != 1
                || !document.extras().isEmpty()) {
            return false;
        }
        NodeSpec sprite = nodes.get(0);
        List<Track> tracks = document.animations().get(0).tracks();
        return sprite.equals(sprite(sprite.get(NodeFields.IMAGE), document.stage()))
                && tracks.size() == 1
                && tracks.get(0).equals(track(tracks.get(0).action().get(Fields.FRAMES), document.stage()));
    }

    private static NodeSpec sprite(String image, StageSpec stage) {
        return NodeSpec.of(SPRITE, NodeKind.SPRITE)
                .with(NodeFields.IMAGE, image)
                .with(NodeFields.POSITION, stage.size().times(0.5f));
    }

    private static Track track(List<FrameSpec> frames, StageSpec stage) {
        return Track.of(
                SPRITE,
                ActionSpec.of(Catalog.ANIMATE).with(Fields.FRAMES, frames).with(Fields.DELAY, stage.tick()));
    }

    /**
     * The engine adds up ticks as floats, so a picture that began exactly on a tick would often show a frame late. Each
     * begins half way between two ticks instead, by that same drifting clock.
     */
    private static List<FrameSpec> frames(List<String> images, float tick) {
        List<FrameSpec> frames = new ArrayList<>();
        float clock = 0;
        float begun = 0;
        for (int picture = 1; picture < images.size(); picture++) {
            clock += tick;
            if (!images.get(picture).equals(images.get(picture - 1))) {
                float begins = halfTickBefore(clock, tick);
                frames.add(new FrameSpec(images.get(picture - 1), begins - begun));
                begun = begins;
            }
        }
        float end = Math.max(0, halfTickBefore(clock, tick)) + 0.125f;
        frames.add(new FrameSpec(images.get(images.size() - 1), end - begun));
        return frames;
    }

    private static float halfTickBefore(float clock, float tick) {
        return Math.round(2 * (double) clock / tick - 1) / 2f;
    }
}
