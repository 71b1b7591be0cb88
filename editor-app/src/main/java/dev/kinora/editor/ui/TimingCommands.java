package dev.kinora.editor.ui;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.document.AnimationEdits;
import dev.kinora.editor.edit.document.UnusedNames;
import dev.kinora.editor.edit.timeline.ParentStagger;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timing.ReversedCopy;
import dev.kinora.editor.edit.timing.TimeScaling;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.InspectorNames;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.Prompt;
import dev.kinora.editor.ui.kit.Selected;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.text.Texts;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;

/** The commands that change the timing of much at once: scaling, reversing and staggering. */
final class TimingCommands {
    static final String SCALE = "animation.scale";
    static final String REVERSE = "animation.reverse";
    private static final Texts TEXT = Texts.of(TimingCommands.class);

    private final EditorState state;
    private final Editing editing;
    private final Overlay overlay;

    TimingCommands(WindowServices window) {
        state = window.state();
        editing = state.editing();
        overlay = window.overlay();
        Commands.Adder menu = state.commands().in(CommandMenu.ANIMATION, TEXT);
        menu.add(REVERSE, 14).does(() -> !editing.animation().tracks().isEmpty(), this::duplicateReversed);
        addScaling(menu, SCALE, TimeScaling::ofAnimation);
        addScaling(
                menu,
                "animation.scaleSelection",
                timeline -> TimeScaling.ofSelection(timeline, Selected.owners(editing)));
        menu.add("animation.stagger", 14)
                .keys("Shortcut+Shift+T")
                .does(() -> staggerRefusal().isEmpty(), this::askStep)
                .explains(this::staggerRefusal);
    }

    private void addScaling(Commands.Adder menu, String id, Function<Timeline, TimeScaling> part) {
        menu.add(id, 14).does(() -> part.apply(editing.timeline()).takesTime(), () -> {
            double length = part.apply(editing.timeline()).length();
            Prompt.show(overlay, TEXT.get("scale.question", NumberText.format(length)), "100%", text -> {
                double seconds = lengthIn(text.strip(), length);
                if (seconds <= 0) {
                    return Optional.of(TEXT.get("scale.wrong"));
                }
                editKeepingSelection(
                        "step.scaleTime", part.apply(editing.timeline()).toLength(seconds));
                return Optional.empty();
            });
        });
    }

    /** The seconds that a percentage or a time stands for, or 0 for any other text. */
    private double lengthIn(String text, double present) {
        return text.endsWith("%") || text.endsWith("％")
                ? NumberText.parse(text.substring(0, text.length() - 1)).orElse(0) / 100 * present
                : NumberText.parseSeconds(text, editing.timeline().clock()).orElse(0);
    }

    private void editKeepingSelection(String step, Edit edit) {
        if (edit instanceof Edit.Done done) {
            editing.editAnimation(TEXT.get(step), old -> done.animation());
        } else if (edit instanceof Edit.Refused refused) {
            state.notice(refused.reason());
        }
    }

    private void duplicateReversed() {
        editing.leaveMotions();
        Assets assets = state.preview().assets();
        Document document = editing.document();
        String name = UnusedNames.unique(
                editing.animation().name() + "Reversed",
                taken -> document.animation(taken).isPresent());
        state.longEdits()
                .start(TEXT.get(REVERSE), (timeline, work) -> ReversedCopy.of(timeline, name, assets, work), edit -> {
                    if (edit instanceof Edit.Done done) {
                        editing.edit(
                                TEXT.get(REVERSE),
                                before -> before.withDocument(AnimationEdits.addSequel(
                                                before.document(), before.animation(), done.animation()))
                                        .withAnimationIndex(
                                                before.document().animations().size()));
                    } else if (edit instanceof Edit.Refused refused) {
                        state.notice(refused.reason());
                    }
                });
    }

    private Edit staggered(double step) {
        return ParentStagger.stagger(editing.timeline(), editing.selection().nodes(), step);
    }

    private Optional<String> staggerRefusal() {
        return staggered(0) instanceof Edit.Refused refused
                ? Optional.of(InspectorNames.text(refused.reason()))
                : Optional.empty();
    }

    private void askStep() {
        Prompt.show(overlay, TEXT.get("staggerParents.question"), "0.1", text -> {
            OptionalDouble step =
                    NumberText.parseSeconds(text, editing.timeline().clock());
            step.ifPresent(seconds -> editKeepingSelection("step.staggerParents", staggered(seconds)));
            return step.isPresent() ? Optional.empty() : Optional.of(TEXT.get("time.wrong"));
        });
    }
}
