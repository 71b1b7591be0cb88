package dev.kinora.editor.cli;

import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.SampleFiles;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.internal.document.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandTest {
    @TempDir
    Path folder;

    private Path document;

    @BeforeEach
    void writeDocument() throws IOException {
        document = Files.writeString(
                folder.resolve("a.kinora.json"),
                TestDocuments.text(
                        "{'id': 'hero', 'children': [{'id': 'hat', 'name': 'Hat'}]}", track("hat", move(1))));
    }

    @Test
    void aJavaClassIsNamedAsItsFileAndTakesItsPackageFromTheFlagOrTheFolders() throws IOException {
        Path popup = SampleFiles.FOLDER.resolve("popup.kinora.json");
        Path java = Files.createDirectories(folder.resolve("src/main/java/com/acme"))
                .resolve("Popups.java");

        Call.of("export", popup, "--to", "libgdx", "-o", java).result();

        assertThat(Files.readString(java)).contains("package com.acme;", "public final class Popups {");
        assertThat(Call.of("export", popup, "--to", "libgdx", "--package", "my.game")
                        .result())
                .contains("package my.game;", "\nfinal class PopupAnimations {");
        assertThat(Call.of("export", popup, "--to", "libgdx", "--package", "a; class B {}")
                        .err())
                .contains("bad-package");
    }

    @Test
    void writesTheSameActionJsonToAFileAndToStandardOutput() throws BadFileException {
        Path out = folder.resolve("a.actions.json");

        assertThat(Call.of("export", document, "--to", "json", "-o", out).result())
                .isEmpty();

        assertThat(out).hasContent(Call.of("export", document, "--to", "json").result());
        Document exported = DocumentFile.read(out).document();
        assertThat(exported.targets()).isEqualTo(Map.of("hat", List.of("hero", "Hat")));
        assertThat(exported.animations())
                .isEqualTo(DocumentFile.read(document).document().animations());
    }

    @Test
    void takesEveryAnimationUnlessOneIsNamed() {
        Path two = Conformance.FOLDER.resolve("actions-named-animation.kinora.json");

        assertThat(Call.of("export", two, "--to", "json").result()).contains("\"first\"", "\"second\"");
        assertThat(Call.of("export", two, "--to", "json", "--animation", "second")
                        .result())
                .contains("\"second\"")
                .doesNotContain("\"first\"");
    }

    @Test
    void actionJsonCanBeCheckedButNotPlayed() {
        Path out = folder.resolve("a.actions.json");
        Call.of("export", document, "--to", "json", "-o", out).result();

        Call trace = Call.of("trace", out);

        assertThat(Call.of("check", "--strict", out).result()).isEqualTo(out + ": ok\n");
        assertThat(trace.status()).isEqualTo(1);
        assertThat(trace.err()).contains("no-nodes", "action JSON");
    }

    @Test
    void neverReplacesTheDocumentItself() throws IOException {
        String before = Files.readString(document);

        Call call = Call.of("export", document, "--to", "json", "-o", folder.resolve("./a.kinora.json"));

        assertThat(call.status()).isEqualTo(2);
        assertThat(document).hasContent(before);
    }

    @Test
    void saysWhyTheOutputCannotBeWritten() {
        Call call = Call.of("export", document, "--to", "json", "-o", folder);

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).startsWith(folder + ": error cannot-write: this is a folder");
    }

    @Test
    void passesAFormatItsOwnOptionsAndRefusesOthers() {
        Call foreign = Call.of("export", document, "--to", "json", "--nodes");

        assertThat(Call.of("export", document, "--to", "lua").result()).doesNotContain("createNodes");
        assertThat(Call.of("export", document, "--to", "lua", "--nodes").result())
                .contains("createNodes");
        assertThat(Call.of("export", "--help").result()).contains("--nodes", "axmol");
        assertThat(foreign.status()).isEqualTo(2);
        assertThat(foreign.err()).contains("--nodes is not an option of the json format");
    }

    @Test
    void aLossIsAWarningWithItsPlaceThatStrictTurnsIntoFailure() throws IOException {
        Files.writeString(
                document,
                TestDocuments.text(
                        "{'id': 'a', 'kind': 'rect', 'size': [9, 9]}",
                        track(
                                "a",
                                TestDocuments.sequence(move(1), "{'type': 'SkewBy', 'duration': 1, 'skew': [1, 1]}"))));
        Path out = folder.resolve("A.java");

        Call strict = Call.of("export", document, "--to", "libgdx", "--strict", "-o", out);

        assertThat(strict.status()).isEqualTo(1);
        assertThat(strict.err())
                .startsWith(document + ":4: warning gdx-skew: ")
                .contains("(/animations/0/tracks/0/action/actions/1)");
        assertThat(out).doesNotExist();
        assertThat(Call.of("export", document, "--to", "libgdx").result()).contains("playMain(");
    }

    @Test
    void warnsOfATargetThatItsPathOfNamesDoesNotReach() {
        Call call = Call.of("export", Conformance.FOLDER.resolve("nodes-order.kinora.json"), "--to", "json");

        assertThat(call.err()).contains("warning twin-path", "(/nodes/0/children/1)");
    }
}
