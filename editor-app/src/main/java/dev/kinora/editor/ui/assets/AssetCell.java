package dev.kinora.editor.ui.assets;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.library.Asset;
import dev.kinora.editor.assets.library.AssetGroup;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.control.TreeCell;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A group's heading, or an asset with its thumbnail. */
final class AssetCell extends TreeCell<AssetRow> {
    private static final Texts TEXT = Texts.of(AssetCell.class);
    private static final PseudoClass GROUP = PseudoClass.getPseudoClass("group");
    private static final PseudoClass FAULTY = PseudoClass.getPseudoClass("faulty");
    private static final double THUMBNAIL = 30;

    private final WindowServices window;
    private final AssetThumbnails thumbnails;
    private final AtomicReference<Object> wanted = new AtomicReference<>();
    private final ImageView thumbnail = new ImageView();
    private final StackPane tile = Styled.as(new StackPane(thumbnail), "asset-tile");
    private final Label name = Styled.label("", "asset-name");
    private final Label detail = Styled.label("", "asset-detail");
    private final VBox labels = new VBox(name, detail);
    private final Button relink = Styled.as(new Button(TEXT.get("relink")), Styles.SMALL, "relink");
    private final HBox row = Styled.as(new HBox(), "asset-row");
    private final Button listen = Styled.as(new Button(), Styles.FLAT, "tool", "listen");
    private final Tooltip tip = CommandControls.tooltip("");

    AssetCell(AssetThumbnails thumbnails, WindowServices window) {
        this.window = window;
        this.thumbnails = thumbnails;
        thumbnail.setPreserveRatio(true);
        thumbnail.setFitWidth(THUMBNAIL);
        thumbnail.setFitHeight(THUMBNAIL);

        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        // An empty line is hidden as well as unmanaged, or it would overlap the next row and take its clicks.
        detail.visibleProperty().bind(detail.textProperty().isNotEmpty());
        detail.managedProperty().bind(detail.visibleProperty());
        labels.setMinWidth(0);
        labels.setAlignment(Pos.CENTER_LEFT);
        HBox.setHgrow(labels, Priority.ALWAYS);

        relink.setMinWidth(USE_PREF_SIZE);
        relink.setOnAction(event -> AssetCommands.relink(window, getItem()));

        listen.setMinWidth(USE_PREF_SIZE);
        listen.setFocusTraversable(false);
        listen.setAccessibleText(TEXT.get(AssetCommands.LISTEN));
        listen.setOnAction(event -> {
            if (getItem() instanceof AssetRow.OfAsset of && of.asset() instanceof Asset.SoundFile sound) {
                AssetCommands.listen(window.state(), sound);
            }
        });

        setPrefWidth(0);
    }

    @Nullable
    Image thumbnail() {
        return thumbnail.getImage();
    }

    /** Whether the pointer is on the arrow or the button, rather than on the row itself. */
    boolean isOnControl(MouseEvent event) {
        return Stream.iterate(event.getPickResult().getIntersectedNode(), Objects::nonNull, Node::getParent)
                .anyMatch(node -> node.equals(relink) || node.equals(listen) || node.equals(getDisclosureNode()));
    }

    @Override
    protected void updateItem(@Nullable AssetRow item, boolean empty) {
        super.updateItem(item, empty);
        pseudoClassStateChanged(GROUP, item instanceof AssetRow.OfGroup);
        pseudoClassStateChanged(FAULTY, item != null && item.fault().isPresent());
        setGraphic(item == null ? null : row);
        setTooltip(item == null ? null : tip);
        if (item == null) {
            return;
        }
        name.setText(item.name());
        if (item instanceof AssetRow.OfAsset of) {
            thumbnails.show(of.asset(), thumbnail, wanted);
            detail.setText(shortFault(item).orElseGet(() -> describe(of.asset())));
            row.getChildren().setAll(tile, labels);
            if (of.asset() instanceof Asset.SoundFile sound && sound.fault().isEmpty()) {
                listen.graphicProperty()
                        .bind(window.state()
                                .sound()
                                .auditioned()
                                .map(path -> Icons.of(path.equals(sound.path()) ? "mdi2s-stop" : "mdi2p-play")));
                row.getChildren().add(listen);
            }
        } else if (item instanceof AssetRow.OfGroup of) {
            detail.setText(shortFault(item).orElse(""));
            row.getChildren().setAll(Icons.of(icon(of.group())), labels);
        }
        Assets assets = window.state().preview().assets();
        Optional<String> faulty = item.faultyPath(assets);
        if (faulty.isPresent() && item.paths().stream().anyMatch(assets.faults()::isMissing)) {
            row.getChildren().add(relink);
        }
        tip.setText((item.paths().get(0) + "\n" + item.fault().orElse(detail.getText()) + "\n"
                        + faulty.flatMap(assets::wayOut).map(Message::text).orElse(""))
                .strip());
        setAccessibleText(item.name() + ", " + detail.getText());
    }

    /** The row is as wide as the cell allows, so that a long name is cut short rather than scrolled to. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        row.resize(Math.max(0, getWidth() - row.getLayoutX() - snappedRightInset()), row.getHeight());
    }

    /** The fault without the file name that it begins with, since the row shows that already. */
    private static Optional<String> shortFault(AssetRow item) {
        return item.fault().map(fault -> fault.replaceFirst("^" + Pattern.quote(item.name()) + "[:,]? ", ""));
    }

    private static String icon(AssetGroup group) {
        if (group.fault().isPresent()) {
            return "mdi2a-alert";
        }
        return group.isAtlas() ? "mdi2v-view-dashboard-outline" : "mdi2f-folder-outline";
    }

    private static String describe(ParticleEffect effect) {
        float seconds = effect.get(EffectKey.DURATION) + effect.getLongestLife();
        return effect.isEndless()
                ? TEXT.get("effect.endless")
                : TEXT.get("effect.burst", NumberText.format(Math.round(seconds * 10) / 10f));
    }

    private static String describe(Asset asset) {
        if (asset.particles().isPresent()) {
            return describe(asset.particles().get());
        }
        if (asset instanceof Asset.Still still) {
            return NumberText.format(still.size().x()) + " × "
                    + NumberText.format(still.size().y());
        }
        if (asset instanceof Asset.SoundFile sound) {
            return TEXT.get("sound", NumberText.format(Math.round(sound.seconds() * 100) / 100f));
        }
        if (asset instanceof Asset.Strip strip) {
            double seconds = strip.delay()
                    * strip.frames().stream().mapToDouble(FrameSpec::units).sum();
            return TEXT.get("strip", strip.frames().size(), NumberText.format(Math.round(seconds * 100) / 100f));
        }
        return TEXT.get(AssetKind.BITMAP_FONT.matches(asset.path()) ? "font.bitmap" : "font");
    }
}
