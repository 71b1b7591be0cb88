package dev.kinora.editor.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.draw.ParticleTexture;
import dev.kinora.editor.Conformance;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.document.Relinking;
import dev.kinora.editor.edit.document.ResourceFolder;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.ArtFiles;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.text.Message;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.EffectTextures;
import dev.kinora.particles.ParticleEffect;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EffectTexturesTest {
    private static final String PATH = "fx/a.plist";
    private static final ParticleEffect BARE = TestEffects.square(770, 1);
    private static final Document DOCUMENT =
            TestDocuments.of("{'id': 'fx', 'kind': 'particles', 'effect': '" + PATH + "'}");

    @TempDir
    Path folder;

    private static byte[] picture(String format, BufferedImage image) throws IOException {
        image.setRGB(0, 0, 0x80ff8000);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, bytes)).isTrue();
        return bytes.toByteArray();
    }

    private static byte[] png(int width) throws IOException {
        return picture("png", new BufferedImage(width, 1, BufferedImage.TYPE_INT_ARGB));
    }

    private static ParticleEffect embedding(byte[] picture) throws IOException {
        return BARE.withText(EffectKey.TEXTURE_DATA, TestEffects.packed(picture));
    }

    private Assets with(ParticleEffect effect) throws IOException {
        TestEffects.write(folder.resolve(PATH), effect);
        return new Assets(folder);
    }

    private static int widthOf(Assets assets) {
        return Objects.requireNonNull(assets.texture(PATH).picture()).pixels().width();
    }

    private static String warningOf(Assets assets) {
        List<Message> problems = Checker.check(DOCUMENT, assets);
        assertThat(problems).hasSize(1).noneMatch(Message::isError);
        return problems.get(0).text();
    }

    @ParameterizedTest
    @CsvSource({
        "art/a.plist, x/y/dot.png, art/dot.png",
        "a.plist, x/y/dot.png, x/y/dot.png",
        "art/a.plist, x\\dot.png, art/x\\dot.png",
        "art/a.plist, x/,"
    })
    void theFileLiesBesideTheEffect(String effect, String named, String expected) {
        assertThat(EffectTextures.fileOf(effect, BARE.withText(EffectKey.TEXTURE_FILE, named))
                        .orElse(null))
                .isEqualTo(expected);
    }

    @Test
    void theFileWinsWhileItLoadsAndIsFollowed() throws IOException {
        TestEffects.write(folder.resolve(PATH), embedding(png(3)).withText(EffectKey.TEXTURE_FILE, "dot.png"));
        List<Path> watched = new ArrayList<>();
        Assets assets = new Assets(folder, new AssetObserver() {
            @Override
            public void reading(Path file) {
                watched.add(file);
            }
        });
        assertThat(widthOf(assets)).isEqualTo(3);
        assertThat(watched).extracting(file -> file.getFileName().toString()).containsExactly("a.plist", "dot.png");

        Path file = Files.write(folder.resolve("fx/dot.png"), png(5));
        assets.invalidate(file::equals);
        assertThat(widthOf(assets)).isEqualTo(5);

        Files.write(file, Arrays.copyOf(png(5), 45));
        assets.invalidate(file::equals);
        assertThat(widthOf(assets)).isEqualTo(3);
        assertThat(Checker.check(DOCUMENT, assets)).isEmpty();
    }

    @Test
    void anEditedEffectKeepsItsTextureUntilItNamesAnother() throws IOException, AssetException {
        Assets assets = with(embedding(png(3)));
        ParticleTexture<Picture> first = assets.texture(PATH);
        assets.showEffect(PATH, assets.effect(PATH).with(EffectKey.START_SIZE, 4));
        assertThat(assets.texture(PATH)).isSameAs(first);
        assets.showEffect(PATH, embedding(png(7)));
        assertThat(widthOf(assets)).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource({
        "png, alpha, true, 80804000",
        "png, palette, true, 80804000",
        "tiff, alpha, true, 80804000",
        "tiff, premultiplied, true, 80804000",
        "png, opaque, false, ffff8000",
        "png, grey, false,",
        "jpeg, opaque, false,"
    })
    void aFileAndAnEmbeddedPictureArePremultipliedAsInTheEngine(
            String format, String kind, boolean premultiplied, String texel) throws IOException {
        byte[] bytes = picture(
                format,
                switch (kind) {
                    case "alpha" -> new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB);
                    case "premultiplied" -> new BufferedImage(2, 2, BufferedImage.TYPE_4BYTE_ABGR_PRE);
                    case "grey" -> new BufferedImage(2, 2, BufferedImage.TYPE_BYTE_GRAY);
                    case "opaque" -> new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
                    default ->
                        new BufferedImage(
                                2,
                                2,
                                BufferedImage.TYPE_BYTE_INDEXED,
                                new IndexColorModel(8, 2, new int[] {0xff0000ff, 0x80ff8000}, 0, true, -1, 0));
                });
        ParticleTexture<Picture> embedded = with(embedding(bytes)).texture(PATH);
        Files.write(folder.resolve("fx/any.png"), bytes);
        ParticleTexture<Picture> file =
                with(BARE.withText(EffectKey.TEXTURE_FILE, "any.png")).texture(PATH);
        for (ParticleTexture<Picture> texture : List.of(embedded, file)) {
            assertThat(texture.premultiplied()).isEqualTo(premultiplied);
            int held = Objects.requireNonNull(texture.picture()).pixels().at(0, 0);
            assertThat(texel == null ? held >>> 24 : held)
                    .isEqualTo(texel == null ? 255 : Integer.parseUnsignedInt(texel, 16));
        }
    }

    @Test
    void withoutATextureAWhiteSquareStandsInAndTheWarningHasTheCause() throws IOException {
        assertThat(with(BARE).texture(PATH)).isEqualTo(ParticleTexture.whiteSquare());
        assertThat(warningOf(with(BARE))).contains(PATH, "names no file");
        assertThat(warningOf(with(BARE.withText(EffectKey.TEXTURE_FILE, "gone.png"))))
                .contains("gone.png");
        assertThat(warningOf(with(BARE.withText(EffectKey.TEXTURE_DATA, "data:image/png;base64,iVBORw0KGgo="))))
                .contains("not gzip or zlib");
        assertThat(warningOf(with(embedding(new byte[99])))).contains("textureImageData is not a PNG");
    }

    @Test
    void aTexturePastALimitIsRefused() throws IOException {
        assertThat(warningOf(with(embedding(new byte[EffectTextures.MAX_UNPACKED_BYTES + 1]))))
                .contains("limit of 32 MB");
        assertThat(warningOf(with(embedding(png(4097))))).contains("limit is 4096");
    }

    @Test
    void aMissingOrDamagedEffectIsAWarningAndCanBeRelinked() throws IOException {
        assertThat(warningOf(new Assets(folder))).contains(PATH, "no such file");
        assertThat(Relinking.missing(DOCUMENT, new Assets(folder))).containsExactly(PATH);

        TestEffects.write(folder.resolve("b.plist"), BARE);
        Relinking relinking = new Relinking(new Assets(folder), PATH, "b.plist");
        assertThat(relinking.refusal()).isEmpty();
        assertThat(PicturePaths.all(relinking.apply(DOCUMENT))).containsExactly("b.plist");

        Files.writeString(TestEffects.write(folder.resolve(PATH), BARE), "<plist>\n<dict>\n<key>angle</dict>");
        assertThat(warningOf(new Assets(folder))).contains(PATH, "line 3", "XML is damaged");
    }

    @Test
    void anEffectAndItsTextureAreArtOfTheDocument() throws IOException, BadFileException {
        Assets assets = with(BARE.withText(EffectKey.TEXTURE_FILE, "dot.png"));
        Path texture = Files.write(folder.resolve("fx/dot.png"), png(2));
        assertThat(ArtFiles.drawnBy(DOCUMENT, assets))
                .containsExactlyInAnyOrder(folder.resolve(PATH).toRealPath(), texture.toRealPath());

        Document copied = ResourceFolder.copyIn(ResourceFolder.set(DOCUMENT, folder, "game"), assets, PATH);
        assertThat(PicturePaths.all(copied)).containsExactly("game/fx/a.plist");
        assertThat(folder.resolve("game/fx/dot.png")).hasSameBinaryContentAs(texture);
        assertThat(with(embedding(png(2)).withText(EffectKey.TEXTURE_FILE, "gone.png"))
                        .parts()
                        .of(PATH))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"inline-png", "inline-tiff", "inline-zlib", "inline-grey"})
    void damageToAnEffectOrItsPictureGivesATextureOrACause(String name) throws IOException, AssetException {
        byte[] plist = Files.readAllBytes(Conformance.PARTICLES.resolve("art/" + name + ".plist"));
        byte[] picture = EffectTextures.unpack(ParticleEffect.read(plist, name), name);
        Path file = TestEffects.write(folder.resolve(PATH), BARE);
        Random random = new Random(name.hashCode());
        int refused = 0;
        int rounds = Integer.getInteger("fuzz.rounds", 100);
        for (int round = 0; round < rounds; round++) {
            Files.write(
                    file,
                    round % 3 == 0
                            ? damaged(plist, random)
                            : embedding(damaged(picture, random)).toPlist());
            Assets assets = new Assets(folder);
            boolean shown = assets.texture(PATH).picture() != null;
            List<Message> problems = Checker.check(DOCUMENT, assets);
            assertThat(shown || !problems.isEmpty()).as("round %d", round).isTrue();
            problems.forEach(
                    problem -> assertThat(problem.text()).contains(PATH).doesNotContain("Exception"));
            refused += shown ? 0 : 1;
        }
        assertThat(refused).isBetween(rounds / 10, rounds - 1);
    }

    /** Headers lie at either end, so half of the changes fall there. */
    private static byte[] damaged(byte[] sound, Random random) {
        byte[] bytes = Arrays.copyOf(sound, random.nextInt(8) == 0 ? 1 + random.nextInt(sound.length) : sound.length);
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            int at = random.nextInt(random.nextBoolean() ? bytes.length : Math.min(bytes.length, 200));
            bytes[random.nextBoolean() ? at : bytes.length - 1 - at] = (byte) random.nextInt();
        }
        return bytes;
    }
}
