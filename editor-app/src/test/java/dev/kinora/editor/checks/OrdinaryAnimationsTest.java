package dev.kinora.editor.checks;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static dev.kinora.editor.checks.Actions.REMOVE;
import static dev.kinora.editor.checks.Actions.animate;
import static dev.kinora.editor.checks.Actions.ease;
import static dev.kinora.editor.checks.Actions.fade;
import static dev.kinora.editor.checks.Actions.moveTo;
import static dev.kinora.editor.checks.Actions.repeat;
import static dev.kinora.editor.checks.Actions.rotateTo;
import static dev.kinora.editor.checks.Actions.run;
import static dev.kinora.editor.checks.Actions.scale;
import static dev.kinora.editor.checks.Actions.spawn;
import static dev.kinora.editor.checks.Actions.timed;
import static dev.kinora.editor.checks.Actions.tint;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.fixes.Fixes;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OrdinaryAnimationsTest {
    private static List<Message> check(Document document) {
        return Checker.check(document, RuleCases.PICTURES);
    }

    @Test
    void aPopupWarnsOnItsFadeUntilItCascades() {
        Document popup = TestDocuments.of(
                "{'id': 'panel', 'kind': 'rect', 'children': [{'id': 'title', 'kind': 'label', 'text': 'Hi'}]}",
                track(
                        "panel",
                        spawn(
                                sequence(scale(0, 0), ease("BackOut", scale(0.4, 1))),
                                sequence(fade(0, 0), fade(0.2, 255)))));
        ActionSpec fade = popup.animations()
                .get(0)
                .tracks()
                .get(0)
                .action()
                .children()
                .get(1)
                .children()
                .get(1);

        List<Message> problems = check(popup);

        assertThat(problems).extracting(Rule::of).containsExactly(Rule.NO_CASCADE);
        assertThat(problems.get(0).place().block()).isEqualTo(fade.id());
        Document mended = Fixes.of(problems.get(0), popup).orElseThrow().apply(popup);
        assertThat(check(mended)).isEmpty();
        assertThat(mended.animations()).isEqualTo(popup.animations());
    }

    static Stream<List<String>> everydayTracks() {
        String flight =
                ease("SineIn", timed("BezierTo", 0.5, "'control1': [0, 90], 'control2': [90, 90], 'end': [200, 200]"));
        String flip = "{'type': 'FlipX', 'flip': true}";
        String pulse = forever(sequence(scale(0.5, 1.1), scale(0.5, 1)));
        return Stream.of(
                List.of(sequence(delay(0.1), flight, call("coin"), REMOVE)),
                List.of(spawn(
                        sequence(scale(0.05, 0.9), ease("ElasticOut", scale(0.2, 1))),
                        sequence(tint(0.05, "#cccccc"), tint(0.2, "#ffffff")))),
                List.of(spawn(ease("CubicOut", move(0.8)), sequence(delay(0.5), fade(0.3, 0), REMOVE))),
                List.of(
                        forever(animate("'delay': 0.0833")),
                        forever(sequence(move(2), flip, move(2), flip.replace("true", "false")))),
                List.of(sequence(scale(0, 0), scale(0.4, 1), run(pulse))),
                List.of(scale(0.4, 1), sequence(delay(0.4), run(pulse))),
                List.of(forever(spawn(scale(0.5, 2), sequence(delay(0.5), scale(0.5, 1))))),
                List.of(repeat(3, sequence(spawn(move(1), scale(1, 2)), spawn(moveTo(1), scale(1, 1))))),
                List.of(ease("SineInOut", sequence(move(1), call("half"), move(1), call("done")))),
                List.of(sequence(timed("RotateBy", 1, "'angle': 720"), rotateTo(0))),
                List.of(pulse, sequence(delay(3.2), REMOVE)));
    }

    @ParameterizedTest
    @MethodSource("everydayTracks")
    void everydayAnimationsRaiseNothing(List<String> actions) {
        Document document = RuleCases.read(
                RuleCases.on("{'id': 'hero', 'kind': 'sprite', 'image': 'a.png'}", actions.toArray(String[]::new)));

        assertThat(check(document)).isEmpty();
        assertThat(check(ActionExport.of(document))).isEmpty();
        assertThat(check(document.withEngine(EngineProfile.AXMOL))).isEmpty();
    }

    @Test
    void theSamplesRaiseNothing() throws IOException, BadFileException {
        try (Stream<Path> files = Files.list(Path.of("../samples"))) {
            List<Path> samples = files.filter(file -> file.toString().endsWith(".kinora.json"))
                    .toList();
            assertThat(samples).isNotEmpty();
            for (Path sample : samples) {
                DocumentFile file = DocumentFile.read(sample);
                assertThat(file.problems(new Assets(file.folder()))).isEmpty();
                for (EngineProfile engine : EngineProfile.values()) {
                    Document document = file.document().withEngine(engine);
                    assertThat(check(document)).isEmpty();
                    assertThat(check(ActionExport.of(document))).isEmpty();
                }
            }
        }
    }
}
