package dev.kinora.editor.formats.studio;

import static dev.kinora.editor.formats.studio.FlatTable.argb;
import static dev.kinora.editor.formats.studio.FlatTable.floats;
import static dev.kinora.editor.formats.studio.FlatTable.table;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.Imported;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsbBadInputTest extends CsbTestBase {
    private static byte[] scene() {
        FlatTable curve = table(-1, new FlatTable.Points(floats(0, 0, 0, 1, 1, 0, 1, 1)));
        List<FlatTable> timelines = List.of(
                CsbParts.timeline(1, "Position", 0, table(0, true, floats(1, 2), curve), table(30, true, floats(9, 9))),
                CsbParts.timeline(1, "FrameEvent", 4, table(5, true, "hit")));
        FlatTable common = table("title", 1).from(7, floats(3, 4), floats(1, 1), floats(0, 1), argb(-1), floats(9, 9));
        FlatTable text = CsbParts.node("Text", table(common, CsbParts.picture(""), "", 20, "Hello", 0, 0, 1));
        return CsbParts.file(table(60, 1f, timelines, "in"), List.of(table("in", 0, 30)), List.of(text))
                .bytes();
    }

    private static int indexOf(byte[] bytes, String text) {
        return new String(bytes, ISO_8859_1).indexOf(text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                  | empty-file    | empty
            Cocostudio-UI       | old-csb       | Studio 1.x
            'J\6\\n\4Node'      | old-csb       | Protocol Buffers
            XXTEA and the rest  | encrypted-csb | encrypted
            <GameFile/>         | encrypted-csb | is no .csb
            ab                  | broken-csb    | cut short
            """)
    void anotherKindOfFileIsNamedForWhatItIs(String content, String code, String cause) throws IOException {
        assertRefused(write("a.csb", content.replace("\\n", "\n")), code, cause);
    }

    @Test
    void aFileThatIsCutAnywhereIsRefused() throws IOException {
        byte[] whole = scene();
        for (int length = 1; length < whole.length; length++) {
            assertRefused(write("a.csb", Arrays.copyOf(whole, length)), "broken-csb", "cut short");
        }
    }

    @Test
    void aNodeThatIsItsOwnChildIsRefusedWithItsPath() throws IOException {
        byte[] bytes = scene();
        ByteBuffer file = FlatTable.buffer(bytes);
        int root = target(file, file.getInt(0), 3);
        int firstChild = target(file, root, 1) + 4;
        for (int distance : List.of(root - firstChild, 0)) {
            file.putInt(firstChild, distance);
            Path path = write("a.csb", bytes);
            assertRefused(path, "broken-csb", "byte " + firstChild + " points at itself or backwards");
            assertThat(refusal(path).place().pointer()).isEqualTo("/Node");
        }
    }

    private static int target(ByteBuffer file, int table, int slot) {
        int field = table + file.getShort(table - file.getInt(table) + 4 + 2 * slot);
        return field + file.getInt(field);
    }

    @ParameterizedTest
    @CsvSource({"2147483647", "-1", "1073741824"})
    void aHugeLengthIsRefused(int length) throws IOException {
        byte[] bytes = scene();
        ByteBuffer file = FlatTable.buffer(bytes);
        file.putInt(indexOf(bytes, "Hello") - 4, length);
        assertRefused(write("a.csb", bytes), "broken-csb", "does not fit");
        file.putInt(indexOf(bytes, "Hello") - 4, 5).putInt(target(file, target(file, file.getInt(0), 3), 1), length);
        assertRefused(write("a.csb", bytes), "broken-csb", "does not fit");
    }

    @Test
    void aValueThatCannotBeReadIsRefusedWithItsNode() throws IOException {
        byte[] bytes = scene();
        bytes[indexOf(bytes, "Hello")] = (byte) 0xc4;
        assertRefused(write("a.csb", bytes), "broken-csb", "not UTF-8");
        bytes[indexOf(bytes, "ello") - 5] = 3;
        assertRefused(write("a.csb", bytes), "broken-csb", "does not end where it says");
        FlatTable lost = CsbParts.node("Node", table("it").from(7, floats(Float.NaN, 0)));
        Message fault = refusal(write("a.csb", CsbParts.file(List.of(), lost)));
        assertThat(fault.text()).contains("X of <Position> is \"NaN\"");
        assertThat(fault.place().pointer()).isEqualTo("/Node/it");
        FlatTable wrongKind = CsbParts.timeline(0, "Position", 1, table(0));
        assertRefused(write("a.csb", CsbParts.file(List.of(wrongKind))), "broken-csb", "lacks a key’s value");
    }

    @Test
    void whatIsSharedCountsEachTime() throws IOException {
        FlatTable tree = CsbParts.node("Node", table("it"));
        for (int level = 0; level < 60; level++) {
            tree = CsbParts.node("Node", table("it"), tree, tree);
        }
        assertRefused(write("a.csb", CsbParts.file(List.of(), tree)), "too-large", "10,000 nodes");
        FlatTable keys = table("Alpha", 0, Collections.nCopies(5000, table().from(5, table())));
        assertRefused(write("a.csb", CsbParts.file(Collections.nCopies(5000, keys))), "too-large", "500,000 elements");
        FlatTable event = CsbParts.timeline(0, "FrameEvent", 4, table(0, true, "x".repeat(1 << 20)));
        assertRefused(write("a.csb", CsbParts.file(Collections.nCopies(5000, event))), "too-large", "bytes of text");
    }

    @Test
    void depthAndSizeHaveLimits() throws Exception {
        FlatTable tree = CsbParts.node("Node", table("it"));
        for (int depth = 2; depth < 100; depth++) {
            tree = CsbParts.node("Node", table("it"), tree);
        }
        assertThat(imported(CsbParts.file(List.of(), tree)).document().nodes().size())
                .isEqualTo(100);
        FlatTable deeper = CsbParts.file(List.of(), CsbParts.node("Node", table("it"), tree));
        assertRefused(write("a.csb", deeper), "too-large", "100 levels");
        assertRefused(write("a.csb", Arrays.copyOf(scene(), 17 << 20)), "too-large", "bytes of Studio files");
    }

    @Test
    void aFileThatNestsItselfIsRefusedAndABrokenNestedOneIsAWarning() throws Exception {
        write("b.csb", CsbParts.file(List.of(), CsbParts.nest("back", 1, "main.csb")));
        Path main = write("main.csb", CsbParts.file(List.of(), CsbParts.nest("in", 1, "b.csb")));
        assertRefused(main, "nests-itself", "main.csb > b.csb > main.csb");
        write("b.csb", Arrays.copyOf(scene(), 100));
        Imported imported = read(main);
        assertThat(notes(imported)).containsExactly("in unreadable-file");
        assertThat(imported.notes().get(0).text()).contains("cut short");
    }

    @Test
    void randomDamageGivesARefusalOrADocumentThatCanBeSaved() throws Exception {
        Random random = new Random(18);
        byte[] whole = scene();
        int rounds = Integer.getInteger("fuzz.rounds", 600);
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            byte[] damaged = whole.clone();
            ByteBuffer file = FlatTable.buffer(damaged);
            for (int change = random.nextInt(3); change >= 0; change--) {
                int at = random.nextInt(whole.length);
                switch (random.nextInt(3)) {
                    case 0 -> file.put(at, (byte) random.nextInt());
                    case 1 -> file.putInt(at & ~3, random.nextInt() >> random.nextInt(32));
                    default -> file.putInt(at & ~3, file.getInt(at & ~3) + 4 * (random.nextInt(33) - 16));
                }
            }
            try {
                String saved =
                        DocumentWriter.write(read(write("a.csb", damaged)).document());
                assertThat(DocumentWriter.write(DocumentReader.read(saved.getBytes(UTF_8))))
                        .isEqualTo(saved);
            } catch (BadFileException e) {
                assertThat(e.message().place().file()).endsWith("a.csb");
                assertThat(e.message().text()).isNotBlank();
                refused++;
            }
        }
        assertThat(refused).isBetween(rounds / 2, rounds - 1);
    }
}
