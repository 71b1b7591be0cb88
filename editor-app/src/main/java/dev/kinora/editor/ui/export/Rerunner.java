package dev.kinora.editor.ui.export;

import dev.kinora.editor.files.Origin;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.editor.formats.ExportRefusal;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.WritePermission;
import dev.kinora.editor.formats.registry.Rerun;
import dev.kinora.editor.formats.registry.Reruns;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.Fxml;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.text.Texts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** Repeats a document's exports after each save. An export writes nothing until the user has approved it. */
final class Rerunner {
    private static final Texts TEXT = Texts.of(Rerunner.class);

    private final WindowServices window;
    private final EditorState state;
    private final ExportQueue exports;
    private final RerunApprovals approvals;
    private final Set<Rerun> asked = new HashSet<>();
    private final Map<Rerun, String> failures = new HashMap<>();

    /** For each file, the newest export, which has cancelled any older one. */
    private final Map<Path, Work> newest = new HashMap<>();

    Rerunner(WindowServices window, ExportQueue exports) {
        this.window = window;
        this.state = window.state();
        this.exports = exports;
        approvals = new RerunApprovals(window.settings());
        state.opened().listen(this::forget);
        // An approval is for one path, so a document that is saved under another name asks again.
        state.origin().addListener((property, before, now) -> forget());
    }

    private void forget() {
        asked.clear();
        failures.clear();
    }

    /** Adds one that the user has just asked for, as an undo step. */
    void add(Rerun rerun) {
        try {
            rerun.fileFrom(state.origin().get().folder());
            approve(rerun);
            state.editing().editDocument(TEXT.get("rerun"), document -> Reruns.with(document, rerun));
        } catch (ExportRefusal e) {
            state.notice(TEXT.get("rerun.unkept", e.getMessage()));
        }
    }

    void remove(Rerun rerun) {
        state.editing().editDocument(TEXT.get("rerun.remove"), document -> Reruns.without(document, rerun));
    }

    /** Whether the rerun is valid, but the user has not approved it yet. */
    boolean needsApproval(Rerun rerun) {
        Origin origin = state.origin().get();
        try {
            return origin.file() != null
                    && !approvals.has(origin.file(), rerun.format(), rerun.fileFrom(origin.folder()));
        } catch (ExportRefusal e) {
            return false;
        }
    }

    void approve(Rerun rerun) {
        Origin origin = state.origin().get();
        try {
            approvals.add(Objects.requireNonNull(origin.file()), rerun.format(), rerun.fileFrom(origin.folder()));
        } catch (ExportRefusal e) {
            failures.put(rerun, e.getMessage());
        }
    }

    /** Why its last run failed. */
    Optional<String> failureOf(Rerun rerun) {
        return Optional.ofNullable(failures.get(rerun));
    }

    /** Names the format and the full real path that the rerun writes to, so that the user can judge it. */
    String describe(Rerun rerun) {
        try {
            Format format = rerun.format();
            Path file = RealPaths.of(rerun.fileFrom(state.origin().get().folder()));
            String key = format.writesSeveralFiles() ? "rerun.writes.several" : "rerun.writes";
            return TEXT.get(key, format.title(), file.toString().replaceAll("\\p{C}", "?"));
        } catch (ExportRefusal e) {
            return e.getMessage();
        }
    }

    void runAll() {
        List<Rerun> reruns = Reruns.of(state.editing().committed());
        if (reruns.size() > Reruns.MOST) {
            state.notice(TEXT.get("rerun.tooMany", Reruns.MOST));
            return;
        }
        Map<Boolean, List<Rerun>> waiting = reruns.stream().collect(Collectors.partitioningBy(this::needsApproval));
        run(waiting.getOrDefault(false, List.of()));
        List<Rerun> unasked = waiting.getOrDefault(true, List.of()).stream()
                .filter(asked::add)
                .toList();
        if (!unasked.isEmpty()) {
            Origin origin = state.origin().get();
            // If this save was made before opening another document, the question must not apply to that document.
            Platform.runLater(() -> ask(unasked, origin));
        }
    }

    /** Asks, once, whether the document may write the files that it names. */
    private void ask(List<Rerun> reruns, Origin origin) {
        if (!state.origin().get().equals(origin)) {
            return;
        }
        Fxml parts = Fxml.load(Rerunner.class, "rerun-approval.fxml");
        parts.<Label>get("title").setText(TEXT.get("agree.title", origin.name()));
        VBox files = parts.get("files");
        reruns.forEach(rerun -> files.getChildren().add(Styled.note(describe(rerun))));
        ScrollPane scroll = parts.get("scroll");
        scroll.prefViewportHeightProperty().bind(files.heightProperty().add(1));
        window.overlay().ask(parts.get("card"), TEXT.get("agree.no"), TEXT.get("agree.yes"), () -> {
            if (state.origin().get().equals(origin)) {
                reruns.forEach(this::approve);
                run(reruns);
            }
        });
    }

    private void run(List<Rerun> reruns) {
        Map<Rerun, ExportResult> outcomes = new LinkedHashMap<>();
        List<Rerun> distinct = reruns.stream().distinct().toList();
        for (Rerun rerun : distinct) {
            start(rerun, outcome -> {
                outcomes.put(rerun, outcome);
                if (outcomes.size() == distinct.size()) {
                    report(outcomes);
                }
            });
        }
    }

    private void start(Rerun rerun, Consumer<ExportResult> ended) {
        try {
            ExportRequest request = rerun.request(
                            state.editing().committed(), state.preview().assets())
                    .from(state.origin().get().file());
            Path file = request.file();
            Format format = rerun.format();
            WritePermission documentGuard = WritePermission.sparing(
                    Objects.requireNonNull(state.origin().get().file()));
            Work work = Work.patient();
            Optional.ofNullable(newest.put(file, work)).ifPresent(Work::cancel);
            WritePermission permission = written -> {
                documentGuard.check(written);
                if (!written.equals(file) && Files.isSymbolicLink(written)) {
                    throw Exports.refusal(written, "linked-away");
                }
            };
            exports.export(format, request, work, permission, ended);
        } catch (ExportRefusal e) {
            ended.accept(new ExportResult.Failed(e.getMessage()));
        }
    }

    /** One notice for a whole save, so that a success never covers up a failure. */
    private void report(Map<Rerun, ExportResult> outcomes) {
        List<String> written = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        outcomes.forEach((rerun, outcome) -> {
            if (outcome instanceof ExportResult.Failed failed) {
                failures.put(rerun, failed.reason());
                faults.add(TEXT.get("rerun.failed", rerun.file(), failed.reason()));
            } else if (outcome instanceof ExportResult.Written done) {
                failures.remove(rerun);
                written.add(rerun.file() + done.postscript());
            }
        });
        if (!faults.isEmpty()) {
            state.notice(String.join(" ", faults));
        } else if (!written.isEmpty()) {
            state.notice(TEXT.get("rerun.done", String.join(", ", written)));
        }
    }
}
