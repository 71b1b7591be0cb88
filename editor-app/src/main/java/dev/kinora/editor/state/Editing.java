package dev.kinora.editor.state;

import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.files.FileFaults;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.NumberLimits;
import dev.kinora.internal.json.SizeLimits;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;

/** The open document with its selection and history. Every change to a document passes through here. */
public final class Editing {
    private final History history;
    private final SizeLimits limits = new SizeLimits();
    private final Consumer<Message> refusals;
    private final ReadOnlyBooleanWrapper modified = new ReadOnlyBooleanWrapper();
    private final Signal changed = new Signal();
    private final Signal restored = new Signal();
    private Snapshot snapshot = new Snapshot(Document.EMPTY, 0, Selection.NONE);
    private Timeline timeline = Timeline.of(snapshot.document(), snapshot.animation());
    private @Nullable Document saved = Document.EMPTY;
    private boolean fileLost;
    private @Nullable Vec2 screen;
    private @Nullable PendingEdit draft;

    /**
     * @param clock gives the milliseconds by which quick nudges merge
     * @param refusals hears of an edit that is dropped because the document could not be opened again after it
     */
    Editing(LongSupplier clock, Consumer<Message> refusals) {
        history = new History(clock);
        this.refusals = refusals;
    }

    /** Starts afresh with a document that counts as saved. */
    void open(Document opened) {
        draft = null;
        history.clear();
        screen = null;
        saved = opened;
        fileLost = false;
        show(new Snapshot(opened, 0, Selection.NONE));
        modified.set(false);
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    /** The document as it is shown, a gesture under way included. */
    public Document document() {
        return snapshot.document();
    }

    /** The document without the gesture under way, and on its own stage: what a save writes. */
    public Document committed() {
        return settled().onScreen(null);
    }

    /** Knows from the edits whether the document fits in a file. */
    public SizeLimits limits() {
        return limits;
    }

    private Document settled() {
        return draft == null ? document() : draft.base().document();
    }

    /** The size of the screen that is previewed, if that is not the stage. */
    public Optional<Vec2> previewedScreen() {
        return Optional.ofNullable(screen);
    }

    /** Shows and edits the document as it plays on a screen of that size, or for null on its stage. This is no edit. */
    public void previewScreen(@Nullable Vec2 size) {
        cancelDraft();
        screen = size;
        rewrite(document -> document.onScreen(size));
    }

    public AnimationSpec animation() {
        return snapshot.animation();
    }

    /** The current animation as lanes, a gesture under way included. */
    public Timeline timeline() {
        timeline = timeline.next(document(), animation());
        return timeline;
    }

    public Selection selection() {
        return snapshot.selection();
    }

    /** Fires after each change of the document, the current animation, the selection or the history. */
    public Signal changed() {
        return changed;
    }

    /** Fires after an undo or a redo, so that panels can bring the selection into view. */
    public Signal restored() {
        return restored;
    }

    public ReadOnlyBooleanProperty modified() {
        return modified.getReadOnlyProperty();
    }

    public void select(Selection chosen) {
        if (!chosen.equals(selection())) {
            show(snapshot.withSelection(chosen));
        }
    }

    public void selectBlocks(Collection<Long> blocks) {
        select(selection().withBlocks(blocks, animation()));
    }

    /** Selects the block or node at a place, in its own animation, and has the panels bring it into view. */
    public void reveal(Location place) {
        String name = Objects.requireNonNullElse(
                place.animation(), snapshot.chosenAnimation().name());
        chooseAnimation(Math.max(0, snapshot.animationNames().indexOf(name)));
        select(Selection.ofNodes(Stream.ofNullable(place.node()).toList()));
        selectBlocks(List.of(timeline().ownerOf(place.block())));
        restored.fire();
    }

    /** Goes back to the chosen animation if a motion is open in it, for a command that acts on animations. */
    public void leaveMotions() {
        chooseAnimation(snapshot.animationIndex());
    }

    public void chooseAnimation(int index) {
        if (index != snapshot.animationIndex() || snapshot.open() != null) {
            cancelDraft();
            show(snapshot.withAnimationIndex(index));
        }
    }

    /** Makes one undo step, or none if the document stays as it is. */
    public void edit(String label, UnaryOperator<Snapshot> change) {
        edit(label, null, change);
    }

    /** Like {@link #edit(String, UnaryOperator)}, but one step with the last if that was just now and had an equal key. */
    public void edit(String label, @Nullable Object mergeKey, UnaryOperator<Snapshot> change) {
        cancelDraft();
        Snapshot result = change.apply(snapshot);
        PendingEdit once = begin();
        once.show(result);
        once.commit(label, mergeKey);
    }

    public void editDocument(String label, UnaryOperator<Document> change) {
        edit(label, before -> before.withDocument(change.apply(before.document())));
    }

    public void editAnimation(String label, UnaryOperator<AnimationSpec> change) {
        edit(label, before -> before.withAnimation(change.apply(before.animation())));
    }

    /** Starts a gesture, and cancels one that is still under way. */
    public PendingEdit begin() {
        cancelDraft();
        draft = new PendingEdit(this, snapshot);
        return draft;
    }

    /** Whether a gesture is under way. */
    public boolean isDrafting() {
        return draft != null;
    }

    boolean isDrafting(PendingEdit candidate) {
        return draft == candidate;
    }

    /** Drops the gesture under way, if there is one. */
    public void cancelDraft() {
        if (draft != null) {
            Snapshot base = draft.base();
            draft = null;
            show(base);
        }
    }

    void endDraft(String label, Snapshot base, @Nullable Object mergeKey) {
        draft = null;
        if (!document().equals(base.document())) {
            Optional<Message> refusal = refusalOfChange(base.document());
            if (refusal.isPresent()) {
                show(base);
                refusals.accept(refusal.get());
                return;
            }
            history.add(label, base, snapshot, mergeKey);
        }
        settle(snapshot);
    }

    /** Why the document could not be opened again, if that is the fault of what was changed. */
    private Optional<Message> refusalOfChange(Document before) {
        return NumberLimits.exceededBy(before, document())
                .map(name -> FileFaults.CAUSES.error("edit.out-of-range", name))
                .or(() -> limits.exceededBy(document())
                        // An opened file can be past a limit once Kinora has laid it out, and must then be free to
                        // shrink.
                        .filter(limit -> new SizeLimits().exceededBy(before).isEmpty())
                        .map(limit -> FileFaults.CAUSES.error("edit.too-large", limit)));
    }

    public Optional<String> undoLabel() {
        return history.toUndo().map(History.Step::label);
    }

    public Optional<String> redoLabel() {
        return history.toRedo().map(History.Step::label);
    }

    public void undo() {
        cancelDraft();
        history.undo().ifPresent(this::restore);
    }

    public void redo() {
        cancelDraft();
        history.redo().ifPresent(this::restore);
    }

    private void restore(Snapshot earlier) {
        settle(earlier);
        restored.fire();
    }

    /** Notes that no file holds the document yet, as after an import. */
    public void markUnsaved() {
        saved = null;
        modified.set(true);
    }

    /** While its file is gone or unreadable the document counts as modified, though it may have no edits. */
    public void setFileLost(boolean lost) {
        fileLost = lost;
        modified.set(lost || hasUnsavedEdits());
    }

    public boolean hasUnsavedEdits() {
        return !settled().equals(saved);
    }

    /** Notes that the committed document is now what the file holds. */
    void markSaved() {
        saved = settled();
        fileLost = false;
        history.endMerging();
        modified.set(false);
    }

    /** Changes the document in the present and throughout the history, without an undo step. */
    void rewrite(UnaryOperator<Document> change) {
        cancelDraft();
        history.rewrite(change);
        saved = saved == null ? null : change.apply(saved);
        settle(snapshot.withDocument(change.apply(document())));
    }

    private void settle(Snapshot result) {
        modified.set(fileLost || !result.document().equals(saved));
        show(result);
    }

    @SuppressWarnings("ReferenceEquality")
    void show(Snapshot result) {
        // A document that was read again from its file knows nothing of the preview.
        Document onScreen = result.document().onScreen(screen);
        snapshot = onScreen == result.document() ? result : result.withDocument(onScreen);
        changed.fire();
    }
}
