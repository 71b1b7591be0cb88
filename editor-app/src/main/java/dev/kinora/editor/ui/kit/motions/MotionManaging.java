package dev.kinora.editor.ui.kit.motions;

import dev.kinora.editor.edit.document.MotionEdits;
import dev.kinora.editor.edit.document.MotionUses;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Snapshot;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Prompt;
import dev.kinora.editor.ui.kit.Selected;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;

/** Opens, renames, duplicates and deletes the document's motions, for the menus, the palette and the inspector alike. */
public final class MotionManaging {
    private static final Texts TEXT = Texts.of(MotionManaging.class);

    private final WindowServices window;
    private final EditorState state;
    private final Editing editing;

    public MotionManaging(WindowServices window) {
        this.window = window;
        state = window.state();
        editing = state.editing();
    }

    /** The instances among the selected blocks. */
    public List<Item> selectedInstances() {
        return editing.timeline().outermost(Selected.owners(editing)).stream()
                .filter(item -> item.core().is(Catalog.MOTION))
                .toList();
    }

    /** Opens a motion where this animation plays it, or else on the selected node or the first. */
    public void open(String name) {
        Optional<Item> instance = Stream.concat(selectedInstances().stream(), editing.timeline().items().stream())
                .filter(item -> item.core().is(Catalog.MOTION)
                        && item.core().get(Fields.NAME).equals(name))
                .findFirst();
        Optional<String> node = instance.map(Item::node)
                .or(() -> editing.selection().nodes().stream().findFirst())
                .or(() -> editing.document().nodes().all().stream()
                        .map(NodeSpec::id)
                        .findFirst())
                .filter(editing.document()::hasTarget);
        Optional<MotionSpec> motion = editing.document().motions().find(name);
        if (motion.isEmpty() || node.isEmpty()) {
            state.notice(motion.isEmpty() ? TEXT.get("missing", name) : TEXT.get("selectNode"));
        } else {
            state.motions().open(motion.get(), node.get(), instance);
        }
    }

    /** Asks for the name of a motion, which must be free unless it is {@code own}. */
    public void askForName(String suggestion, String own, Consumer<String> use) {
        Prompt.show(window.overlay(), TEXT.get("name"), suggestion, typed -> {
            String name = typed.strip();
            if (name.isEmpty()) {
                return Optional.of(TEXT.get("name.empty"));
            }
            if (!name.equals(own) && editing.document().motions().find(name).isPresent()) {
                return Optional.of(TEXT.get("name.taken", name));
            }
            use.accept(name);
            return Optional.empty();
        });
    }

    public void rename(String name) {
        askForName(
                name,
                name,
                typed -> editing.editDocument(
                        TEXT.get("step.rename"), document -> MotionEdits.rename(document, name, typed)));
    }

    /** Copies a motion. Its selected instances play the copy from then on. */
    public void duplicate(String name) {
        Set<Long> switched = selectedInstances().stream()
                .filter(item -> item.core().get(Fields.NAME).equals(name))
                .map(Item::id)
                .collect(Collectors.toSet());
        editing.document()
                .motions()
                .find(name)
                .ifPresent(motion -> askForName(
                        MotionEdits.unusedName(editing.document(), name),
                        "",
                        copy -> editing.edit(TEXT.get("step.duplicate"), before -> {
                            Snapshot added = before.withDocument(MotionEdits.add(
                                    before.document(),
                                    motion.with(Fields.NAME, copy).mapAction(ActionSpec::withFreshIds)));
                            return added.withAnimation(added.animation()
                                    .mapActions(block ->
                                            switched.contains(block.id()) ? block.with(Fields.NAME, copy) : block));
                        })));
    }

    /** Deletes a motion, after asking if it has instances, which are then unlinked. */
    public void delete(String name) {
        Runnable delete =
                () -> editing.editDocument(TEXT.get("step.delete"), document -> MotionEdits.delete(document, name));
        int uses = MotionUses.of(editing.document(), name);
        if (uses == 0) {
            delete.run();
        } else {
            VBox card = new VBox(
                    10,
                    Styled.label(TEXT.get("delete.title", name), "card-title"),
                    Styled.note(TEXT.get("delete.question", uses)));
            card.setPrefWidth(380);
            card.setPadding(new Insets(14));
            window.overlay().ask(card, TEXT.get("delete.no"), TEXT.get("delete.yes"), delete);
        }
    }

    /** How often a motion is used, in words. */
    public static String uses(int count) {
        return TEXT.get("uses", count);
    }

    /** The items of a menu for one motion. */
    public List<MenuItem> menuFor(String name) {
        return List.of(
                item("open", () -> open(name)),
                item("rename", () -> rename(name)),
                item("duplicate", () -> duplicate(name)),
                item("delete", () -> delete(name)));
    }

    private static MenuItem item(String key, Runnable action) {
        return Controls.item("motion-" + key, new MenuItem(title(key)), action);
    }

    /** What one of these operations is called in a menu. */
    public static String title(String key) {
        return TEXT.get("menu." + key);
    }
}
