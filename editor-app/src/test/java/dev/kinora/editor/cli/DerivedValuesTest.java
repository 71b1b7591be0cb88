package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.files.DocumentFile;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Derived values as a file states them, and the option that changes the stage under them. */
class DerivedValuesTest {
    @TempDir
    Path folder;

    private Path file(String type, String field, String value) throws IOException {
        String text = """
    {'kinora': 1, 'nodes': [{'id': 'a', 'position': [10, 20], 'scale': [2, 3], 'rotation': 5, 'opacity': 100}],
     'animations': [{'name': 'main', 'parameters': {'n': 2.5, 'p': [4, 6]}, 'tracks': [{'target': 'a', 'action':
      {'type': '%s', 'duration': 0, '%s': %s}}]}]}""".formatted(type, field, value);
        return Files.writeString(folder.resolve("a.kinora.json"), text.replace('\'', '"'));
    }

    private static ActionSpec actionOf(Document document) {
        return document.animations().get(0).tracks().get(0).action();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    MoveTo  | position | {'from': 'screen', 'times': 0.5, 'plus': [1, 2], 'origin': true} | 481 | 322
    MoveTo  | position | {'from': 'position', 'axis': 'y', 'times': [1, 2]}               | 20  | 40
    MoveTo  | position | {'parameter': 'n'}                                               | 2.5 | 2.5
    ScaleTo | scale    | {'from': 'scale', 'times': 2}                                    | 4   | 6
    ScaleTo | scale    | {'from': 'scale', 'axis': 'y'}                                   | 3   | 3
    SkewTo  | skew     | {'from': 'rotation', 'plus': 1}                                  | 6   | 6
    FadeTo  | opacity  | {'from': 'opacity', 'times': 0.53}                               | 52  | 52
    FadeTo  | opacity  | {'parameter': 'n'}                                               | 2   | 2
    FadeTo  | opacity  | {'parameter': 'p'}                                               | 4   | 4
    FadeTo  | opacity  | {'parameter': 'p', 'axis': 'y', 'times': [1, 10]}                | 60  | 60
    """)
    void aValueIsWorkedOutAndKeptInActionJson(String type, String field, String value, float x, float y)
            throws Exception {
        Path file = file(type, field, value);
        Path json = folder.resolve("a.json");
        Files.writeString(json, Call.of("export", file, "--to", "json").result());
        ActionSpec action = actionOf(DocumentFile.read(file).document());
        assertThat(action.asParameter(action.type().endField().orElseThrow()).asPair())
                .isEqualTo(new Vec2(x, y));
        assertThat(actionOf(DocumentFile.read(json).document())).isEqualTo(action);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    {'from': 'screem'}                   | did you mean "screen"
    {'from': 'opacity', 'times': '2'}    | "times" is a finite number or a pair
    {'from': 'opacity', 'plus': [1]}     | "plus" is a finite number or a pair
    {'from': 'scale', 'axis': 'z'}       | "axis" is "x" or "y", not "z"
    {'from': 'scale', 'origin': true}    | "origin" only with
    {'from': 'scale', 'tims': 2}         | not "tims"
    {'from': 'scale', 'parameter': 'n'}  | either "parameter" or "from"
    {'from': 'screen'}                   | comes to 960, but "opacity" takes a whole number from 0 to 255
    {'parameter': 'n', 'times': 3e38}    | comes to Infinity
    """)
    void aFaultIsNamedAndSurvivesSaving(String value, String message) throws Exception {
        Path file = file("FadeTo", "opacity", value);
        for (int saves = 0; saves < 2; saves++) {
            Call check = Call.of("check", file);
            assertThat(check.status()).isEqualTo(ExitStatus.BAD_INPUT);
            assertThat(check.out() + check.err()).contains(": 1 error").contains(message);
            Files.writeString(file, DocumentWriter.write(DocumentFile.read(file).document()));
        }
    }

    @Test
    void traceAndRenderTakeAnotherStage() throws IOException {
        Path file = file("MoveTo", "position", "{'from': 'screen', 'times': 0.5}");
        List<String> rows = Call.of("trace", file, "--stage", "202x102", "--frames", 0)
                .result()
                .lines()
                .toList();
        assertThat(rows.get(1)).contains(",101,51,");
        Call.of("render", file, "--stage", "202x102", "-o", folder.resolve("a.png"))
                .result();
        assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getWidth()).isEqualTo(202);
        assertThat(Call.of("trace", file, "--stage", "0x5").err()).contains("'0x5' is not a size");
    }

    @Test
    void importedCodeSeesTheGivenStageAsItsScreen() throws Exception {
        Path code = Files.writeString(
                folder.resolve("a.lua"), "hero:runAction(cc.MoveTo:create(1, cc.p(display.cx, display.top)))");
        Path output = folder.resolve("b.kinora.json");
        Call.of("import", code, "--stage", "720x1280", "-o", output).result();
        Document document = DocumentFile.read(output).document();
        assertThat(document.stage().size()).isEqualTo(new Vec2(720, 1280));
        assertThat(actionOf(document).get(Fields.POSITION)).isEqualTo(new Vec2(360, 1280));
    }
}
