package dev.kinora.editor.ui.inspector;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.Conversion;
import dev.kinora.editor.edit.timeline.DefaultActions;
import dev.kinora.editor.edit.timeline.WrapperEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.fields.Editors;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** The controls in a block's heading: the By/To switch, and the menu of wrappers. */
final class BlockTools {
    private static final Texts TEXT = Texts.of(BlockTools.class);

    private final EditorState state;

    BlockTools(EditorState state) {
        this.state = state;
    }

    Node byToSwitch(List<Item> items) {
        HBox segments = Styled.as(new HBox(), "segments");
        ActionSpec block = items.get(0).core();
        if (items.size() == 1 && Conversion.counterpart(block.type()).isPresent()) {
            segments.getChildren()
                    .addAll(
                            segment(block, "by", block.type().isRelative(), Styles.LEFT_PILL),
                            segment(block, "to", !block.type().isRelative(), Styles.RIGHT_PILL));
        }
        return segments;
    }

    private ToggleButton segment(ActionSpec block, String name, boolean present, String pill) {
        ToggleButton button = Styled.as(new ToggleButton(TEXT.get(name)), pill);
        button.setTooltip(CommandControls.tooltip(TEXT.get(name + ".tip")));
        button.setSelected(present);
        return Controls.button("block-as-" + name, button, () -> {
            button.setSelected(present);
            if (!present) {
                Assets assets = state.preview().assets();
                state.editTimelineAtLength(
                        TEXT.get(name + ".step"),
                        (timeline, work) -> Conversion.convert(timeline, block.id(), assets, work));
            }
        });
    }

    Node wrapMenu(List<Long> ids) {
        Supplier<List<MenuItem>> items = () -> Catalog.ALL.stream()
                .filter(type -> type.isWrapper() && !type.equals(Catalog.EASE))
                .map(type -> wrapItem(ids, type))
                .toList();
        return Editors.toolMenu("block-wrap", "mdi2p-plus-box-multiple-outline", TEXT.get("wrap.tip"), items);
    }

    private MenuItem wrapItem(List<Long> ids, ActionType type) {
        MenuItem item = new MenuItem(ActionStyle.title(type), Icons.of(ActionStyle.icon(type)));

        Function<Timeline, Edit> wrap = timeline -> {
            String target = timeline.trackOf(ids.get(0)).orElseThrow().target();
            NodeSpec node = timeline.document().nodes().find(target).orElse(NodeSpec.of(target, NodeKind.NODE));
            return WrapperEdits.wrap(timeline, ids, DefaultActions.of(type, node, timeline.document()));
        };
        return Controls.item(
                "wrap-" + type.name(), item, () -> state.editTimeline(TEXT.get("wrap", item.getText()), wrap));
    }
}
