package dev.kinora.editor.state;

import dev.kinora.editor.edit.document.OpenMotion;
import dev.kinora.editor.edit.effects.BurstEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One state of the editing that undo can return to.
 *
 * @param animationIndex which animation is being edited
 * @param open the motion that is being edited in its place, if one is
 */
public record Snapshot(
        Document document,
        int animationIndex,
        Selection selection,
        @Nullable OpenMotion open) {
    /** What a document with no animations shows. The first edit to it adds it. */
    private static final AnimationSpec FIRST_ANIMATION = AnimationSpec.of("main", List.of());

    public Snapshot {
        animationIndex =
                Math.max(0, Math.min(animationIndex, document.animations().size() - 1));
        open = open == null ? null : open.in(document).orElse(null);
        selection = selection.within(document, open == null ? animationAt(document, animationIndex) : open.shown());
    }

    public Snapshot(Document document, int animationIndex, Selection selection) {
        this(document, animationIndex, selection, null);
    }

    private static AnimationSpec animationAt(Document document, int index) {
        return document.animations().isEmpty()
                ? FIRST_ANIMATION
                : document.animations().get(index);
    }

    /** What the timeline shows and edits: the chosen animation, or the open motion in the shape of one. */
    public AnimationSpec animation() {
        return open == null ? chosenAnimation() : open.shown();
    }

    /** The document's own animation, also while a motion is open in it. */
    public AnimationSpec chosenAnimation() {
        return animationAt(document, animationIndex);
    }

    public Optional<OpenMotion> openMotion() {
        return Optional.ofNullable(open);
    }

    public Snapshot withOpenMotion(@Nullable OpenMotion changed) {
        return new Snapshot(document, animationIndex, selection, changed);
    }

    /** Stays equal as long as the timeline shows the same animation or motion. */
    public Object subject() {
        return open == null
                ? animationIndex
                : List.of(animationIndex, open.name(), open.node(), open.instance(), open.block());
    }

    List<String> animationNames() {
        return document.animations().stream().map(AnimationSpec::name).toList();
    }

    public Snapshot withDocument(Document changed) {
        return new Snapshot(changed, animationIndex, selection, open);
    }

    /** This snapshot with the animation that is being edited replaced. */
    @SuppressWarnings("ReferenceEquality")
    public Snapshot withAnimation(AnimationSpec changed) {
        if (changed == animation()) {
            return this;
        }
        if (open != null) {
            OpenMotion.Written written = open.write(document, changed);
            return new Snapshot(written.document(), animationIndex, selection, written.open());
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

    /** This snapshot with an animation chosen, and no motion open. */
    public Snapshot withAnimationIndex(int index) {
        return new Snapshot(document, index, selection);
    }

    public Snapshot withSelection(Selection changed) {
        return new Snapshot(document, animationIndex, changed, open);
    }

    /** This snapshot with these blocks selected, and the nodes that they belong to. */
    public Snapshot selecting(Collection<Long> blocks) {
        return withSelection(selection.withBlocks(blocks, animation()));
    }
}
