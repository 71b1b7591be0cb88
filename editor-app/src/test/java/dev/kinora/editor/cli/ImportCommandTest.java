package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.formats.studio.CsbParts;
import dev.kinora.editor.formats.studio.FlatTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
    @TempDir
    Path folder;

    private Path source;
    private Path output;

    @BeforeEach
    void writeSource() throws IOException {
        source = Files.writeString(
                Files.createDirectory(folder.resolve("cocosstudio")).resolve("Win.csd"), """
                <GameFile><Content><Content><ObjectData Name="Node"><Children>
                <AbstractNodeData Name="star" ctype="SpriteObjectData">
                <FileData Type="Normal" Path="art/star.png"/>
                </AbstractNodeData></Children></ObjectData></Content></Content></GameFile>
                """);
        output = folder.resolve("new/win.kinora.json");
    }

    @Test
    void writesPathsFromTheOutputsFolderAndWarnsWithFileLineAndNode() {
        Call call = Call.of("import", source, "-o", output);
        assertThat(call.result()).isEmpty();
        assertThat(call.err())
                .startsWith(source + ":3: warning missing-picture: art/star.png")
                .contains("(node star)");
        assertThat(output).content().contains("\"../cocosstudio/art/star.png\"");
        assertThat(Call.of("check", output).status()).isZero();
    }

    @Test
    void aPublishedFileTakesItsArtFromTheGivenResources() throws IOException {
        FlatTable star = FlatTable.table(FlatTable.table("star"), CsbParts.picture("art/star.png"));
        Path published = Files.write(
                folder.resolve("Win.csb"),
                CsbParts.file(List.of(), CsbParts.node("Sprite", star)).bytes());
        Call call = Call.of("import", published, "-o", output, "--resources", source.getParent());
        assertThat(call.result()).isEmpty();
        assertThat(call.err())
                .startsWith(published + ": warning missing-picture: art/star.png")
                .contains("(/Node/star)");
        assertThat(output).content().contains("\"../cocosstudio/art/star.png\"");
    }

    @Test
    void replacesADocumentOnlyWhenForcedAndNeverTheSource() throws IOException {
        Path old = Files.writeString(folder.resolve("old.kinora.json"), "my work");
        Call refused = Call.of("import", source, "-o", old);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("--force");
        assertThat(old).hasContent("my work");
        assertThat(Call.of("import", source, "-o", source, "--force").status()).isEqualTo(2);
        Call.of("import", source, "-o", old, "--force").result();
        assertThat(old).content().contains("star");
    }

    @Test
    void aBadSourceWritesNothing() throws IOException {
        Files.writeString(source, "<GameFile>\n<Content");
        Call call = Call.of("import", source, "-o", output);
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).startsWith(source + ":2: error broken-xml").hasLineCount(1);
        assertThat(Call.of("import", folder.resolve("none.csd"), "-o", output).err())
                .contains("no such file");
        assertThat(output).doesNotExist();
    }
}
