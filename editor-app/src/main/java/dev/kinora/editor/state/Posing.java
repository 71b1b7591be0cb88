package dev.kinora.editor.state;

import dev.kinora.editor.recording.Pose;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeFields;
import dev.kinora.internal.spec.Field;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/**
 * Changes how nodes look at the playhead, for the stage's handles and the inspector's fields alike. Values are those of
 * {@link NodeFields}, in the parent's space.
 */
public final class Posing {
    private final Editing editing;
    private final Preview preview;
    private final Playhead playhead;
    private final BooleanProperty recording = new SimpleBooleanProperty();
    private final Signal changed = new Signal();

    Posing(Editing editing, Preview preview, Playhead playhead) {
        this.editing = editing;
        this.preview = preview;
        this.playhead = playhead;
        preview.changed().listen(changed::fire);
        playhead.frameProperty().addListener((frame, before, now) -> changed.fire());
        recording.addListener((property, before, on) -> {
            if (on && playhead.isAtRest()) {
                playhead.seek(0);
            }
        });
    }

    /** Whether Record is on. */
    public BooleanProperty recording() {
        return recording;
    }

    /** Fires when {@link #pose()} may have changed. */
    public Signal changed() {
        return changed;
    }

    /** What the stage shows. */
    public Pose pose() {
        return preview.recording().pose(playhead.frame());
    }

    /** A node's value as the stage shows it: from the pose if actions can change it, else from the document. */
    public <T> T value(String node, Field<T> field) {
        return pose().get(editing.document().nodes().indexOf(node), field);
    }

    /** Starts a drag, or the entry of one value. */
    public Gesture begin() {
        return new Gesture(editing.begin());
    }

    /** One change of pose, which makes at most one undo step. */
    public static final class Gesture {
        private final Draft draft;

        private Gesture(Draft draft) {
            this.draft = draft;
        }

        /** Shows the nodes with these values, by node id, in place of what the last call showed. */
        public <T> void show(Field<T> field, Map<String, T> values) {
            Document document = draft.base().document();
            draft.show(draft.base()
                    .withDocument(document.withNodes(document.nodes()
                            .mapAll(node -> values.containsKey(node.id())
                                    ? node.with(field, Objects.requireNonNull(values.get(node.id())))
                                    : node))));
        }

        public void commit(String label) {
            draft.commit(label);
        }

        public void cancel() {
            draft.cancel();
        }
    }
}
