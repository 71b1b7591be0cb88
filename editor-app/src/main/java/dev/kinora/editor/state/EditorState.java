package dev.kinora.editor.state;

import dev.kinora.editor.edit.timeline.MotionChange;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.files.Origin;
import dev.kinora.editor.work.Background;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Vocabulary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The state that the panels share. Panels communicate through it, and never refer to each other. */
public final class EditorState {
    private final Background background;
    private final Editing editing;
    private final Preview preview;
    private final Playhead playhead;
    private final Posing posing;
    private final MotionEditing motions;
    private final SoundPreview sound;
    private final LongEdits longEdits;
    private final Commands commands = new Commands(this::notice);
    private final BooleanProperty ripple = new SimpleBooleanProperty();
    private final StringProperty hint = new SimpleStringProperty("");
    private final List<Consumer<String>> noticeListeners = new ArrayList<>();
    private Vocabulary names = Vocabulary.FILE;
    private final ReadOnlyObjectWrapper<Origin> origin;
    private final Signal opened = new Signal();

    /** Starts with an empty, untitled document. The clock gives milliseconds. */
    public EditorState(Origin untitled, LongSupplier clock, Background background) {
        this.background = background;
        origin = new ReadOnlyObjectWrapper<>(untitled);
        editing = new Editing(clock, this::notice);
        preview = new Preview(editing, untitled.folder(), background);
        playhead = new Playhead(editing, preview);
        sound = new SoundPreview(editing, preview, playhead, background);
        longEdits = new LongEdits(editing, background);
        motions = new MotionEditing(editing, playhead);
        posing = new Posing(editing, preview, playhead, longEdits, ripple, this::notice);
    }

    public Background background() {
        return background;
    }

    public Editing editing() {
        return editing;
    }

    public Preview preview() {
        return preview;
    }

    public Playhead playhead() {
        return playhead;
    }

    public SoundPreview sound() {
        return sound;
    }

    public Posing posing() {
        return posing;
    }

    public MotionEditing motions() {
        return motions;
    }

    public Commands commands() {
        return commands;
    }

    /** Makes an edit of the timeline as one undo step, or tells the user why it cannot be made. */
    public void editTimeline(String label, Function<Timeline, Edit> change) {
        editing.cancelDraft();
        finishEdit(label, change.apply(editing.timeline()));
    }

    /** Like {@link #editTimeline}, for an edit that may take long. */
    public void editTimelineAtLength(String label, BiFunction<Timeline, Work, Edit> change) {
        longEdits.start(label, change, edit -> finishEdit(label, edit));
    }

    /** Like {@link #editTimeline}, for an edit that adds motions too. */
    public void editWithMotions(String label, MotionChange change) {
        if (change.edit() instanceof Edit.Done done) {
            editing.edit(
                    label,
                    before -> before.withDocument(before.document().withMotions(change.motions()))
                            .after(done));
        } else {
            finishEdit(label, change.edit());
        }
    }

    public LongEdits longEdits() {
        return longEdits;
    }

    private void finishEdit(String label, Edit edit) {
        if (edit instanceof Edit.Done done) {
            editing.edit(label, before -> before.after(done));
        } else if (edit instanceof Edit.Refused refused) {
            notice(refused.reason());
        }
    }

    /** The toolbar's ripple switch, which Shift inverts. */
    public BooleanProperty ripple() {
        return ripple;
    }

    /** What the status line says about the thing under the pointer. */
    public StringProperty hint() {
        return hint;
    }

    /** Tells the user, briefly and without a dialog, what was done or why it could not be. */
    public void notice(String text) {
        noticeListeners.forEach(listener -> listener.accept(text));
    }

    public void notice(Message message) {
        notice(message.text(Locale.getDefault(), names));
    }

    /** Sets what notices call actions and fields. Until then they have the file's names. */
    public void setVocabulary(Vocabulary vocabulary) {
        names = vocabulary;
    }

    public void onNotice(Consumer<String> listener) {
        noticeListeners.add(listener);
    }

    public ReadOnlyObjectProperty<Origin> origin() {
        return origin.getReadOnlyProperty();
    }

    /** Fires when another document has been opened, so that panels can fit their view to it. */
    public Signal opened() {
        return opened;
    }

    /** Replaces the document. It opens paused, at Rest, with no history. */
    public void open(Document document, Origin from) {
        longEdits.cancel();
        editing.cancelDraft();
        posing.recording().set(false);
        playhead.reset();
        origin.set(from);
        preview.useFolder(from.folder());
        preview.unmuteAll();
        editing.open(document);
        opened.fire();
    }

    /** Like {@link #saved}, for a save that wrote these effects too, which {@code change} takes account of. */
    public void savedWithEffects(Origin to, UnaryOperator<Document> change, Set<Path> written) {
        if (to.folder().equals(origin.get().folder())) {
            preview.assets().invalidate(written::contains);
            editing.rewrite(change);
            preview.picturesChanged();
        }
        saved(to, change);
    }

    /** Notes a save. {@code repath} is how the save rewrote the document's paths, and is applied to the history too. */
    public void saved(Origin to, UnaryOperator<Document> repath) {
        boolean moved = !to.folder().equals(origin.get().folder());
        origin.set(to);
        if (moved) {
            preview.useFolder(to.folder());
            editing.rewrite(repath);
        }
        editing.markSaved();
    }
}
