package dev.kinora.editor.checks;

import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.text;
import static dev.kinora.editor.TestDocuments.track;
import static dev.kinora.editor.checks.Actions.ease;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.internal.check.PictureCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FilesAsTypedTest {
    private static final String CLEAN = """
            { "kinora": 1,
              "nodes": [ { "id": "英雄 1", "kind": "sprite", "image": "美术 资源/a.png", "color": "#ff8800" } ],
              "animations": [ { "name": "进 场", "tracks": [
                { "target": "英雄 1", "action": { "type": "FadeTo", "duration": 1, "opacity": 0 } } ] } ] }
            """;

    @TempDir
    Path folder;

    private DocumentFile open(String text) throws IOException, BadFileException {
        return DocumentFile.read(Files.writeString(folder.resolve("a.kinora.json"), text));
    }

    static Stream<String> variants() {
        return Stream.of(
                "\uFEFF" + CLEAN,
                CLEAN.replace("\n", "\r\n"),
                "// made by hand\n" + CLEAN.replace("\"nodes\"", "/* the cast */ \"nodes\""),
                CLEAN.replace(" }", ", }").replace(" ]", ", ]"),
                CLEAN.replace("#ff8800", "#F80"),
                CLEAN.replace("/", "\\\\"),
                CLEAN.replace(": 1,", ": 1.0,").replace(": 0 ", ": -0e0 "));
    }

    @ParameterizedTest
    @MethodSource("variants")
    void aVariantReadsAsTheCleanFile(String variant) throws IOException, BadFileException {
        assertThat(variant).isNotEqualTo(CLEAN);
        assertThat(open(variant).document()).isEqualTo(RuleCases.read(CLEAN));
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                Arguments.of(" \n// nothing\n", ":1: error empty-file: the file is empty"),
                Arguments.of(
                        CLEAN.replace("\"opacity\"", "\"duration\""),
                        ":4: error twin-key: \"duration\" is given twice in one object: keep one (/animations/0/tracks/0/action/duration)"),
                Arguments.of(
                        CLEAN.replace("\"duration\": 1", "\"duration\": Infinity"),
                        "a number must be finite, not Infinity"),
                Arguments.of(CLEAN.replace("/", "\\"), "\\a is no escape; write paths with / between folders"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void whatCannotBeReadSaysWhy(String text, String message) {
        assertThatThrownBy(() -> open(text))
                .isInstanceOf(BadFileException.class)
                .hasMessageEndingWith(message);
    }

    @Test
    void allProblemsComeInOneRunInTheOrderOfTheirLines() throws IOException, BadFileException {
        DocumentFile file = open(text(
                "{'id': 'hero', 'position': [1]}",
                track("her0", ease("BakOut", move(1))),
                track("hero", "{'type': 'CCMoveBy'}"),
                track("hero", "{'type': 'ScaleTo', 'duraton': 1, 'scale': 2}")));

        assertThat(file.problems(PictureCheck.TRUSTING))
                .extracting(problem ->
                        problem.toString().substring(file.path().toString().length()))
                .containsExactly(
                        ":2: error bad-value: \"position\" must be a pair of numbers such as [10, 20], not [1] (/nodes/0/position)",
                        ":4: error missing-target: there is no node \"her0\"; did you mean \"hero\"? (/animations/0/tracks/0/target)",
                        ":4: error unknown-curve: there is no curve \"BakOut\"; did you mean \"BackOut\"? (/animations/0/tracks/0/action/curve)",
                        ":5: error unknown-type: there is no action type \"CCMoveBy\"; did you mean \"MoveBy\"? (/animations/0/tracks/1/action/type)",
                        ":6: error missing-field: this ScaleTo lacks \"duration\" (/animations/0/tracks/2/action/duration)",
                        ":6: warning unknown-field: the field \"duraton\" is unknown here, and has no effect; did you mean \"duration\"? (/animations/0/tracks/2/action/duraton)");
    }
}
