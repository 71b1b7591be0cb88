package dev.kinora.editor.formats.lottie;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.draw.BlendFactor;
import dev.kinora.editor.Conformance;
import dev.kinora.editor.NodeJs;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.pictures.FrameSequence;
import dev.kinora.editor.paint.FramePainter;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Values;
import dev.kinora.internal.text.Message;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** An animation to export, and the stage's own view of it. */
record Scene(ExportRequest request, AnimationFrames recording) {
    static final LottieFormat FORMAT = new LottieFormat();
    static final Path FOLDER = Conformance.FOLDER.resolve("render");

    static Scene of(Document document, String animation, Path folder) {
        ExportRequest request =
                new ExportRequest(document, animation, new Assets(folder), Path.of("out.json"), Values.NONE);
        return new Scene(request, new FrameCache(request.assets()).framesOf(document, request.animation()));
    }

    static Scene of(Document document) {
        return of(document, null, FOLDER);
    }

    /** One for each animation of a document. */
    static List<Scene> allIn(Path path) throws BadFileException {
        DocumentFile file = DocumentFile.read(path);
        List<AnimationSpec> animations = file.document().animations();
        return animations.isEmpty()
                ? List.of(of(file.document(), null, file.folder()))
                : animations.stream()
                        .map(each -> of(file.document(), each.name(), file.folder()))
                        .toList();
    }

    /** This scene with its emitters hidden, which is all that Lottie can show of it. */
    Scene withoutParticles() {
        Document document = request.document();
        return of(
                document.withNodes(document.nodes()
                        .mapAll(node -> node.descriptor().emits() ? node.with(NodeFields.VISIBLE, false) : node)),
                request.chosen(),
                request.assets().folder());
    }

    <T> Scene with(Field<T> option, T value) {
        Values options = request.options().with(option, value);
        return new Scene(
                new ExportRequest(request.document(), request.chosen(), request.assets(), request.file(), options),
                recording);
    }

    List<Message> notes() {
        return FORMAT.notes(request);
    }

    byte[] bytes() throws BadFileException, IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Exports.toStream(FORMAT, request, Work.unlimited(), out);
        return out.toByteArray();
    }

    /** The export, which must follow the published schema where that is installed. */
    JsonNode lottie() throws BadFileException, IOException {
        JsonNode lottie = new ObjectMapper().readTree(bytes());
        if (NodeJs.has(LottieSchema.PACKAGE)) {
            assertThat(LottieSchema.faultsOf(lottie)).isEmpty();
        }
        return lottie;
    }

    /** The same, with its additive nodes drawn as normal ones. */
    Scene withoutAdding() {
        Document plain = request.document()
                .withNodes(request.document()
                        .nodes()
                        .mapAll(node -> node.get(NodeFields.BLEND).destination() == BlendFactor.ONE
                                ? node.without(NodeFields.BLEND)
                                : node));
        ExportRequest changed =
                new ExportRequest(plain, request.chosen(), request.assets(), request.file(), request.options());
        return new Scene(changed, new FrameCache(request.assets()).framesOf(plain, changed.animation()));
    }

    BufferedImage render(int frame) {
        return new FramePainter(request.document().stage(), request.assets(), 1, request.get(FrameSequence.TRANSPARENT))
                .paint(recording.pose(frame));
    }
}
