package dev.kinora.internal.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.Cases;
import dev.kinora.internal.Examples;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Values;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What is read is written back, in one layout. */
class SavingTest {
    private static final String SAVED = """
            {
              "kinora": 1,
              "stage": { "fps": 30, "background": "#aabbcc" },
              "nodes": [
                {
                  "id": "hero",
                  "kind": "rect",
                  "position": [0.1, 200],
                  "scale": 2,
                  "children": [
                    { "id": "hat", "rotation": [1, 2] }
                  ]
                }
              ],
              "animations": [
                {
                  "name": "enter",
                  "parameters": { "hud": [880, 600], "gap": 0.00025 },
                  "tracks": [
                    {
                      "target": "hero",
                      "action": {
                        "type": "Sequence",
                        "label": "in",
                        "actions": [
                          { "type": "MoveTo", "duration": 0.33333334, "position": { "parameter": "hud" } },
                          { "type": "Animate", "frames": ["a.png", "b.png"], "delay": { "parameter": "gap" } },
                          { "type": "RemoveSelf" }
                        ]
                      }
                    }
                  ]
                }
              ]
            }
            """;

    private static String resaved(String json) throws UnreadableFileException {
        return DocumentWriter.write(Cases.document(json));
    }

    private static void assertSurvives(Document document) throws UnreadableFileException {
        String saved = DocumentWriter.write(document);
        assertThat(Cases.document(saved)).isEqualTo(document);
        assertThat(resaved(saved)).isEqualTo(saved);
    }

    @Test
    void everyRecordedCaseAndItsExportSurviveSaving() throws IOException, UnreadableFileException {
        for (Path file : Cases.files()) {
            assertSurvives(Cases.read(file));
            assertSurvives(ActionExport.of(Cases.read(file)));
        }
    }

    @Test
    void everyFieldOfEveryActionSurvivesAsAValueAndAsAParameter() throws UnreadableFileException {
        for (ActionSpec action : Examples.all()) {
            assertThat(Cases.action(DocumentWriter.write(action))).isEqualTo(action);
            for (Field<?> field : action.fields()) {
                if (field.kind().takesParameter()) {
                    ParameterValue value = field.kind() == FieldKind.PAIR
                            ? ParameterValue.of(new Vec2(3, 4))
                            : ParameterValue.of((float) Math.min(5, field.max()));
                    Track track = Track.of("a", action.withParameter(field, "p"));
                    AnimationSpec animation =
                            AnimationSpec.of("main", List.of(track)).withParameters(Map.of("p", value));
                    assertSurvives(Document.EMPTY.withAnimations(List.of(animation)));
                }
            }
        }
    }

    @Test
    void everyFieldOfNodesTracksAndTheStageSurvives() throws UnreadableFileException {
        List<NodeSpec> nodes = Stream.of(NodeKind.values())
                .map(kind -> Examples.filled(NodeSpec.of(kind.name(), kind)))
                .toList();
        Track track = Examples.filled(Track.of(Values.NONE));
        assertSurvives(Document.EMPTY
                .withStage(Examples.filled(StageSpec.DEFAULT))
                .withNodes(new NodeTree(nodes))
                .withAnimations(List.of(AnimationSpec.of("main", List.of(track)))));
    }

    @Test
    void anyOrderAndSpellingIsSavedInOneLayoutWithoutDefaults() throws UnreadableFileException {
        String typed = "\uFEFF" + """
                { // typed by hand
                  "animations": [{ "tracks": [{ "action": { "actions": [
                      { "position": { "parameter": "hud" }, "duration": 0.333333333333, "type": "MoveTo" },
                      { "type": "Animate", "loops": 1, "restore": false, "delay": { "parameter": "gap" },
                        "frames": [{ "image": "a.png", "units": 1 }, "b.png",] },
                      { "type": "RemoveSelf", "cleanup": true } ], "label": "in", "type": "Sequence" },
                    "target": "hero" }], "parameters": { "hud": [880.0, 6e2], "gap": 2.5E-4 }, "name": "enter" }],
                  "nodes": [{ "scale": [2, 2], "anchor": [0.5, 0.5], "name": "hero", "opacity": 255.0, "skew": [-0.0, 0],
                    "children": [{ "rotation": [1, 2], "kind": "node", "id": "hat", "children": [] }],
                    "position": [0.10000000149, 200.0], "kind": "rect", "id": "hero" }],
                  "stage": { "background": "#ABC", "width": 960, "fps": 30 }, "kinora": 1, }
                """.replace("\n", "\r\n");
        assertThat(resaved(typed)).isEqualTo(SAVED);
    }

    @Test
    void changingOneValueChangesOneLine() throws UnreadableFileException {
        Document edited = Cases.document(SAVED).updateNode("hat", hat -> hat.with(NodeFields.OPACITY, 9));
        assertThat(DocumentWriter.write(edited)).isEqualTo(SAVED.replace("[1, 2] }", "[1, 2], \"opacity\": 9 }"));
    }

    @Test
    void unknownAndUnreadablePartsAreKeptThroughAnEdit() throws IOException, UnreadableFileException {
        String odd = """
                { "$schema": "kinora.schema.json", "kinora": 1, "meta": { "by": [null, 12345678901234567890.5] },
                  "stage": { "grid": 8, "fps": "fast" },
                  "nodes": [{ "id": "a", "kind": "mesh", "position": [1], "editor": { "locked": true }, "z": 1 }],
                  "animations": [{ "name": "main", "loop": true, "tracks": [{ "target": "a", "muted": true, "action":
                    { "type": "Sequence", "note": "\u4f60\u597d", "actions": [
                      { "type": "Wobble", "duration": 1, "action": { "type": "Show", "x": 1 } },
                      { "type": "Ease", "curve": "Spring", "damping": 0.5, "action": { "type": "FadeIn" } },
                      { "type": "Animate", "delay": 1, "frames": [{ "image": "a.png", "sound": "step" }] },
                      { "type": "DelayTime", "duration": { "parameter": "undeclared" } } ] } }] }] }
                """;
        Document edited = Cases.document(odd).updateNode("a", node -> node.with(NodeFields.Z, 2));
        String saved = DocumentWriter.write(edited);
        ObjectMapper plain = new ObjectMapper();
        JsonNode expected = plain.readTree(odd.replace("\"z\": 1", "\"z\": 2"));
        assertThat(plain.readTree(saved)).isEqualTo(expected);
        assertThat(saved).contains("12345678901234567890.5");
        assertThat(resaved(saved)).isEqualTo(saved);
    }

    @Test
    void actionJsonHasTheStagesSizeAndAPathForEachIdInUse() throws UnreadableFileException {
        Document export = ActionExport.of(Cases.document(SAVED.replace("\"target\": \"hero\"", "\"target\": \"hat\"")));
        assertThat(DocumentWriter.write(export)).startsWith("""
                {
                  "kinora": 1,
                  "stage": { "width": 960, "height": 640 },
                  "targets": { "hat": ["hero", "hat"] },
                  "rest": {
                    "hat": { "position": [0, 0] }
                  },
                  "animations": [
                """);
    }

    @Test
    void anyFloatIsWrittenSoThatItReadsBackAndNoDigitCanGo() throws UnreadableFileException {
        Random random = new Random(1);
        for (int i = 0; i < 5000; i++) {
            float value = i % 2 == 0 ? Float.intBitsToFloat(random.nextInt()) : (random.nextFloat() - 0.5f) * 2000;
            if (!Float.isFinite(value) || Math.abs(value) < Float.MIN_NORMAL) {
                continue;
            }
            String text = Numbers.shortest(value);
            assertThat(JsonText.parse(text.getBytes(StandardCharsets.UTF_8)).floatValue())
                    .isEqualTo(value);
            int digits = new BigDecimal(text).stripTrailingZeros().precision();
            if (digits > 1) {
                assertThat(new BigDecimal(value)
                                .round(new MathContext(digits - 1))
                                .floatValue())
                        .as(text)
                        .isNotEqualTo(value);
            }
        }
    }
}
