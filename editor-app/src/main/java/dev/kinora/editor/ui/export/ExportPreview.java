package dev.kinora.editor.ui.export;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.pictures.FrameSequence;
import dev.kinora.editor.formats.pictures.VisualFormat;
import dev.kinora.editor.ui.kit.CodeView;
import dev.kinora.editor.ui.kit.Fxml;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.work.Background;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Previews the export and lists what it will lose. Both are computed in the background, for the newest choices. */
final class ExportPreview extends VBox {
    private static final Pattern PLAYS = Pattern.compile(" *(//|--) Plays \"");
    private static final Texts TEXT = Texts.of(ExportPreview.class);

    private final Background background = Background.oneThread(Platform::runLater);
    private final CodeView code = new CodeView((line, joins) -> {});
    private String listedFormat = "";
    private int listedFrom;
    private final FramePlayer player;
    private final Region noPreview = Styled.emptyState("mdi2c-close-circle-outline", TEXT.get("preview.none"));
    private final Fxml parts = Fxml.loadInto(this, "export-preview.fxml");
    private final StackPane screen = parts.get("screen");
    private final Label caption = parts.get("caption");
    private final FindingList findings;
    private final BooleanProperty refused = new SimpleBooleanProperty();
    private Work preparing = Work.patient();

    /** The findings, and how to put the rest on the screen. */
    private record Result(List<Message> findings, Runnable show) {}

    ExportPreview(WindowServices window, Runnable mended) {
        player = new FramePlayer(background, window.theme());
        findings = new FindingList(window, mended);
        code.setId("export-text");
        code.setAccessibleText(TEXT.get("preview"));
        getChildren().add(findings);
    }

    /** Whether the choices that were last previewed cannot be exported. */
    ReadOnlyBooleanProperty refused() {
        return refused;
    }

    void show(Format format, ExportRequest request) {
        refused.set(false);
        preparing.cancel();
        preparing = Work.patient();
        background.run(preparing, work -> prepare(format, request, work), result -> {
            findings.show(result.findings(), request.document());
            refused.set(result.findings().stream().anyMatch(Message::isError));
            result.show().run();
        });
    }

    void stop() {
        preparing.cancel();
        player.stop();
    }

    private Result prepare(Format format, ExportRequest request, Work work) {
        List<Message> found = Findings.of(format, request);
        if (found.stream().anyMatch(Message::isError)) {
            return new Result(found, () -> display(noPreview, ""));
        }
        if (format instanceof VisualFormat visual) {
            FrameSequence frames = visual.frameSequence(request);
            int count = frames.count();
            String description =
                    TEXT.get("caption.frames", frames.width(), frames.height(), count, frames.fps(), frames.seconds());
            return new Result(found, () -> {
                display(player, description);
                player.play(frames, count);
            });
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            Exports.toStream(format, request, work, bytes);
        } catch (BadFileException | IOException e) {
            return new Result(found, () -> display(noPreview, String.valueOf(e.getMessage())));
        }
        List<String> lines = bytes.toString(StandardCharsets.UTF_8).lines().toList();
        return new Result(found, () -> {
            display(code, TEXT.get("caption.text", lines.size(), bytes.size() / 1024.0));
            code.show(lines);
            int first = firstAnimationIn(lines);
            if (!format.id().equals(listedFormat) || first != listedFrom) {
                listedFormat = format.id();
                listedFrom = first;
                code.showFrom(first);
            }
        });
    }

    /** Exported code starts with its helpers, which are the same for every document. */
    private static int firstAnimationIn(List<String> lines) {
        return IntStream.range(0, lines.size())
                .filter(index -> PLAYS.matcher(lines.get(index)).lookingAt())
                .findFirst()
                .orElse(0);
    }

    private void display(Node content, String description) {
        player.stop();
        caption.setText(description);
        if (!screen.getChildren().contains(content)) {
            screen.getChildren().setAll(content);
        }
    }
}
