package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which files the commands replace, with and without {@code --force}. */
class ReplacingFilesTest {
    private static final Path FAULTS = Path.of("src/test/resources/faults/files");

    @TempDir
    Path folder;

    @BeforeEach
    void layOutFiles() throws IOException {
        copy(FAULTS.resolve("overwrite"));
    }

    private void copy(Path from) throws IOException {
        for (Path file : filesBelow(from)) {
            Path copy = folder.resolve(from.relativize(file).toString());
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
    }

    private static List<Path> filesBelow(Path from) throws IOException {
        try (Stream<Path> all = Files.walk(from)) {
            return all.filter(Files::isRegularFile).toList();
        }
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        for (Path file : filesBelow(folder)) {
            contents.put(folder.relativize(file), Files.readString(file, StandardCharsets.ISO_8859_1));
        }
        return contents;
    }

    /** Runs a command on the document, with the line's last word as the output. */
    private Call call(String line, String... flags) {
        List<String> words = new ArrayList<>(List.of(line.split(" ", -1)));
        String output = words.remove(words.size() - 1);
        words.addAll(List.of(folder.resolve("a.kinora.json").toString(), "-o", folder + "/" + output));
        words.addAll(List.of(flags));
        return Call.of(words.toArray());
    }

    private void edit(String name, String from, String to) throws IOException {
        Path file = folder.resolve(name);
        assertThat(file).content().contains(from);
        Files.writeString(file, Files.readString(file).replace(from, to));
    }

    private Call assertRefused(String line, String words, String... flags) throws IOException {
        Map<Path, String> before = contents();
        Call call = call(line, flags);
        assertThat(call.status()).as(line).isNotZero();
        assertThat(call.err()).contains(words);
        assertThat(contents()).isEqualTo(before);
        return call;
    }

    @ParameterizedTest
    @CsvSource({
        "export --to sheet hero.plist, hero.png, over-unnamed",
        "export --to json b.kinora.json, b.kinora.json, over-other-document",
        "export --to lottie b.kinora.json, b.kinora.json, over-other-document",
        "export --to gif new/../b.kinora.json, new/../b.kinora.json, over-other-document",
        "export --to cpp Hero.cpp, Hero.cpp, over-source",
        "export --to json art/../Hero.cpp, art/../Hero.cpp, over-source",
        "render art/spare.png, art/spare.png, over-listed-art",
        "export --to sheet art/spare.plist, art/spare.png, over-listed-art"
    })
    void replacesWhatItDidNotExportOnlyWhenForcedAndThenKnowsIt(String line, String file, String code)
            throws IOException {
        Call refused = assertRefused(line, folder.resolve(file) + ": error " + code);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("--force");
        assertThat(folder.resolve("new")).doesNotExist();
        byte[] before = Files.readAllBytes(folder.resolve(file).normalize());

        call(line, "--force").result();

        assertThat(Files.readAllBytes(folder.resolve(file))).isNotEqualTo(before);
        call(line).result();
    }

    @ParameterizedTest
    @CsvSource({
        "export --to json a.kinora.json, document itself",
        "export --to json new/../a.kinora.json, document itself",
        "render art/coin.png, over-art",
        "render new/../art/coin.png, over-art",
        "export --to sheet art/coin.plist, over-art"
    })
    void sparesTheDocumentAndItsArtEvenWhenForced(String line, String words) throws IOException {
        assertRefused(line, words, "--force");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void judgesALinkByWhatItLeadsTo() throws IOException {
        Files.createSymbolicLink(folder.resolve("out.txt"), folder.resolve("Hero.cpp"));
        Files.createSymbolicLink(folder.resolve("s.png"), folder.resolve("art/coin.png"));
        Files.createSymbolicLink(folder.resolve("t.sheet.kinora.json"), folder.resolve("a.kinora.json"));
        Files.createSymbolicLink(folder.resolve("deep"), Files.createDirectory(folder.resolve("art/deep")));

        assertRefused("export --to lua out.txt", "over-source");
        assertRefused("export --to sheet s.plist", "over-art", "--force");
        assertRefused("export --to sheet t.plist", "over-document", "--force");
        assertRefused("render deep/../spare.png", "over-listed-art");
        assertRefused("render new/../deep/../coin.png", "over-art", "--force");
    }

    @Test
    void knowsADocumentUnderAnyNameAndWhenItIsBroken() throws IOException {
        String document = Files.readString(folder.resolve("b.kinora.json"));
        Files.writeString(folder.resolve("plain.json"), document);
        Files.writeString(folder.resolve("merged.json"), "<<<<<<< HEAD\n" + document);
        Files.writeString(folder.resolve("later.json"), "{\"kinora\": 99}");
        Files.writeString(folder.resolve("cut.kinora.json"), "{\"nod");

        for (String name : List.of("plain.json", "merged.json", "later.json", "cut.kinora.json")) {
            assertRefused("export --to json " + name, "over-other-document");
        }
    }

    @Test
    void knowsExportedCodeOnlyByTheHeaderAtItsTop() throws IOException {
        call("export --to cpp A.h").result();
        String code = Files.readString(folder.resolve("A.h"));
        Files.writeString(folder.resolve("Pasted.h"), "class Mine;\n" + code);
        Files.writeString(folder.resolve("A.h"), "\uFEFF" + code.replace("\n", "\r\n"));
        Files.createFile(folder.resolve("Empty.h"));

        assertRefused("export --to cpp Pasted.h", "over-source");
        call("export --to axmol A.h").result();
        call("export --to cpp Empty.h").result();
    }

    @Test
    void aPatternNamesItsFramesAndAPlainNameDoesNot() throws IOException {
        Files.copy(folder.resolve("hero.png"), folder.resolve("f-0003.png"));
        Files.copy(folder.resolve("hero.png"), folder.resolve("f-0005.png"));

        assertThat(assertRefused("export --to png f.png", "f-0003.png: error over-unnamed")
                        .err())
                .contains("f-0005.png");
        call("render f-%04d.png").result();
        call("export --to png --scale 2 f.png").result();
        call("render hero.png").result();
    }

    @Test
    void sparesArtBelowAListedFolderButNotWhatItExportedThere() throws IOException {
        edit("a.kinora.json", "art/spare.png", "art");
        Files.copy(folder.resolve("hero.png"), folder.resolve("art/walk1.png"));
        Files.copy(folder.resolve("hero.png"), folder.resolve("art/walk2.png"));

        assertRefused("render --first 2 art/walk%d.png", "walk2.png: error over-listed-art");
        for (String line :
                List.of("render art/%d.png", "export --to sheet art/s.plist", "export --to json art/a.json")) {
            call(line).result();
            call(line).result();
        }
    }

    @Test
    void knowsASheetByItsDocumentAndSparesWorkSavedInThat() throws IOException {
        String line = "export --to sheet s.plist";
        call(line).result();
        call(line, "--fps", "10").result();
        edit("s.sheet.kinora.json", "\"id\": \"sheet\"", "\"id\": \"sheet\", \"rotation\": 9");
        assertRefused(line, "s.sheet.kinora.json: error over-other-document");

        call(line, "--force").result();
        edit("s.plist", "s_0000.png", "packed-by-hand.png");
        assertRefused(line, "s.png: error over-unnamed");

        call(line, "--force").result();
        Files.delete(folder.resolve("s.sheet.kinora.json"));
        assertRefused(line, "s.png: error over-unnamed");
    }

    @Test
    void aFurtherPageIsSparedUnlessAnEarlierExportLeftIt() throws IOException {
        Files.writeString(folder.resolve("a.kinora.json"), """
                {"kinora": 1, "stage": {"width": 2050, "height": 2050},
                 "nodes": [{"id": "a", "kind": "rect", "size": [2050, 2050], "anchor": [0, 0]}],
                 "animations": [{"name": "a", "tracks": [{"target": "a",
                   "action": {"type": "TintTo", "duration": 0.01, "color": "#f00"}}]}]}""");
        String line = "export --to sheet s.plist";
        call(line, "--scale", "0.01").result();
        Files.copy(folder.resolve("hero.png"), folder.resolve("s-2.png"));
        assertRefused(line, "s-2.png: error over-unnamed");

        Files.copy(folder.resolve("s.plist"), folder.resolve("s-2.plist"));

        call(line).result();
    }

    /** The files are as the first release wrote them. */
    @ParameterizedTest
    @CsvSource({
        "json, a.kinora.json",
        "cpp, a.h",
        "axmol, ax.h",
        "lua, a.lua",
        "js, a.js",
        "creator, a.ts",
        "libgdx, A.java",
        "lottie, a.lottie.json",
        "gif, a.gif",
        "png, a.png",
        "sheet, s.plist"
    })
    void replacesTheExportsOfTheFirstRelease(String format, String name) throws IOException {
        copy(FAULTS.resolve("released"));
        Map<Path, String> before = contents();
        edit("a.kinora.json", "[10,0]", "[20,0]");
        before.put(Path.of("a.kinora.json"), Files.readString(folder.resolve("a.kinora.json")));

        call("export --to " + format + " old/" + name).result();

        assertThat(contents()).isNotEqualTo(before).containsOnlyKeys(before.keySet());
    }

    @ParameterizedTest
    @CsvSource({
        "export --to json out/, a.actions.json",
        "export --to libgdx out/, AAnimations.java",
        "export --to lottie out/., a.lottie.json",
        "export --to gif --animation go out/, a-go.gif",
        "export --to sheet out/, a.plist",
        "export --to png out/, a-0006.png",
        "render out/, a-0006.png",
        "render --frame 2 out/, a.png"
    })
    void aSlashMeansAFolderWhoseFilesWereNotNamed(String line, String name) throws IOException {
        call(line).result();
        call(line).result();
        Path file = folder.resolve("out").resolve(name);
        assertThat(file).isNotEmptyFile();

        Files.deleteIfExists(folder.resolve("out/a.sheet.kinora.json"));
        Files.writeString(file, "mine");

        assertRefused(line, name + ": error over-");
    }

    @Test
    void importTakesAFolderAndNeverReplacesTheSourceOrItsArt() throws IOException {
        Path source = Files.writeString(folder.resolve("Win.csd"), """
                <GameFile><Content><Content><ObjectData Name="Node"><Children>
                <AbstractNodeData Name="star" ctype="SpriteObjectData"><FileData Type="Normal" Path="hero.png"/>
                </AbstractNodeData></Children></ObjectData></Content></Content></GameFile>""");
        Call.of("import", source, "-o", folder + "/out/").result();
        assertThat(folder.resolve("out/Win.kinora.json")).content().contains("../hero.png");
        Map<Path, String> before = contents();

        assertThat(Call.of("import", source, "-o", folder + "/out/").err()).contains("--force");
        assertThat(Call.of("import", source, "-o", folder + "/new/../b.kinora.json")
                        .err())
                .contains("--force");
        assertThat(Call.of("import", source, "--force", "-o", folder + "/new/../Win.csd")
                        .err())
                .contains("source itself");
        assertThat(Call.of("import", source, "--force", "-o", folder + "/hero.png")
                        .err())
                .contains("over-art");
        assertThat(contents()).isEqualTo(before);
    }
}
