package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.formats.ImportOptions;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the nodes of imported code stand, how large they are, and what they show. */
class ImportedLayoutTest {
    @TempDir
    Path folder;

    private Snippet read(String code) throws Exception {
        ImageIO.write(
                new BufferedImage(240, 160, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve("sky.png").toFile());
        Imported read = new CodeImporter(SourceLanguage.CPP)
                .read(Files.writeString(folder.resolve("Sky.cpp"), code), ImportOptions.DEFAULT);
        return new Snippet(read.document(), read.notes());
    }

    private static NodeSpec node(Snippet read, String id) {
        return read.document().nodes().find(id).orElseThrow();
    }

    @Test
    void aSpriteIsAsLargeAsItsPicture() throws Exception {
        Snippet read = read("""
                bool Sky::init() {
                    auto back = Sprite::createWithTexture(cache->getTextureForKey("sky.png"));
                    auto sun = Sprite::create();
                    sun->runAction(MoveTo::create(1, Vec2(back->getContentSize().width / 2, back->getContentSize().height)));
                    return true;
                }
                """);

        assertThat(read.tracks()).isEqualTo("sun MoveTo(1, [120, 160])");
        assertThat(read.notes()).isEmpty();
    }

    @Test
    void aRectangleOfAPictureIsReported() throws Exception {
        Snippet read =
                read("auto cloud = Sprite::create(\"sky.png\", Rect(0, 0, 9, 9)); cloud->runAction(Hide::create());");

        assertThat(node(read, "cloud").kind()).isEqualTo(NodeKind.RECT);
        assertThat(read.codes()).containsExactly("1 part-of-picture");
    }

    @Test
    void theNodesBelowAPicturedRootStayWhereTheyAreOnTheStage() throws Exception {
        Snippet read = read("""
                bool Sky::init() {
                    initWithFile("sky.png");
                    _sun = Sprite::create(); _sun->setPosition(5, 6); addChild(_sun);
                    _moon->setPosition(100, 100);
                    return true;
                }
                void Sky::fade() { runAction(Hide::create()); _sun->runAction(Hide::create()); _moon->runAction(Hide::create()); }
                """);

        assertThat(node(read, "self").get(NodeFields.POSITION)).isEqualTo(new Vec2(480, 320));
        assertThat(node(read, "_sun").get(NodeFields.POSITION)).isEqualTo(new Vec2(5, 6));
        assertThat(node(read, "_moon").get(NodeFields.POSITION)).isEqualTo(new Vec2(100 - 360, 100 - 240));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", textBlock = """
        MoveTo::create(1, Vec2::ZERO)  ==> 0    ==> NODE  ==> false
        ScaleTo::create(1, 0)          ==> 0.5  ==> NODE  ==> false
        FadeOut::create(1)             ==> 0    ==> RECT  ==> false
        Spawn::create(ScaleTo::create(1, 0), Place::create(Vec2::ZERO), nullptr)  ==> 0  ==> NODE  ==> true
        """)
    void aLayerCoversTheStageAndMovesAsTheEnginesDoes(String action, float anchor, NodeKind kind, boolean isNoted)
            throws Exception {
        Snippet read = read(
                "bool Sky::init() { Layer::init(); runAction(%s); sun->runAction(Hide::create()); }".formatted(action));
        NodeSpec layer = node(read, "self");

        assertThat(layer.kind()).isEqualTo(kind);
        assertThat(layer.get(NodeFields.SIZE)).isEqualTo(new Vec2(960, 640));
        assertThat(layer.get(NodeFields.ANCHOR)).isEqualTo(new Vec2(anchor, anchor));
        assertThat(layer.get(NodeFields.POSITION)).isEqualTo(new Vec2(960 * anchor, 640 * anchor));
        assertThat(read.codes().contains("1 layer-anchor")).isEqualTo(isNoted);
    }

    @Test
    void aNodeStandsInThePlacedNodeThatItIsAddedTo() throws Exception {
        Snippet read = read("""
                bool Sky::init() {
                    auto group = Node::create(); group->setPosition(300, 200); addChild(group);
                    _sun = Sprite::create(); _sun->setPosition(-50, 0); group->addChild(_sun, 4);
                    return true;
                }
                void Sky::fade() { _sun->runAction(Hide::create()); }
                """);

        assertThat(node(read, "group").kind()).isEqualTo(NodeKind.NODE);
        assertThat(node(read, "group").get(NodeFields.POSITION)).isEqualTo(new Vec2(300, 200));
        assertThat(node(read, "group").children()).containsExactly(node(read, "_sun"));
        assertThat(node(read, "_sun").get(NodeFields.POSITION)).isEqualTo(new Vec2(-50, 0));
        assertThat(node(read, "_sun").get(NodeFields.Z)).isEqualTo(4);
        assertThat(read.notes()).isEmpty();
    }

    @Test
    void nodesThatLookupsPassThroughAreNotDrawn() throws Exception {
        Snippet read = read("""
                auto bar = ui->getChildByName("bar");
                bar->getChildByName("left")->runAction(Hide::create());
                bar->getChildByName("right")->runAction(Hide::create());
                """);

        assertThat(node(read, "bar").kind()).isEqualTo(NodeKind.NODE);
        assertThat(node(read, "bar").children())
                .extracting(child -> child.get(NodeFields.POSITION))
                .containsExactly(new Vec2(480, 320), new Vec2(600, 320));
    }

    @Test
    void placeholdersKeepClearOfPlacedNodesAndWithinTheStage() throws Exception {
        Snippet read = read("""
                bool Sky::init() { a->setPosition(480, 320); b->setPosition(0, 0); c->setScale(960, 640); return true; }
                void Sky::fade() { a->runAction(Hide::create()); b->runAction(Hide::create()); c->runAction(Hide::create()); }
                """);

        assertThat(node(read, "b").get(NodeFields.POSITION)).isEqualTo(Vec2.ZERO);
        assertThat(node(read, "c").get(NodeFields.POSITION)).isEqualTo(new Vec2(600, 320));
        assertThat(node(read, "c").get(NodeFields.SIZE)).isEqualTo(new Vec2(1, 1));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        Label::createWithTTF("Noon", "a.ttf", 31)  ==> Noon
        CCLabelTTF::create("Noon", "Arial", 31)    ==> Noon
        Label::createWithBMFont("a.fnt", "Noon")   ==> Noon
        Label::createWithTTF(config, "Noon")       ==> Noon
        Label::createWithSystemFont(hour, "", 31)  ==> 123
        """)
    void aLabelShowsItsText(String making, String text) throws Exception {
        NodeSpec label = node(read("auto clock = " + making + "; clock->runAction(Hide::create());"), "clock");

        assertThat(label.kind()).isEqualTo(NodeKind.LABEL);
        assertThat(label.get(NodeFields.TEXT)).isEqualTo(text);
        assertThat(label.get(NodeFields.FONT_SIZE) == 31).isEqualTo(making.contains("31"));
    }
}
