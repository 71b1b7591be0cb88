package dev.kinora.editor.ui.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.TestArt;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.EditorWindowTestBase;
import dev.kinora.editor.ui.kit.Relink;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.EditorNotes;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.NodeFields;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.MouseButton;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class AssetsPanelTest extends EditorWindowTestBase {
    private static final String ONE_SPRITE =
            "{'kinora': 1, 'nodes': [{'id': 'a', 'kind': 'sprite', 'image': 'art/a.png'}, {'id': 't', 'kind': 'label', 'text': 'A'}]}";

    private void await(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> onFx(condition));
        settle();
    }

    private Optional<Node> findRow(String list, String name) {
        return lookup("#" + list + " .tree-cell").queryAll().stream()
                .filter(node -> node.isVisible()
                        && node instanceof AssetCell cell
                        && !cell.isEmpty()
                        && cell.getItem().name().equals(name))
                .findFirst();
    }

    private Node row(String list, String name) throws TimeoutException {
        await(() -> findRow(list, name).isPresent());
        return onFx(() -> findRow(list, name).orElseThrow());
    }

    private String notice() {
        return lookup("#notice").queryLabeled().getText();
    }

    private String shownLetters(String image) {
        return TestArt.letters(state().preview().assets().picture(image).pixels());
    }

    private Path writeWalk() throws IOException {
        TestArt.writeSheet(folder.resolve("art"));
        return Files.writeString(
                folder.resolve("art/hero.plist"),
                TestArt.PLIST
                        .replace(">plain<", ">walk_10.png<")
                        .replace(">turned<", ">walk_2.png<")
                        .replace(">polygon<", ">idle.png<"));
    }

    @Test
    void aDroppedAtlasOffersAStripThatBecomesAnAnimatedSprite() throws Exception {
        open("{'kinora': 1}");
        Document start = document();
        Path atlas = writeWalk();

        interact(() -> window.drop(List.of(atlas, folder.resolve("art/sheet.png"))));
        drag(row("assets", "walk")).moveBy(20, 0).dropTo("#stage");
        await(() -> state().editing().document().nodes().contains("walk"));

        ActionSpec animate = animation().tracks().get(0).action();
        assertThat(animate.get(Fields.FRAMES))
                .containsExactly(
                        new FrameSpec("art/hero.plist#walk_2.png", 1), new FrameSpec("art/hero.plist#walk_10.png", 1));
        assertThat(animate.get(Fields.DELAY)).isEqualTo(1 / 12f);
        assertThat(onFx(() -> state().editing().selection()))
                .isEqualTo(new Selection(Set.of("walk"), Set.of(animate.id())));
        assertThat(document().nodes().get(0).get(NodeFields.POSITION).x()).isCloseTo(480, within(8f));
        assertThat(onFx(() -> findRow("assets", "sheet.png"))).isEmpty();

        chosenFiles.add(folder.resolve("out/moved.kinora.json"));
        interact(() -> state().commands().run("file.saveAs"));
        assertThat(folder.resolve("out/moved.kinora.json"))
                .content()
                .contains("\"../art/hero.plist\"", "\"../art/hero.plist#walk_2.png\"");

        interact(state().editing()::undo).interact(state().editing()::undo);
        assertThat(document()).isEqualTo(start);
    }

    @Test
    void searchFindsAFrameInsideAStripAndEnterPlacesIt() throws Exception {
        open("{'kinora': 1}");
        writeWalk();
        chosenFiles.add(folder.resolve("art"));
        interact(() -> state().commands().run(AssetCommands.ADD_FOLDER));
        row("assets", "idle.png");

        enter("#assets-search", "walk 10");

        assertThat(PicturePaths.all(document())).containsExactly("art/hero.plist#walk_10.png");
        assertThat(document().nodes().get(0).get(NodeFields.ANCHOR)).isEqualTo(new Vec2(0.5f, 0));

        clickOn(row("assets", "hero.plist"));
        interact(() -> state().commands().run(AssetCommands.REMOVE));
        assertThat(EditorNotes.assets(document())).isEmpty();
    }

    @Test
    void aDropOfNoArtSaysWhyAndADocumentOpens() throws Exception {
        Path settings = Files.writeString(
                folder.resolve("settings.plist"), "<plist><dict><key>volume</key><real>5</real></dict></plist>");
        Path other = Files.writeString(folder.resolve("other.kinora.json"), TestDocuments.text("{'id': 'other'}"));

        interact(() -> window.drop(List.of(settings)));
        await(() -> notice().contains("settings.plist was not added"));
        assertThat(onFx(() -> state().editing().modified().get())).isFalse();

        interact(() -> window.drop(List.of(other)));
        assertThat(document().nodes().contains("other")).isTrue();
    }

    @Test
    void aPictureThatComesOrChangesOnDiskIsReadAgain() throws Exception {
        open(ONE_SPRITE);
        assertThat(onFx(() -> Checker.check(
                        state().editing().document(), state().preview().assets())))
                .extracting(Rule::of)
                .containsExactly(Rule.MISSING_PICTURE);

        TestArt.writePicture(folder.resolve("art/a.png"), "ab");
        await(() -> shownLetters("art/a.png").equals("ab"));
        TestArt.writePicture(folder.resolve("art/a.png"), "xyz");
        await(() -> shownLetters("art/a.png").equals("xyz"));

        assertThat(onFx(() -> state().posing().pose().size(0))).isEqualTo(new Vec2(3, 1));
        assertThat(onFx(() -> Checker.check(
                        state().editing().document(), state().preview().assets())))
                .isEmpty();
    }

    @Test
    void aMissingPictureKeepsItsPathUntilItIsRelinked() throws Exception {
        open(ONE_SPRITE);
        clickOn("#tab-assets");
        chosenFiles.add(TestArt.writePicture(folder.resolve("moved/a.png"), "ab"));
        assertThat(PicturePaths.all(document())).containsExactly("art/a.png");

        clickOn(row("assets", "a.png").lookup(".relink"));

        await(() -> notice().contains("Nothing else is missing"));
        assertThat(PicturePaths.all(document())).containsExactly("moved/a.png");
        assertThat(onFx(() -> state().commands().get(Relink.COMMAND).isEnabled()))
                .isFalse();
    }

    @Test
    void artThatIsThereIsNotOfferedForRelinking() throws Exception {
        TestArt.writePicture(folder.resolve("Art/A.png"), "ab");
        assumeFalse(Files.exists(folder.resolve("art")));
        Files.writeString(folder.resolve("bad.ttf"), "hello");
        open(ONE_SPRITE.replace("'text'", "'font': 'bad.ttf', 'text'"));
        clickOn("#tab-assets");

        assertThat(row("assets", "a.png").lookup(".relink")).isNull();
        assertThat(row("assets", "bad.ttf").lookup(".relink")).isNull();
        assertThat(onFx(() -> state().commands().get(Relink.COMMAND).isEnabled()))
                .isFalse();

        clickOn("#tab-problems");
        await(() -> !lookup(".problem .fix").queryAll().isEmpty());
        assertThat(onFx(() -> lookup(".problem .fix").queryAllAs(Button.class)))
                .extracting(Button::getText)
                .containsOnly("Use the Real Spelling");
        clickOn("Use the Real Spelling");

        await(() -> PicturePaths.all(state().editing().document()).contains("Art/A.png"));
        assertThat(onFx(() -> shownLetters("Art/A.png"))).isEqualTo("ab");
    }

    @Test
    void theInspectorPicksAFrameAndAFontFromTheAssets() throws Exception {
        writeWalk();
        Files.writeString(folder.resolve("art/score.fnt"), TestArt.FONT);
        open(ONE_SPRITE.replace("1,", "1, 'editor': {'assets': ['art']},"));

        pick("a", "#node-image-choose", "idle.png");
        pick("t", "#node-font-choose", "score.fnt");

        assertThat(PicturePaths.all(document())).containsExactly("art/hero.plist#idle.png", "art/score.fnt");
        assertThat(document().nodes().get(1).get(NodeFields.SIZE)).isEqualTo(new Vec2(3, 4));
        assertThat(lookup("#node-fontSize").tryQuery()).isEmpty();

        enter("#node-text", "A\\nAA");
        assertThat(document().nodes().get(1).get(NodeFields.SIZE)).isEqualTo(new Vec2(6, 8));
    }

    @Test
    void aStripIsAddedToTheSelectedSpriteAtThePlayhead() throws Exception {
        writeWalk();
        open(ONE_SPRITE.replace("1,", "1, 'editor': {'assets': ['art/hero.plist']},"));
        interact(() -> state().editing().select(Selection.ofNode("a")));
        interact(() -> state().playhead().seek(30));

        clickOn("#tab-assets").clickOn(row("assets", "walk"));
        interact(() -> state().commands().run(AssetCommands.APPLY));

        List<ActionSpec> lane = animation().tracks().get(0).action().get(Fields.ACTIONS);
        assertThat(lane.get(0).get(Fields.DURATION)).isEqualTo(0.5f);
        assertThat(lane.get(1).get(Fields.FRAMES)).hasSize(2);
    }

    private void pick(String node, String button, String name) throws TimeoutException {
        interact(() -> state().editing().select(Selection.ofNode(node)));
        settle();
        interact(lookup(button).queryButton()::fire);
        clickOn(row("asset-picker", name));
        await(() -> !window.overlay().isOpen());
    }

    @Test
    void aLargePictureIsDecodedAwayFromTheUiThread() throws Exception {
        BufferedImage large = new BufferedImage(1100, 1000, BufferedImage.TYPE_BYTE_BINARY);
        ImageIO.write(large, "png", folder.resolve("large.png").toFile());
        open("{'kinora': 1}");

        Picture meanwhile = onFx(() -> state().preview().assets().picture("large.png"));

        assertThat(meanwhile.size()).isEqualTo(new Vec2(1100, 1000));
        assertThat(meanwhile.pixels().argb()).containsExactly(0);
        await(() -> state().preview().assets().picture("large.png").pixels().width() == 1100);
    }

    @Test
    void aHeadingDoesNotReachIntoTheAssetBelowIt() throws Exception {
        open("{'kinora': 1}");
        TestArt.writeSheet(folder.resolve("one"));
        TestArt.writeSheet(folder.resolve("two"));
        interact(() -> window.drop(List.of(folder.resolve("one/sheet.png"), folder.resolve("two/sheet.png"))));
        row("assets", "two");
        // Folding the first folder gives the second one's heading a cell that has shown an asset.
        AssetCell first = (AssetCell) row("assets", "one");
        interact(() -> first.getTreeItem().setExpanded(false));
        settle();

        Node heading = row("assets", "two");
        Node asset = row("assets", "sheet.png");
        interact(heading::toFront);
        Bounds box = onFx(() -> asset.localToScreen(asset.getLayoutBounds()));
        robotContext().getMouseRobot().move(new Point2D(box.getCenterX(), box.getMinY() + 3));
        clickOn(MouseButton.PRIMARY);
        assertThat(onFx(((AssetCell) asset)::isSelected)).isTrue();
    }
}
