package dev.kinora.editor.state;

import dev.kinora.editor.edit.effects.BurstEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * One state of the editing that undo can return to.
 *
 * @param animationIndex which animation is being edited
 */
public record Snapshot(Document document, int animationIndex, Selection selection) {
    /** What a document with no animations shows. The first edit to it adds it. */
    private static final AnimationSpec FIRST_ANIMATION = AnimationSpec.of("main", List.of());

    public Snapshot {
        animationIndex =
                Math.max(0, Math.min(animationIndex, document.animations().size() - 1));
        selection = selection.within(document, animationAt(document, animationIndex));
    }

    private static AnimationSpec animationAt(Document document, int index) {
        return document.animations().isEmpty()
                ? FIRST_ANIMATION
                : document.animations().get(index);
    }

    public AnimationSpec animation() {
        return animationAt(document, animationIndex);
    }

    List<String> animationNames() {
        return document.animations().stream().map(AnimationSpec::name).toList();
    }

    public Snapshot withDocument(Document changed) {
        return new Snapshot(changed, animationIndex, selection);
    }

    /** This snapshot with the animation that is being edited replaced. */
    @SuppressWarnings("ReferenceEquality")
    public Snapshot withAnimation(AnimationSpec changed) {
        if (changed == animation()) {
            return this;
        }
        List<AnimationSpec> animations =
                new ArrayList<>(document.animations().isEmpty() ? List.of(changed) : document.animations());
        animations.set(animationIndex, changed);
        return withDocument(document.withAnimations(animations));
    }

    /** This snapshot with the animation and the selection that an edit of the timeline gave. */
    public Snapshot after(Edit.Done done) {
        return withAnimation(done.animation()).selecting(done.selection());
    }

    /** Like {@link #after(Edit.Done)}, with the emitter changed too. A refused edit changes nothing. */
    public Snapshot after(BurstEdits.Change change) {
        return change.edit() instanceof Edit.Done done
                ? withDocument(change.applyToNodes(document)).after(done)
                : this;
    }

    public Snapshot withAnimationIndex(int index) {
        return new Snapshot(document, index, selection);
    }

    public Snapshot withSelection(Selection changed) {
        return new Snapshot(document, animationIndex, changed);
    }

    /** This snapshot with these blocks selected, and the nodes that they belong to. */
    public Snapshot selecting(Collection<Long> blocks) {
        return withSelection(selection.withBlocks(blocks, animation()));
    }
}
