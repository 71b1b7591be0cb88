package dev.kinora.editor.ui;

import dev.kinora.editor.edit.document.AnimationEdits;
import dev.kinora.editor.edit.document.UnusedNames;
import dev.kinora.editor.formats.registry.Reruns;
import dev.kinora.editor.playback.chain.Chains;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.Snapshot;
import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.Prompt;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Adds, renames, copies, deletes and switches the document's animations. */
final class AnimationCommands {
    private static final String ADD = "animation.add";
    private static final String RENAME = "animation.rename";
    private static final String DUPLICATE = "animation.duplicate";
    private static final String DELETE = "animation.delete";
    static final List<String> MANAGING = List.of(ADD, RENAME, DUPLICATE, DELETE);

    private static final Texts TEXT = Texts.of(AnimationCommands.class);

    private final Editing editing;
    private final Overlay overlay;

    AnimationCommands(WindowServices window) {
        editing = window.state().editing();
        overlay = window.overlay();
        Commands.Adder menu = window.state().commands().in(CommandMenu.ANIMATION, TEXT);
        menu.add(ADD, 10).does(this::askForNew);
        menu.add(RENAME, 10).does(this::askForName);
        menu.add(DUPLICATE, 10).does(() -> count() > 0, this::duplicate);
        menu.add(DELETE, 10).does(() -> count() > 0, this::delete);
        menu.add("animation.previous", 20).keys("Page Up").does(() -> count() > 1, () -> switchBy(-1));
        menu.add("animation.next", 20).keys("Page Down").does(() -> count() > 1, () -> switchBy(1));
    }

    private int count() {
        return editing.document().animations().size();
    }

    private void switchBy(int by) {
        editing.chooseAnimation(Math.floorMod(editing.snapshot().animationIndex() + by, count()));
    }

    private void duplicate() {
        addAndChoose(
                "step.duplicateAnimation",
                document ->
                        AnimationEdits.duplicate(document, editing.snapshot().chosenAnimation()));
    }

    private void delete() {
        int index = editing.snapshot().animationIndex();
        editing.leaveMotions();
        editing.editDocument(TEXT.get("step.deleteAnimation"), document -> AnimationEdits.delete(document, index));
    }

    private void addAndChoose(String step, UnaryOperator<Document> add) {
        editing.edit(TEXT.get(step), before -> {
            Document added = add.apply(before.document());
            return before.withDocument(added)
                    .withAnimationIndex(added.animations().size() - 1);
        });
    }

    private void askForNew() {
        ask(UnusedNames.unique("animation", this::isTaken), "", name -> {
            AnimationSpec empty = AnimationSpec.of(name, List.of());
            addAndChoose("step.addAnimation", document -> AnimationEdits.add(document, empty));
        });
    }

    private void askForName() {
        editing.leaveMotions();
        String current = editing.animation().name();
        ask(
                current,
                current,
                name -> editing.edit(TEXT.get("step.renameAnimation"), before -> {
                    Snapshot named = before.withAnimation(before.animation().with(Fields.NAME, name));
                    return named.withDocument(
                            Chains.renamed(Reruns.renamed(named.document(), current, name), current, name));
                }));
    }

    private void ask(String suggestion, String ownName, Consumer<String> use) {
        Prompt.show(overlay, TEXT.get("animation.name"), suggestion, typed -> {
            String name = typed.strip();
            if (name.isEmpty()) {
                return Optional.of(TEXT.get("animation.name.empty"));
            }
            if (!name.equals(ownName) && isTaken(name)) {
                return Optional.of(TEXT.get("animation.name.taken", name));
            }
            use.accept(name);
            return Optional.empty();
        });
    }

    private boolean isTaken(String name) {
        return editing.document().animation(name).isPresent();
    }
}
