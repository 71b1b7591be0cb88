package dev.kinora.editor.ui.assets;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.assets.library.Asset;
import dev.kinora.editor.assets.library.AssetGroup;
import dev.kinora.editor.assets.starters.StartingEffect;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.ui.kit.AssetChoice;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.EditorNotes;
import dev.kinora.internal.text.Texts;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;

/** A card on which one picture, strip, font, effect or sound is picked from the assets, or from a file that is not among them yet. */
final class AssetPicker {
    private static final Texts TEXT = Texts.of(AssetPicker.class);

    private final WindowServices window;
    private final AssetList list;
    private final AssetThumbnails thumbnails;
    private Runnable refresh = () -> {};

    AssetPicker(WindowServices window, AssetList list, AssetThumbnails thumbnails) {
        this.window = window;
        this.list = list;
        this.thumbnails = thumbnails;
        list.changed().listen(() -> refresh.run());
    }

    void ask(AssetChoice choice, Consumer<Asset> picked) {
        Document document = window.state().editing().document();
        boolean none = choice == AssetChoice.SOUND
                ? list.groups().stream()
                        .flatMap(group -> group.assets().stream())
                        .noneMatch(choice::takes)
                : PicturePaths.all(document).isEmpty()
                        && EditorNotes.assets(document).isEmpty();
        if (choice != AssetChoice.FONT && choice != AssetChoice.EFFECT && none) {
            askForFile(choice, picked);
        } else {
            showCard(choice, picked);
        }
    }

    private AssetBrowser showCard(AssetChoice choice, Consumer<Asset> picked) {
        Consumer<Asset> pick = asset -> {
            window.overlay().close();
            picked.accept(asset);
        };
        AssetBrowser browser = new AssetBrowser("asset-picker", () -> cell(pick), choice::takes, pick);
        Button file = new Button(TEXT.get("pick.file"), Icons.of("mdi2f-folder-open-outline"));

        file.setMinWidth(Region.USE_PREF_SIZE);
        browser.addTool(Controls.button("asset-picker-file", file, () -> {
            window.overlay().close();
            askForFile(choice, picked);
        }));
        browser.setPrefSize(300, 380);
        List<AssetGroup> system = choice == AssetChoice.FONT
                ? List.of(systemFonts())
                : choice == AssetChoice.EFFECT ? List.of(startingEffects()) : List.of();
        window.overlay().showAtPointer(browser, () -> refresh = () -> {});
        refresh = () -> browser.show(Stream.concat(
                        list.groups().stream().filter(group -> group.fault().isEmpty()), system.stream())
                .toList());
        refresh.run();
        return browser;
    }

    private AssetCell cell(Consumer<Asset> pick) {
        AssetCell cell = new AssetCell(thumbnails, window);
        cell.setOnMouseClicked(event -> {
            if (!cell.isOnControl(event) && cell.getItem() instanceof AssetRow.OfAsset of) {
                pick.accept(of.asset());
            }
        });
        return cell;
    }

    static AssetGroup startingEffects() {
        List<Asset> effects = Arrays.stream(StartingEffect.values())
                .<Asset>map(Asset.Starter::new)
                .toList();
        return new AssetGroup("", TEXT.get("effects.starting"), effects, Optional.empty());
    }

    private static AssetGroup systemFonts() {
        List<Asset> fonts = Assets.systemFonts().stream()
                .<Asset>map(name -> new Asset.Typeface(name, Optional.empty()))
                .toList();
        return new AssetGroup("", TEXT.get("fonts.system"), fonts, Optional.empty());
    }

    /** An atlas is added to the assets, and the card then offers its frames. */
    private void askForFile(AssetChoice choice, Consumer<Asset> picked) {
        Assets assets = window.state().preview().assets();
        String title = TEXT.get(
                switch (choice) {
                    case SOUND -> "pick.sound";
                    case FONT -> "pick.font";
                    case EFFECT -> "pick.effect";
                    case PICTURE, PICTURE_OR_STRIP -> "pick.picture";
                });
        Optional<Path> chosen = window.fileDialogs().open(title, assets.folder(), AssetChoice.filter(choice.kinds()));
        chosen.ifPresent(file -> {
            String path = PicturePaths.relative(assets.folder(), file);
            if (choice == AssetChoice.FONT) {
                picked.accept(new Asset.Typeface(path, assets.fontFault(path)));
            } else if (choice == AssetChoice.SOUND) {
                list.readSound(path, picked);
            } else if (choice == AssetChoice.EFFECT) {
                try {
                    picked.accept(new Asset.Effect(path, assets.readEffect(path)));
                } catch (AssetException e) {
                    window.state().notice(e.message());
                }
            } else if (AssetKind.ATLAS.matches(path)) {
                list.add(
                        List.of(file),
                        added -> added.forEach(atlas -> showCard(choice, picked)
                                .searchFor(AssetPath.of(atlas).fileName())));
            } else {
                picked.accept(Asset.Still.of(path, assets));
            }
        });
    }
}
