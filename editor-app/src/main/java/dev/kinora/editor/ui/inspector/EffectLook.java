package dev.kinora.editor.ui.inspector;

import dev.kinora.draw.BlendFactor;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.assets.starters.EmbeddedTextures;
import dev.kinora.editor.assets.starters.ParticleShape;
import dev.kinora.editor.ui.kit.AssetChoice;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.PixelImages;
import dev.kinora.editor.ui.kit.Selected;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Texts;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.EffectTextures;
import dev.kinora.particles.ParticleEffect;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;

/** The rows for the texture and the blend of effects. */
record EffectLook(WindowServices window, EffectRows rows) {
    private static final Texts TEXT = Texts.of(EffectLook.class);
    private static final double THUMBNAIL = 22;

    /** A larger picture is shrunk, since it goes into the effect's file. */
    private static final int MAX_TEXTURE_SIDE = 512;

    private enum Preset {
        NORMAL(BlendFactor.ONE, BlendFactor.ONE_MINUS_SRC_ALPHA),
        ADD(BlendFactor.SRC_ALPHA, BlendFactor.ONE),
        MULTIPLY(BlendFactor.DST_COLOR, BlendFactor.ONE_MINUS_SRC_ALPHA);

        private final BlendFactor source;
        private final BlendFactor destination;

        Preset(BlendFactor source, BlendFactor destination) {
            this.source = source;
            this.destination = destination;
        }

        static Optional<Preset> of(ParticleEffect effect) {
            return Arrays.stream(values())
                    .filter(each -> each.source.gl() == effect.getWhole(EffectKey.BLEND_SOURCE)
                            && each.destination.gl() == effect.getWhole(EffectKey.BLEND_DESTINATION))
                    .findFirst();
        }

        ParticleEffect setIn(ParticleEffect effect) {
            return effect.with(EffectKey.BLEND_SOURCE, source.gl()).with(EffectKey.BLEND_DESTINATION, destination.gl());
        }
    }

    Editor blend() {
        Editor presets = rows.editors()
                .choice(
                        "effect-blend",
                        rows.effects()
                                .part(
                                        Preset::of,
                                        (effect, chosen) -> chosen.map(preset -> preset.setIn(effect))
                                                .orElse(effect)),
                        () -> Arrays.stream(Preset.values()).map(Optional::of).toList(),
                        preset -> TEXT.get("choice."
                                + preset.map(Enum::name).orElse("custom").toLowerCase(Locale.ROOT)));
        return Editor.column(
                EffectRows.titled("blend", presets),
                factor(EffectKey.BLEND_SOURCE, "source"),
                factor(EffectKey.BLEND_DESTINATION, "destination"));
    }

    private Editor factor(EffectKey key, String side) {
        Editor choice = rows.editors()
                .choice(
                        EffectRows.idOf(key),
                        rows.value(key).part(Float::intValue, (old, chosen) -> (float) chosen),
                        () -> Arrays.stream(BlendFactor.values())
                                .map(BlendFactor::gl)
                                .toList(),
                        gl -> TEXT.get(
                                "blend." + side, TEXT.has("factor." + gl) ? TEXT.get("factor." + gl) : gl.toString()));
        return Form.titled("", "", choice);
    }

    Editor texture() {
        ImageView thumbnail = new ImageView();
        thumbnail.setFitWidth(THUMBNAIL);
        thumbnail.setFitHeight(THUMBNAIL);
        MenuButton choice = Styled.as(new MenuButton(), "choice-field");
        choice.setId("effect-texture");
        choice.setMnemonicParsing(false);
        choice.getItems()
                .add(Controls.item(
                        "effect-texture-picture", new MenuItem(TEXT.get("effect.texture.picture")), this::pickPicture));
        for (ParticleShape shape : ParticleShape.values()) {
            MenuItem item = new MenuItem(TEXT.get("effect.shape." + shape));
            choice.getItems().add(Controls.item("effect-texture-" + shape, item, () -> embed(shape.draw())));
        }
        PixelImages images = new PixelImages();
        Editor tile = new Editor(Styled.as(new StackPane(thumbnail), "row-tool", "texture-tile"), () -> {
            Assets assets = window.state().preview().assets();
            thumbnail.setImage(Selected.nodes(window.state().editing()).stream()
                    .findFirst()
                    .map(node -> assets.texture(node.get(NodeFields.EFFECT)).picture())
                    .map(picture -> images.of(picture.pixels()))
                    .orElse(null));
        });
        Editor menu = new Editor(
                choice,
                () -> choice.setText(TEXT.get(
                        rows.effects().values().stream().allMatch(EffectTextures::isEmbedded)
                                ? "effect.texture.embedded"
                                : "effect.texture.file")));
        FieldBinding<String> name = rows.effects()
                .part(
                        effect -> effect.getText(EffectKey.TEXTURE_FILE),
                        (effect, typed) -> effect.withText(EffectKey.TEXTURE_FILE, typed.strip()));
        return Editor.column(
                EffectRows.titled("texture", Editor.row(tile, menu)),
                EffectRows.titled("file", rows.editors().text(EffectRows.idOf(EffectKey.TEXTURE_FILE), name, "")));
    }

    private void pickPicture() {
        window.pickAsset(AssetChoice.PICTURE, asset -> {
            Assets assets = window.state().preview().assets();
            assets.faults().reason(asset.path()).ifPresentOrElse(window.state()::notice, () -> {
                Pixels pixels = assets.picture(asset.path()).pixels();
                embed(pixels.shrunk((Math.max(pixels.width(), pixels.height()) - 1) / MAX_TEXTURE_SIDE + 1)
                        .asImage());
            });
        });
    }

    private void embed(BufferedImage texture) {
        rows.effects().update(effect -> EmbeddedTextures.embed(effect, texture));
    }
}
