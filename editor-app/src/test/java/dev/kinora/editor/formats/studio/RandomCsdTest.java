package dev.kinora.editor.formats.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Seeded files that mix every kind of key, and the same files damaged. */
class RandomCsdTest extends CsdTestBase {
    private static final int DURATION = 150;

    @ParameterizedTest
    @CsvSource({"COCOS2D_X_3_17, 60", "COCOS2D_X_4, 10", "AXMOL, 30"})
    void randomTimelinesPlayAsInTheEngine(EngineProfile engine, int seeds) throws Exception {
        for (int seed = 0; seed < seeds; seed++) {
            // A tween that is followed by a jump gives up a ten thousandth of a second to it.
            StudioComparison comparison = new StudioComparison(randomProject(new Random(seed)), folder, 3e-4, engine);
            assertThat(comparison.differences.stream().limit(8))
                    .as("seed %d", seed)
                    .isEmpty();
            assertThat(comparison.keysMet).isNotEmpty();
        }
    }

    @Test
    void aDamagedFileIsRefusedOrGivesADocumentWithoutErrors() throws Exception {
        Random random = new Random(1);
        List<String> values = List.of(
                "",
                "-1",
                "0",
                "1",
                "0.5",
                "-7",
                "300",
                "99999",
                "1e11",
                "-1e11",
                "1e-9",
                "NaN",
                "True",
                "x",
                "..",
                "inner.csd",
                "main.csd",
                "SpriteObjectData",
                "TextObjectData",
                "ProjectNodeObjectData",
                "PanelObjectData",
                "Scale",
                "FileData",
                "ActionValue");
        String clean = Files.readString(randomProject(random));
        int imported = 0;
        for (int round = 0; round < 400; round++) {
            StringBuilder text = new StringBuilder(clean);
            for (int change = 0; change <= round % 5; change++) {
                int at = text.indexOf("=\"", random.nextInt(text.length()));
                if (random.nextInt(12) == 0) {
                    text.deleteCharAt(random.nextInt(text.length()));
                } else if (at >= 0 && text.indexOf("\"", at + 2) > 0) {
                    text.replace(at + 2, text.indexOf("\"", at + 2), values.get(random.nextInt(values.size())));
                }
            }
            try {
                Document document = read(Files.writeString(folder.resolve("main.csd"), text))
                        .document();
                Document reread =
                        DocumentReader.read(DocumentWriter.write(document).getBytes(StandardCharsets.UTF_8));
                assertThat(reread).as("round %d", round).isEqualTo(document);
                assertThat(Checker.check(reread, PictureCheck.TRUSTING))
                        .as("round %d", round)
                        .noneMatch(Message::isError);
                imported++;
            } catch (BadFileException refused) {
                assertThat(refused.message().text()).isNotBlank().doesNotContain("Exception");
            }
        }
        assertThat(imported).isBetween(50, 390);
    }

    private Path randomProject(Random random) throws IOException {
        String speed = List.of("1", "1", "0.5", "0.25", "0.4", "0.1667", "2").get(random.nextInt(7));
        write("inmost.csd", randomFile(random, 20, speed, null));
        write("inner.csd", randomFile(random, 45, speed, "inmost.csd"));
        return write("main.csd", randomFile(random, DURATION, speed, "inner.csd"));
    }

    private static String randomFile(Random random, int duration, String speed, String nested) {
        String timelines = keys(random, duration, 1, "Position", () -> pair(random, 500))
                + keys(random, duration, 1, "Scale", () -> pair(random, 3))
                + keys(random, duration, 1, "RotationSkew", () -> pair(random, 700))
                + keys(random, duration, 1, "Alpha", () -> "Value='" + random.nextInt(256) + "'>")
                + keys(random, duration, 1, "CColor", () -> "><Color R='" + random.nextInt(256) + "' B='9'/>")
                + keys(random, duration, 1, "VisibleForFrame", () -> random.nextBoolean() ? "Value='False'>" : ">")
                + keys(random, duration, 1, "FileData", () -> "><TextureFile Path='" + random.nextInt(4) + ".png'/>")
                + keys(random, duration, 1, "FrameEvent", () -> "Value='event" + random.nextInt(9) + "'>")
                + (nested == null
                        ? ""
                        : keys(
                                random,
                                duration,
                                2,
                                "ActionValue",
                                () -> "InnerActionType='"
                                        + List.of("LoopAction", "NoLoopAction", "SingleFrame")
                                                .get(random.nextInt(3))
                                        + "' CurrentAniamtionName='"
                                        + List.of("a", "b", "-- ALL --").get(random.nextInt(3))
                                        + "' SingleFrameIndex='" + random.nextInt(20) + "'>"));
        int cut = random.nextInt(duration);
        return file(
                "Duration='" + duration + "' Speed='" + speed + "'",
                timelines,
                range("a", 0, cut) + range("b", cut, cut + random.nextInt(duration)),
                sprite("hero", 1, "0.png")
                        + (nested == null ? "" : nest("guest", 2, nested, "InnerActionSpeed='" + speed + "'")));
    }

    private static String keys(Random random, int duration, int tag, String property, Supplier<String> value) {
        return timeline(
                tag,
                property,
                random.ints(1 + random.nextInt(7), 0, duration + 1)
                        .distinct()
                        .mapToObj(frame ->
                                "<Frame FrameIndex='" + frame + (random.nextInt(4) == 0 ? "' Tween='False' " : "' ")
                                        + value.get() + easing(random) + "</Frame>")
                        .toArray(String[]::new));
    }

    private static String pair(Random random, int most) {
        return "X='" + random.nextInt(-most * 100, most * 100) / 100.0 + "' Y='" + random.nextInt(-most, most) + "'>";
    }

    private static String easing(Random random) {
        int type = random.nextBoolean() ? random.nextInt(-1, 1) : random.nextInt(31);
        return "<EasingData Type='" + type + "'><Points><PointF/><PointF Y='0.9'/><PointF Y='0.2'/><PointF X='1' Y='"
                + (random.nextBoolean() ? "1" : "0.8") + "'/></Points></EasingData>";
    }
}
