package dev.kinora;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.kinora.engine.Node;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ActionFileTest extends GameFixture {
    private static final String DOCUMENT = """
            { "kinora": 1,
              "nodes": [
                { "id": "hero", "name": "Hero", "children": [{ "id": "hat", "kind": "sprite", "image": "a.png" }] },
                { "id": "idle" } ],
              "animations": [
                { "name": "wave", "tracks": [
                  { "target": "hat", "action": { "type": "Animate", "frames": ["b.png", "a.png", "b.png"], "delay": 1 } } ] },
                { "name": "rest", "tracks": [] } ] }
            """;

    @TempDir
    Path folder;

    @Test
    void aWholeDocumentReadsAsItsExport() throws IOException {
        ActionFile file = ActionFile.read(Files.writeString(folder.resolve("hero.kinora.json"), DOCUMENT));
        assertThat(file.getAnimationNames()).containsExactly("wave", "rest");
        assertThat(file.getTargets()).containsExactly(entry("hat", List.of("Hero", "hat")));
        assertThat(file.getPictureNames()).containsExactly("b.png", "a.png");
    }

    @Test
    void aStreamMayBeTypedByHandAndHaveWarnings() throws IOException {
        String typed = "\uFEFF// mine\r\n" + DOCUMENT.replace("\"tracks\": [] }", "\"tracks\": [], \"colour\": 1, }");
        InputStream in = new ByteArrayInputStream(typed.getBytes(StandardCharsets.UTF_8));
        assertThat(ActionFile.read(in, "typed").getAnimationNames()).containsExactly("wave", "rest");
    }

    @Test
    void aBareActionPlaysOnTheRootAndItsTargetsAreTheRootsChildren() throws IOException {
        Node hero = child(scene, "hero");
        Node hat = child(hero, "hat");
        ActionFile file = parse(sequence(MOVE, "{'type': 'TargetedAction', 'target': 'hat', 'action': " + MOVE + "}"));
        new Animator(file, hero).play("action");
        tick(5);
        assertThat(List.of(hero, hat)).extracting(Node::getPositionX).containsExactly(100f, 100f);
    }

    @Test
    void brokenJsonNamesTheFileTheLineAndTheCause() throws IOException {
        Path file = Files.writeString(folder.resolve("cut.json"), DOCUMENT.replace("\"idle\" }", "\"idle\" "));
        assertThatExceptionOfType(ActionFileException.class)
                .isThrownBy(() -> ActionFile.read(file))
                .withMessageStartingWith(file + ":4: broken-json: ")
                .returns(4, ActionFileException::getLine)
                .returns("broken-json", ActionFileException::getCode);
    }

    @Test
    void anErrorOfTheCheckerIsRefusedWithItsLine() {
        assertThatExceptionOfType(ActionFileException.class)
                .isThrownBy(() -> parse(DOCUMENT.replace("\"target\": \"hat\"", "\"target\": \"cap\"")))
                .withMessageStartingWith("<text>:7: missing-target: ")
                .withMessageContaining("\"cap\"");
    }

    @Test
    void anErrorInABareActionHasItsLineToo() {
        assertThatThrownBy(() -> parse(sequence(MOVE, "\n\n{'type': 'MoveBye'}")))
                .hasMessageStartingWith("<text>:3: unknown-type: ");
    }

    @Test
    void manyErrorsAreCutShort() {
        String[] tracks = Collections.nCopies(13, track("ghost", MOVE)).toArray(String[]::new);
        assertThatExceptionOfType(ActionFileException.class)
                .isThrownBy(() -> file("", tracks))
                .withMessageEndingWith("and 3 more");
    }

    @Test
    void otherJsonAndNewerFilesAreRefused() {
        assertThatThrownBy(() -> parse("{'frames': {}}")).hasMessageContaining("not-kinora");
        assertThatThrownBy(() -> parse("{'kinora': 2}")).hasMessageContaining("newer-format");
        assertThatThrownBy(() -> parse("")).hasMessageContaining("empty-file");
    }

    @Test
    void aMissingFileOrResourceIsNamed() {
        assertThatThrownBy(() -> ActionFile.read(folder.resolve("gone.json"))).isInstanceOf(NoSuchFileException.class);
        assertThatNullPointerException()
                .isThrownBy(() -> ActionFile.read(getClass().getResourceAsStream("gone.json"), "gone.json"))
                .withMessageContaining("gone.json");
    }
}
