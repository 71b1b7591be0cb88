package dev.kinora.editor.edit.effects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.starters.StartingEffect;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.document.ResourceFolder;
import dev.kinora.editor.edit.document.UnsavedEffect;
import dev.kinora.editor.edit.document.UnsavedEffects;
import dev.kinora.editor.files.AtomicFiles;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.files.Origin;
import dev.kinora.editor.paint.EffectStill;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EffectSavingTest {
    private static final String FOREIGN = """
            <plist><dict><key>maxParticles</key><integer>5</integer><key>speed</key><real>10</real>
            <key>theirs</key><array><string>kept</string></array></dict></plist>""";

    @TempDir
    Path folder;

    private static Document emitters(String... effects) {
        List<NodeSpec> nodes = IntStream.range(0, effects.length)
                .mapToObj(i -> NodeSpec.of("fx" + i, NodeKind.PARTICLES).with(NodeFields.EFFECT, effects[i]))
                .toList();
        return Document.EMPTY.withNodes(new NodeTree(nodes));
    }

    private Document withSpeed(Document document, String path, float speed) {
        return EffectEdits.change(document, new Assets(folder), path, effect -> effect.with(EffectKey.SPEED, speed));
    }

    private UnaryOperator<Document> save(Document document, Path to, String... copied) throws BadFileException {
        EffectSaving.Plan plan = new EffectSaving(document, folder)
                .plan(to, PicturePaths.moving(folder, to), List.of(copied), file -> false);
        try (AtomicFiles batch = new AtomicFiles()) {
            plan.addTo(batch);
            batch.commit();
        }
        return plan.afterwards();
    }

    private float shownSpeed(Document document) {
        UnsavedEffect effect =
                UnsavedEffects.of(document, document.nodes().get(0).get(NodeFields.EFFECT));
        return effect.appliedTo(effect.base(new Assets(folder)).orElseThrow()).get(EffectKey.SPEED);
    }

    @Test
    void everyStartingEffectIsWholeAndHasItsTexture() throws Exception {
        for (StartingEffect starter : StartingEffect.values()) {
            String path = EffectEdits.start(Document.EMPTY, Origin.of(folder.resolve("a.kinora.json")), starter)
                    .path();
            Assets assets = new Assets(folder);
            assertThat(assets.readEffect(path).getCapacity()).isPositive();
            assertThat(StartingEffect.isSigned(assets.readEffect(path))).isTrue();
            assertThat(Checker.check(emitters(path), assets)).isEmpty();
            assertThat(Arrays.stream(EffectStill.of(assets, path, 64).argb())
                            .distinct()
                            .count())
                    .as(path)
                    .isGreaterThan(20);
        }
    }

    @Test
    void aStartingEffectGoesWithinTheResourcesAndReplacesNothing() throws Exception {
        Files.writeString(Files.createDirectory(folder.resolve("res")).resolve("fire.plist"), "theirs");
        Document document = ResourceFolder.set(Document.EMPTY, folder, "res");

        assertThat(EffectEdits.start(document, Origin.of(folder.resolve("a.kinora.json")), StartingEffect.FIRE)
                        .path())
                .isEqualTo("res/fire2.plist");
        assertThat(folder.resolve("res/fire.plist")).hasContent("theirs");
    }

    @Test
    void anUnsavedDocumentsEffectIsWrittenWhereItIsFirstSaved() throws Exception {
        Document started = EffectEdits.start(Document.EMPTY, new Origin("new", folder, null), StartingEffect.FIRE)
                .document();
        Document document = withSpeed(started.withNodes(emitters("fire.plist").nodes()), "fire.plist", 7);
        assertThat(folder).isEmptyDirectory();

        Path game = folder.resolve("game");
        assertThat(save(document, game).apply(document)).isEqualTo(emitters("fire.plist"));
        assertThat(ParticleEffect.read(game.resolve("fire.plist")).get(EffectKey.SPEED))
                .isEqualTo(7);
    }

    @Test
    void savingKeepsUnknownKeysAndWhatChangedOnDiskAndTheHistoryStillShowsItsValues() throws Exception {
        Path file = Files.writeString(folder.resolve("x.plist"), FOREIGN);
        Document first = emitters("x.plist", "x.plist");
        Document edited = withSpeed(first, "x.plist", 20.1f);
        Files.writeString(file, FOREIGN.replace(">5<", ">6<"));
        assertThat(new EffectSaving(edited, folder).foreign()).containsExactly("x.plist");

        UnaryOperator<Document> afterwards = save(edited, folder);

        assertThat(file)
                .content()
                .contains("<string>kept</string>", "<integer>6</integer>", "<real>20.1</real>")
                .doesNotContain("Kinora");
        assertThat(afterwards.apply(edited)).isEqualTo(first);
        assertThat(shownSpeed(afterwards.apply(first))).isEqualTo(10);
    }

    @Test
    void aCopyLeavesTheOriginalAndServesAllItsNodes() throws Exception {
        Path file = Files.writeString(folder.resolve("x.plist"), FOREIGN);
        Document edited = withSpeed(emitters("x.plist", "x.plist"), "x.plist", 20);

        Document saved = save(edited, folder, "x.plist").apply(edited);

        assertThat(file).hasContent(FOREIGN);
        assertThat(saved).isEqualTo(emitters("x2.plist", "x2.plist"));
        assertThat(shownSpeed(saved)).isEqualTo(20);
        assertThat(new EffectSaving(withSpeed(saved, "x2.plist", 1), folder).foreign())
                .isEmpty();
    }

    @Test
    void oneOfTwoNodesCanGetItsOwnCopyWhichStaysBesideTheOriginal() throws Exception {
        Files.writeString(folder.resolve("x.plist"), FOREIGN);
        Document apart = withSpeed(
                EffectEdits.copy(emitters("x.plist", "x.plist"), folder, "x.plist", List.of("fx0")), "x2.plist", 3);

        assertThat(save(apart, folder.resolve("sub")).apply(apart)).isEqualTo(emitters("../x2.plist", "../x.plist"));
        assertThat(ParticleEffect.read(folder.resolve("x2.plist")).get(EffectKey.SPEED))
                .isEqualTo(3);
        assertThat(folder.resolve("x.plist")).hasContent(FOREIGN);
    }

    @Test
    void changesOfAnUnreadableFileStayInTheDocumentsText() throws Exception {
        Path file = Files.writeString(folder.resolve("x.plist"), FOREIGN);
        Document edited = withSpeed(emitters("x.plist"), "x.plist", 0.00002f);
        Files.writeString(file, "<plist><dict>");

        DocumentFile.write(folder.resolve("a.json"), save(edited, folder).apply(edited));

        assertThat(file).hasContent("<plist><dict>");
        Files.writeString(file, FOREIGN);
        assertThat(shownSpeed(DocumentFile.read(folder.resolve("a.json")).document()))
                .isEqualTo(0.00002f);
    }

    @Test
    void aValueThatIsSetBackIsNoChange() throws IOException {
        Files.writeString(folder.resolve("x.plist"), FOREIGN);
        assertThat(withSpeed(withSpeed(emitters("x.plist"), "x.plist", 20), "x.plist", 10))
                .isEqualTo(emitters("x.plist"));
    }
}
