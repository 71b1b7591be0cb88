package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.editor.formats.registry.Rerun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code desk/link} leads to {@code proj/anim}, so {@code desk/link/..} is {@code proj}. */
@DisabledOnOs(OS.WINDOWS)
class LinkedFolderTest {
    private static final Path INPUTS = Path.of("src/test/resources/faults/files/linked-folder");

    @TempDir
    Path folder;

    private Path link;
    private Path coin;

    @BeforeEach
    void linkTheFolder() throws IOException {
        folder = folder.toRealPath();
        for (String file : List.of("proj/anim/x.kinora.json", "proj/art/coin.png")) {
            Files.createDirectories(folder.resolve(file).getParent());
            Files.copy(INPUTS.resolve(file), folder.resolve(file));
        }
        coin = folder.resolve("proj/art/coin.png");
        link = Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("desk")).resolve("link"), Path.of("../proj/anim"));
    }

    @Test
    void aDocumentDrawsTheSameThroughTheLink() throws IOException {
        Path direct = folder.resolve("direct.png");
        Call.of("render", folder.resolve("proj/anim/x.kinora.json"), "--frame", 0, "-o", direct)
                .result();
        Call linked = Call.of("render", link.resolve("x.kinora.json"), "--frame", 0, "-o", link.resolve("../b.png"));

        assertThat(linked.err()).isEmpty();
        assertThat(folder.resolve("proj/b.png")).hasSameBinaryContentAs(direct);
    }

    @Test
    void anAtlasFindsItsSheetAboveTheLink() throws IOException {
        Files.writeString(
                link.resolve("a.json"),
                "{'frames': {'c': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}}}, 'meta': {'image': '../art/coin.png'}}"
                        .replace('\'', '"'));
        Path document = link.resolve("x.kinora.json");
        Files.writeString(document, Files.readString(document).replace("../art/coin.png", "a.json#c"));

        Call check = Call.of("check", document);

        assertThat(check.result() + check.err()).isEqualToIgnoringNewLines(document + ": ok");
    }

    @Test
    void anImportInTheLinkFindsTheArtOfItsProject() throws Exception {
        Path source = Files.writeString(link.resolve("hero.csd"), """
                <GameFile><PropertyGroup Name="hero" Type="Node" Version="3.10.0.0"/>
                <Content ctype="GameProjectContent"><Content><Animation Duration="0" Speed="1"/>
                <ObjectData Name="Node" ctype="GameNodeObjectData"><Children>
                <AbstractNodeData Name="coin" ActionTag="1" ctype="SpriteObjectData">
                <FileData Type="Normal" Path="art/coin.png" Plist=""/></AbstractNodeData>
                </Children></ObjectData></Content></Content></GameFile>
                """);
        Path document = link.resolve("hero.kinora.json");

        Call.of("import", source, "-o", document).result();

        assertThat(PicturePaths.all(DocumentFile.read(document).document())).containsExactly("../art/coin.png");
    }

    @Test
    void aSavedExportLeadsAboveTheLinksTarget() throws Exception {
        assertThat(new Rerun("cpp", "../out.h", null, Map.of()).fileFrom(link)).isEqualTo(folder.resolve("proj/out.h"));
    }

    @Test
    void everyPathThatIsWrittenLeadsWhereTheSystemGoes() throws IOException {
        Path art = Files.createSymbolicLink(folder.resolve("desk/art"), coin.getParent());
        Path project = Files.createSymbolicLink(folder.resolve("desk/project"), folder.resolve("proj"));
        List<Path> places = List.of(
                folder,
                link,
                art,
                project,
                link.getParent(),
                link.resolve(".."),
                project.resolve("anim"),
                link.resolve("../../desk/./link"),
                coin.getParent());
        for (Path from : places) {
            assertThat(RealPaths.normalized(from).toRealPath()).isEqualTo(from.toRealPath());
            for (Path to : places) {
                assertThat(from.resolve(PicturePaths.relative(from, to)).toRealPath())
                        .as("from %s to %s", from, to)
                        .isEqualTo(to.toRealPath());
            }
        }
    }

    @Test
    void aPathStaysInsideTheProjectAndKeepsItsOwnLinks() throws IOException {
        Path project = Files.createSymbolicLink(folder.resolve("desk/project"), folder.resolve("proj"));
        Path shared = Files.createSymbolicLink(folder.resolve("proj/shared"), folder.resolve("desk"));

        assertThat(PicturePaths.relative(link, coin)).isEqualTo("../art/coin.png");
        assertThat(PicturePaths.relative(link, project.resolve("art/coin.png"))).isEqualTo("../art/coin.png");
        assertThat(PicturePaths.relative(link, folder.resolve("proj/anim/new.png")))
                .isEqualTo("new.png");
        assertThat(PicturePaths.relative(link, shared.resolve("new.png"))).isEqualTo("../shared/new.png");
    }
}
