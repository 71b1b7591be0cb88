package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportArtTest extends CodeImportTestBase {
    private static final String ROCK = "auto n = Sprite::create(\"art/rock.png\"); n->runAction(Show::create());";

    @BeforeEach
    void endTheSearchHere() throws IOException {
        Files.createDirectory(game.resolve(".git"));
    }

    private void picture(String path) throws IOException {
        ImageIO.write(
                new BufferedImage(12, 8, BufferedImage.TYPE_INT_ARGB),
                "png",
                inFolder(path).toFile());
    }

    private void atlas(String path, String frame) throws IOException {
        picture(path + ".png");
        write(path + ".plist", """
                <plist version="1.0"><dict><key>frames</key><dict><key>%s</key><dict>
                <key>frame</key><string>{{0,0},{4,4}}</string><key>offset</key><string>{0,0}</string>
                <key>sourceSize</key><string>{4,4}</string></dict></dict>
                <key>metadata</key><dict><key>format</key><integer>1</integer></dict></dict></plist>
                """.formatted(frame));
    }

    private String exported() {
        return Call.of("export", output(), "--to", "cpp", "--nodes", "--strict").result();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.cpp | auto n = Sprite::create(\"art/rock.png\"); | art/rock.png",
                "a.cpp | CCSprite* n = CCSprite::create(\"art\\\\rock.png\"); | art/rock.png",
                "a.cpp | auto n = Sprite::createWithSpriteFrameName(\"gem.png\"); | ui.plist#gem.png",
                "a.cpp | auto n = Sprite::createWithSpriteFrame(c->getSpriteFrameByName(\"gem.png\")); | ui.plist#gem.png",
                "a.cpp | auto n = Sprite::createWithTexture(c->addImage(\"art/rock.png\")); | art/rock.png",
                "a.cpp | auto n = ui::Button::create(\"art/rock.png\", \"down.png\"); | art/rock.png",
                "a.cpp | auto n = ImageView::create(\"gem.png\", TextureResType::PLIST); | ui.plist#gem.png",
                "a.cpp | auto n = ImageView::create(); n->loadTexture(\"art/rock.png\"); | art/rock.png",
                "a.cpp | auto n = this; Sprite::initWithFile(\"art/rock.png\"); | art/rock.png",
                "a.lua | local n = display.newSprite(\"#gem.png\", 1, 2) | ui.plist#gem.png",
                "a.lua | local n = cc.Sprite:create(\"art/rock.png\") | art/rock.png",
                "a.js | var n = new cc.Sprite(\"#gem.png\"); | ui.plist#gem.png",
                "a.js | var n = new ccui.ImageView(\"art/rock.png\"); | art/rock.png"
            })
    void aNodeShowsThePictureThatTheCodeGivesIt(String file, String making, String image) throws Exception {
        picture("Resources/art/rock.png");
        atlas("Resources/ui", "gem.png");
        String running = file.endsWith("cpp")
                ? " n->runAction(Show::create());"
                : file.endsWith("lua") ? " n:runAction(cc.Show:create())" : " n.runAction(cc.show());";

        NodeSpec node =
                imported(write("Classes/ui/" + file, making + running)).nodes().get(0);

        assertThat(node.kind()).isEqualTo(NodeKind.SPRITE);
        assertThat(node.get(NodeFields.IMAGE)).isEqualTo("../../Resources/" + image);
        assertThat(node.has(NodeFields.SIZE) || node.has(NodeFields.COLOR)).isFalse();
        assertThat(exported()).contains("\"" + image + "\"");
    }

    @ParameterizedTest
    @CsvSource({"src/app/", "src/app/res/", "res/", "assets/resources/", "Content/", "Resources/hd/", "''"})
    void exportsGiveThePathBackWhereverTheResourcesLie(String resources) throws Exception {
        picture(resources + "art/rock.png");
        picture("src/resources/other.png");
        Files.createDirectories(game.resolve("res"));

        Document document = imported(write("src/app/a.cpp", ROCK));

        assertThat(output().resolveSibling(document.settings().get(GameSettings.RESOURCES))
                        .normalize())
                .isEqualTo(game.resolve(resources));
        assertThat(exported()).contains("\"art/rock.png\"");
    }

    @Test
    void framesAreFoundInTheAtlasThatTheCodeLoadsAndAsFilesAndAMissingOneKeepsItsPath() throws Exception {
        atlas("Resources/a", "w1.png");
        atlas("Resources/b", "w1.png");
        picture("Resources/w2.png");
        Path source = write("Classes/a.cpp", """
                cache->addSpriteFramesWithFile("b.plist");
                auto walk = Animation::create();
                walk->addSpriteFrame(cache->getSpriteFrameByName("w1.png"));
                walk->addSpriteFrameWithFile("w2.png");
                walk->addSpriteFrameWithFile("lost/w3.png");
                walk->setDelayPerUnit(0.1f);
                n->runAction(Animate::create(walk));
                """);

        assertThat(PicturePaths.all(imported(source)))
                .containsExactly(
                        "../../Resources/b.plist#w1.png", "../../Resources/w2.png", "../../Resources/lost/w3.png");
    }

    @Test
    void aFlagNamesTheFolderAndAPathThatChangesIsReported() throws Exception {
        picture("Resources/art/rock.png");
        picture("far/away/hd/Art/rock.png");
        Path source = write("Classes/a.cpp", ROCK);

        assertThat(importing(source, "--resources", game.resolve("far/away")).err())
                .contains("art-elsewhere", "\"hd/Art/rock.png\"");
        assertThat(exported()).contains("\"hd/Art/rock.png\"");
        assertThat(importing(source, "--resources", game.resolve("none")).status())
                .isEqualTo(2);
    }

    @Test
    void thePlaceholderStaysForWhatIsMissingOutsideTheResourcesOrOnlyAPartOfAPicture() throws Exception {
        picture("Resources/sheet.png");
        picture("private/key.png");
        Path source = write("Classes/a.cpp", ROCK + """

                auto a = Sprite::create("../private/../../key.png"); a->runAction(Show::create());
                auto b = Sprite::create("sheet.png", Rect(0, 0, 4, 4)); b->runAction(Show::create());
                """);

        assertThat(importing(source).err()).contains("a.cpp:1: warning missing-picture", "art/rock.png");
        assertThat(imported(source).nodes().all()).hasSize(3).allMatch(node -> node.kind() == NodeKind.RECT);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "var res = { Other_png: 'res/x.png', Rock_png: 'res/rock.png' }; | res.Rock_png",
                "res = {}; res.rock = 'res/rock.png' | res.rock",
                "var s_rock = 'res/rock.png', s_other = folder + 'x.png'; | s_rock"
            })
    void aNameFromResourceJsGivesItsPicture(String names, String name) throws Exception {
        picture("res/rock.png");
        write("src/resource.js", names);

        Document document =
                imported(write("src/ui/a.js", "var n = new cc.Sprite(" + name + "); n.runAction(cc.show());"));

        assertThat(document.nodes().get(0).get(NodeFields.IMAGE)).endsWith("/res/rock.png");
        assertThat(exported()).contains("\"res/rock.png\"");
    }

    @Test
    void aSpritesOwnClassShowsThePictureThatItStartsWith() throws Exception {
        atlas("res/ui", "gem.png");

        Document document = imported(write(
                "src/a.lua",
                "function Gem:ctor() self:setSpriteFrame('gem.png') end function Gem:go() self:fadeOut(1) end"));

        assertThat(document.nodes().get(0).get(NodeFields.IMAGE)).endsWith("ui.plist#gem.png");
    }

    @Test
    void theSearchEndsAtTheTopOfTheRepository() throws Exception {
        picture("Resources/art/rock.png");
        Files.createDirectories(game.resolve("other/.git"));
        assertThat(PicturePaths.all(imported(write("other/Classes/a.cpp", ROCK))))
                .isEmpty();
    }
}
