package dev.kinora.editor.assets.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.TestArt;
import dev.kinora.internal.spec.FrameSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryTest {
    @TempDir
    Path folder;

    private void pictures(String... names) throws IOException {
        for (String name : names) {
            TestArt.writePicture(folder.resolve(name), "a");
        }
    }

    private List<AssetGroup> added(String... paths) {
        return AssetLibrary.read(new Assets(folder), List.of(), List.of(paths));
    }

    private static List<String> outline(AssetGroup shelf) {
        return shelf.assets().stream()
                .map(asset -> asset instanceof Asset.Strip strip
                        ? strip.name()
                                + strip.pictures().stream().map(Asset::name).toList()
                        : asset.name())
                .toList();
    }

    @Test
    void numberedPicturesBecomeStripsInNaturalOrder() throws IOException {
        pictures("a/walk_10.png", "a/walk_2.png", "a/walk_1.png", "a/Sky.png", "a/hero2_1.png", "a/door1.png");
        pictures(
                "a/01@2x.png",
                "a/02@2x.png",
                "a/hit (1) left.png",
                "a/hit (2) left.png",
                "a/coin@2x.png",
                "a/coin@3x.png");

        assertThat(outline(added("a").get(0)))
                .containsExactly(
                        "a[01@2x.png, 02@2x.png]",
                        "hit_left[hit (1) left.png, hit (2) left.png]",
                        "walk[walk_1.png, walk_2.png, walk_10.png]",
                        "coin@2x.png",
                        "coin@3x.png",
                        "door1.png",
                        "hero2_1.png",
                        "Sky.png");
        assertThat(((Asset.Strip) added("a").get(0).assets().get(2)).delay()).isEqualTo(1 / 12f);
    }

    @Test
    void tagsBecomeStripsThatKeepTheirDurations() throws IOException {
        TestArt.writeSheet(folder);
        Files.writeString(folder.resolve("a.json"), TestArt.JSON_HASH);

        Asset.Strip swing = (Asset.Strip) added("a.json").get(0).assets().get(2);

        assertThat(swing.delay()).isEqualTo(0.1f);
        assertThat(swing.frames())
                .containsExactly(
                        new FrameSpec("a.json#turned", 1.5f),
                        new FrameSpec("a.json#plain", 1),
                        new FrameSpec("a.json#dot", 3),
                        new FrameSpec("a.json#plain", 1));
    }

    @Test
    void aFolderGivesItsArtButNeitherSheetsNorOtherFiles() throws IOException {
        pictures("logo.png", ".git/hidden.png", "ui/deep/icon.png");
        TestArt.writeSheet(folder.resolve("ui"));
        Files.writeString(folder.resolve("ui/a.plist"), TestArt.PLIST);
        Files.writeString(folder.resolve("ui/a.fnt"), TestArt.FONT);
        Files.writeString(folder.resolve("ui/cut.atlas"), "sheet.png\nplain");
        Files.writeString(
                folder.resolve("ui/sparks.plist"), "<plist><dict><key>maxParticles</key><real>5</real></dict></plist>");
        Files.writeString(folder.resolve("levels.json"), "[1, 2]");

        assertThat(added(".").stream()
                        .map(shelf ->
                                shelf.path() + outline(shelf) + shelf.fault().isPresent()))
                .containsExactly(
                        ".[logo.png]false",
                        "ui[a.fnt, sparks.plist]false",
                        "ui/a.plist[plain, polygon, turned]false",
                        "ui/cut.atlas[]true",
                        "ui/deep[icon.png]false");
        assertThat(AssetLibrary.refusal(new Assets(folder), "ui/sparks.plist")).isEmpty();
    }

    @Test
    void whatHoldsNoArtIsRefusedWithItsCause() throws IOException {
        Files.createDirectory(folder.resolve("empty"));
        Files.writeString(folder.resolve("a.psd"), "layers");
        Files.writeString(folder.resolve("a.atlas"), TestArt.NEW_GDX);

        Map.of(
                        "empty",
                        "holds no pictures",
                        "a.psd",
                        "no picture, atlas, font or sound",
                        "a.atlas",
                        "sheet.png: there is no such file")
                .forEach((path, cause) -> assertThat(
                                AssetLibrary.refusal(new Assets(folder), path).orElseThrow())
                        .contains(cause));
    }
}
