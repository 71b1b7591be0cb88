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
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** What the export will be, and what it will lose. It works that out in the background, for the newest choices only. */
final class ExportPreview extends VBox {
    private static final Texts TEXT = Texts.of(ExportPreview.class);

    private final Background background = Background.oneThread(Platform::runLater);
    private final CodeView code = new CodeView((line, joins) -> {});
    private final FramePlayer player;
    private final Region nothing = Styled.emptyState("mdi2c-close-circle-outline", TEXT.get("preview.none"));
    private final Fxml parts = Fxml.loadInto(this, "export-preview.fxml");
    private final StackPane screen = parts.get("screen");
    private final Label caption = parts.get("caption");
    private final FindingList findings;
    private final BooleanProperty refused = new SimpleBooleanProperty();
    private Work preparing = Work.patient();

    /** The findings, and how to put the rest on the screen. */
    private record Result(List<Message> findings, Runnable show) {}

    ExportPreview(WindowServices shell) {
        player = new FramePlayer(background, shell.theme());
        findings = new FindingList(shell);
        code.setId("export-text");
        code.setAccessibleText(TEXT.get("preview"));
        getChildren().add(findings);
    }

    /** Whether the last choices that were looked at cannot be exported. */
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
            return new Result(found, () -> put(nothing, ""));
        }
        if (format instanceof VisualFormat visual) {
            FrameSequence film = visual.film(request);
            int count = film.count();
            String facts = TEXT.get("caption.film", film.width(), film.height(), count, film.fps(), film.seconds());
            return new Result(found, () -> {
                put(player, facts);
                player.play(film, count);
            });
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            Exports.toStream(format, request, work, bytes);
        } catch (BadFileException | IOException e) {
            return new Result(found, () -> put(nothing, String.valueOf(e.getMessage())));
        }
        List<String> lines = bytes.toString(StandardCharsets.UTF_8).lines().toList();
        return new Result(found, () -> {
            put(code, TEXT.get("caption.text", lines.size(), bytes.size() / 1024.0));
            code.show(lines);
        });
    }

    private void put(Node content, String facts) {
        player.stop();
        caption.setText(facts);
        if (!screen.getChildren().contains(content)) {
            screen.getChildren().setAll(content);
        }
    }
}
