package dev.kinora.editor.ui;

import dev.kinora.editor.edit.document.AnimationEdits;
import dev.kinora.editor.edit.document.UnusedNames;
import dev.kinora.editor.formats.registry.Reruns;
import dev.kinora.editor.state.Command;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.Snapshot;
import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.Prompt;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Adds, renames, copies, deletes and switches the document's animations. */
final class AnimationCommands {
    static final String ADD = "animation.add";
    static final String RENAME = "animation.rename";
    static final String DUPLICATE = "animation.duplicate";
    static final String DELETE = "animation.delete";

    private static final Texts TEXT = Texts.of(AnimationCommands.class);

    private final Editing editing;
    private final Overlay overlay;

    AnimationCommands(Editing editing, Overlay overlay) {
        this.editing = editing;
        this.overlay = overlay;
    }

    void register(Commands commands) {
        add(commands, ADD, 10).does(this::askForNew);
        add(commands, RENAME, 10).does(this::askForName);
        add(commands, DUPLICATE, 10)
                .does(
                        () -> count() > 0,
                        () -> editing.edit(
                                TEXT.get("step.duplicateAnimation"),
                                before -> withLastChosen(
                                        before, AnimationEdits.duplicate(before.document(), before.animation()))));
        add(commands, DELETE, 10)
                .does(
                        () -> count() > 0,
                        () -> editing.edit(
                                TEXT.get("step.deleteAnimation"),
                                before -> before.withDocument(
                                        AnimationEdits.delete(before.document(), before.animationIndex()))));
        add(commands, "animation.previous", 20).keys("Page Up").does(() -> count() > 1, () -> switchBy(-1));
        add(commands, "animation.next", 20).keys("Page Down").does(() -> count() > 1, () -> switchBy(1));
    }

    private static Command add(Commands commands, String id, int group) {
        return commands.add(id, TEXT.get(id), CommandMenu.ANIMATION, group);
    }

    private int count() {
        return editing.document().animations().size();
    }

    private void switchBy(int by) {
        editing.chooseAnimation(Math.floorMod(editing.snapshot().animationIndex() + by, count()));
    }

    private static Snapshot withLastChosen(Snapshot before, Document document) {
        return before.withDocument(document)
                .withAnimationIndex(document.animations().size() - 1);
    }

    private void askForNew() {
        ask(
                UnusedNames.unique("animation", this::isTaken),
                "",
                name -> editing.edit(
                        TEXT.get("step.addAnimation"),
                        before -> withLastChosen(
                                before, AnimationEdits.add(before.document(), AnimationSpec.of(name, List.of())))));
    }

    private void askForName() {
        String current = editing.animation().name();
        ask(
                current,
                current,
                name -> editing.edit(TEXT.get("step.renameAnimation"), before -> {
                    Snapshot named = before.withAnimation(before.animation().with(Fields.NAME, name));
                    return named.withDocument(Reruns.renamed(named.document(), current, name));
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
