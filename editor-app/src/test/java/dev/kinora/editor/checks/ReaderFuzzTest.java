package dev.kinora.editor.checks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.editor.Conformance;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.fixes.Fixes;
import dev.kinora.editor.playback.Playback;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.json.SourceLines;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Damages real documents at random. Each is refused in the stated way, or reads, checks, saves and plays. */
class ReaderFuzzTest {
    private static final int ROUNDS = Integer.getInteger("kinora.fuzz", 2500);
    private static final ObjectMapper JSON = new ObjectMapper();

    private static final List<String> ODD_VALUES = List.of(
            "null",
            "true",
            "0",
            "-0.0",
            "-1",
            "0.5",
            "1e-45",
            "3e38",
            "-3e38",
            "1e400",
            "1e-999999999",
            "1000000",
            "2147483648",
            "\"\"",
            "\"x/~y\"",
            "\"\\ud800\"",
            "\"Sequence\"",
            "\"Ease\"",
            "\"Follow\"",
            "\"CubicBezier\"",
            "\"progress\"",
            "[]",
            "[1]",
            "[0, 0]",
            "[[0, 0]]",
            "[3e38, -3e38]",
            "[2, 2, 2, 2]",
            "[{}]",
            "[{}, 1]",
            "{}",
            "{\"parameter\": \"p\"}",
            "{\"p\": 2}",
            "{\"type\": \"RemoveSelf\"}",
            "[{\"image\": \"a\", \"x\": 1}]");
    private static final List<String> NAMES = List.of(
            "type",
            "action",
            "actions",
            "target",
            "targets",
            "nodes",
            "parameters",
            "points",
            "curve",
            "kind",
            "id",
            "tag",
            "label",
            "meta",
            "$schema",
            "duration",
            "stage",
            "future",
            "",
            "a/b");
    private static final String SLOT = "@slot";

    @Test
    void noDamageThrowsOrLosesAnything() throws IOException {
        List<Conformance.TraceCase> cases = Conformance.traces();
        Assets assets = new Assets(Conformance.FOLDER);
        int read = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            Random random = new Random(seed * 7919L);
            String text =
                    Files.readString(cases.get(random.nextInt(cases.size())).document());
            byte[] damaged = seed % 5 == 0 ? damageBytes(text, random) : damageTree(text, random);
            try {
                exercise(DocumentReader.read(damaged), damaged, assets);
                read++;
            } catch (UnreadableFileException refusal) {
                assertThat(refusal.line()).as("seed %d", seed).isPositive();
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError("seed " + seed + ": " + new String(damaged, StandardCharsets.UTF_8), e);
            }
        }
        assertThat(read).isGreaterThan(ROUNDS / 2);
    }

    private static void exercise(Document document, byte[] text, Assets assets) {
        List<Message> problems = Checker.check(document, RuleCases.PICTURES);
        SourceLines lines = SourceLines.of(
                text,
                problems.stream().map(problem -> problem.place().pointer()).toList());
        assertThat(Checker.errors(document))
                .isEqualTo(problems.stream().filter(Message::isError).toList());
        for (Message problem : problems) {
            assertThat(problem.text(Locale.ROOT)).isNotBlank();
            assertThat(lines.lineOf(problem.place().pointer())).isPositive();
        }
        problems.stream()
                .limit(3)
                .forEach(problem -> Fixes.of(problem, document).ifPresent(fix -> fix.apply(document)));
        assertThat(RuleCases.read(DocumentWriter.write(document))).isEqualTo(document);
        for (AnimationSpec animation : document.animations()) {
            Playback playback = new Playback(document, animation, assets);
            for (int frame = 0; frame < 4; frame++) {
                playback.tick(0.3f);
            }
        }
    }

    private static byte[] damageBytes(String text, Random random) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
        return random.nextInt(4) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
    }

    private static byte[] damageTree(String text, Random random) throws IOException {
        JsonNode root = JSON.readTree(text);
        List<ObjectNode> objects = new ArrayList<>();
        collect(root, objects);
        for (int change = random.nextInt(4); change >= 0; change--) {
            ObjectNode object = pick(objects, random);
            List<String> members =
                    object.propertyStream().map(Map.Entry::getKey).toList();
            String name = members.isEmpty() || random.nextInt(3) == 0 ? pick(NAMES, random) : pick(members, random);
            switch (random.nextInt(5)) {
                case 0 -> object.remove(name);
                case 1 -> object.set(name, pick(objects, random).deepCopy());
                default -> object.put(name, SLOT);
            }
        }
        return Pattern.compile('"' + SLOT + '"')
                .matcher(root.toString())
                .replaceAll(slot -> Matcher.quoteReplacement(pick(ODD_VALUES, random)))
                .getBytes(StandardCharsets.UTF_8);
    }

    private static void collect(JsonNode value, List<ObjectNode> objects) {
        if (value instanceof ObjectNode object) {
            objects.add(object);
        }
        value.forEach(part -> collect(part, objects));
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
