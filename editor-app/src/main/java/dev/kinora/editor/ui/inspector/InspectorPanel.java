package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/**
 * Shows the selected nodes' pose, then the selected blocks, then the nodes' other fields; or else the stage. Instances
 * come before the pose, since they are edited by their arguments, which a small window would leave out of sight.
 */
public final class InspectorPanel extends ScrollPane {
    private static final Texts TEXT = Texts.of(InspectorPanel.class);
    private static final PseudoClass RECORDING = PseudoClass.getPseudoClass("recording");

    /** During play the fields refresh only this often, since each refresh costs a layout. */
    private static final long PLAYING_REFRESH_NANOS = 150_000_000;

    /** With more nodes selected, the fields refresh only when a drag ends, since comparing them would slow it. */
    private static final int MOST_NODES_FOLLOWED = 20;

    private final WindowServices window;
    private final Editing editing;
    private final List<Section> sections;
    private final BlockForm blocks;
    private final Section blockSection;
    private final VBox content;
    private long refreshedAt = System.nanoTime();

    public InspectorPanel(WindowServices window) {
        this.window = window;
        EditorState state = window.state();
        editing = state.editing();
        window.addStylesheet(InspectorPanel.class, "inspector.css");
        NodeForms nodes = new NodeForms(window);
        blocks = new BlockForm(window);
        blockSection = new Section(state::notice, blocks::layoutKey, blocks::fill);
        ParametersForm parameters = new ParametersForm(editing);
        GameForm game = new GameForm(window);
        EmitterForm emitters = new EmitterForm(window);
        sections = List.of(
                new Section(state::notice, nodes::layoutKey, nodes::fillPose),
                blockSection,
                new Section(state::notice, emitters::layoutKey, emitters::fill),
                new Section(state::notice, nodes::layoutKey, nodes::fillRest),
                new Section(state::notice, () -> editing.selection().equals(Selection.NONE), this::fillStage),
                new Section(state::notice, game::layoutKey, game::fill),
                new Section(state::notice, parameters::layoutKey, parameters::fill));

        setId("inspector");
        content = new VBox(new AlignBar(state));
        content.getChildren().addAll(sections);
        setContent(content);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setFocusTraversable(false);

        Refresher refresher = new Refresher(this::refresh);
        editing.changed().listen(refresher);
        state.preview().changed().listen(refresher);
        state.posing().changed().listen(() -> {
            if (!state.playhead().playing().get() || System.nanoTime() - refreshedAt > PLAYING_REFRESH_NANOS) {
                refresher.run();
            }
        });
        state.playhead().playing().addListener((property, before, now) -> refresher.run());
        state.posing().recording().addListener((property, before, on) -> pseudoClassStateChanged(RECORDING, on));
        refresher.run();
    }

    private void refresh() {
        if (editing.isDrafting() && editing.selection().nodes().size() > MOST_NODES_FOLLOWED && !isPressed()) {
            return;
        }
        refreshedAt = System.nanoTime();
        sections.forEach(Section::refresh);
        int place = blocks.showsInstances() ? 0 : 2;
        if (content.getChildren().indexOf(blockSection) != place) {
            content.getChildren().remove(blockSection);
            content.getChildren().add(place, blockSection);
        }
    }

    private void fillStage(Form form) {
        if (editing.selection().equals(Selection.NONE)) {
            form.heading(Icons.of("mdi2m-monitor"), TEXT.get("stage"));
            StageSpec.FIELDS.forEach(field -> stageRow(form, field));
        }
    }

    private <T> void stageRow(Form form, Field<T> field) {
        Supplier<List<T>> values = () -> List.of(editing.document().stage().get(field));
        FieldBinding<T> binding = FieldBinding.drafted(editing, Tips.step(field), values, (base, change) -> {
            StageSpec stage = base.document().stage();
            return base.withDocument(base.document().withStage(stage.with(field, change.apply(stage.get(field)))));
        });
        form.add(Tips.titled(field, new FieldEditors(window, form.editors(), "stage").of(field, binding)));
    }
}
