package dev.kinora.editor.edit.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.TestArt;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.json.EditorNotes;
import dev.kinora.internal.json.UnreadableFileException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArtPathsTest {
    @TempDir
    Path folder;

    private static Document showing(String... images) {
        return TestDocuments.of(IntStream.range(0, images.length)
                .mapToObj(i -> "{'id': 'n" + i + "', '" + (images[i].endsWith(".fnt") ? "font" : "image") + "': '"
                        + images[i] + "'}")
                .collect(Collectors.joining(", ")));
    }

    private Set<String> relinked(Document document, String missing, String found) {
        Relinking relinking = new Relinking(new Assets(folder), missing, found);
        assertThat(relinking.refusal()).isEmpty();
        return PicturePaths.all(relinking.apply(document));
    }

    private void writeAtlas(String in) throws IOException {
        TestArt.writeSheet(folder.resolve(in));
        Files.writeString(folder.resolve(in).resolve("a.plist"), TestArt.PLIST.replace(">plain<", ">plain.png<"));
    }

    @Test
    void pathsOfEveryKindFollowADocumentToAnotherFolder() {
        Document document = EditorNotes.withAssets(
                showing("a#1/b.png", "c.json#../d#e", "f/g.fnt"), List.of(".", "out", "f/h.atlas"));

        Document moved = PicturePaths.moved(document, folder, folder.resolve("out"));

        assertThat(PicturePaths.all(moved)).containsExactly("../a#1/b.png", "../c.json#../d#e", "../f/g.fnt");
        assertThat(EditorNotes.assets(moved)).containsExactly("..", ".", "../f/h.atlas");
        assertThat(PicturePaths.moved(moved, folder.resolve("out"), folder)).isEqualTo(document);
    }

    @Test
    void addedAssetsShareTheEditorMemberAndSurviveASave() throws UnreadableFileException {
        Document before =
                DocumentReader.read("{\"kinora\": 1, \"editor\": {\"grid\": 8}}".getBytes(StandardCharsets.UTF_8));
        Document added = EditorNotes.withAssets(before, List.of("美术/\"a\".png"));

        assertThat(DocumentReader.read(DocumentWriter.write(added).getBytes(StandardCharsets.UTF_8)))
                .isEqualTo(added);
        assertThat(EditorNotes.withAssets(added, List.of())).isEqualTo(before);
    }

    @Test
    void relinkingOneFileFindsAllThatMovedWithIt() throws IOException {
        writeAtlas("new/hero");
        TestArt.writePicture(folder.resolve("new/ui/b.png"), "b");
        TestArt.writePicture(folder.resolve("old/kept.png"), "k");
        TestArt.writePicture(folder.resolve("new/kept.png"), "n");
        Document document = showing(
                "old/hero/a.plist#turned", "old/hero/a.plist#other", "old/ui/b.png", "old/kept.png", "old/lost.png");

        assertThat(relinked(document, "old/hero/a.plist#other", "new/hero/a.plist"))
                .containsExactly(
                        "new/hero/a.plist#turned",
                        "new/hero/a.plist#other",
                        "new/ui/b.png",
                        "old/kept.png",
                        "old/lost.png");
        assertThat(relinked(document, "old/hero/a.plist", "new/hero/a.plist")).contains("new/hero/a.plist#turned");
    }

    @Test
    void aPictureCanBeRelinkedToTheAtlasThatNowHoldsIt() throws IOException {
        writeAtlas("packed");

        assertThat(relinked(showing("art/plain.png"), "art/plain.png", "packed/a.plist"))
                .containsExactly("packed/a.plist#plain.png");
        assertThat(new Relinking(new Assets(folder), "art/b.png", "packed/a.plist").refusal())
                .hasValue("a.plist has no frame named b.png");
    }
}
