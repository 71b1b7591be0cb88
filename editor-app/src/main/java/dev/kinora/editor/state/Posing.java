package dev.kinora.editor.state;

import dev.kinora.editor.edit.keying.PlayheadContext;
import dev.kinora.editor.edit.keying.PoseEditResult;
import dev.kinora.editor.edit.keying.PoseEdits;
import dev.kinora.editor.edit.keying.PoseValue;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.playback.TrialPose;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import org.jspecify.annotations.Nullable;

/**
 * Changes how nodes look at the playhead, for both the stage's handles and the inspector's fields. Values are those of
 * {@link NodeFields}, in the parent's space. At Rest a change edits the node itself. At any other frame it is recorded
 * if Record is on, and otherwise edits the selected block or becomes a trial pose, which is shown but not saved. A
 * field that no action can change always edits the node.
 */
public final class Posing {
    private final Editing editing;
    private final Preview preview;
    private final Playhead playhead;
    private final LongEdits longEdits;
    private final ObservableBooleanValue ripple;
    private final Consumer<Message> notices;
    private final BooleanProperty recording = new SimpleBooleanProperty();
    private final Signal changed = new Signal();
    private List<PoseValue<?>> trial = List.of();
    private Object subject = 0;
    private @Nullable PoseChange gesture;
    private @Nullable Pose pose;

    Posing(
            Editing editing,
            Preview preview,
            Playhead playhead,
            LongEdits longEdits,
            ObservableBooleanValue ripple,
            Consumer<Message> notices) {
        this.notices = notices;
        this.editing = editing;
        this.preview = preview;
        this.playhead = playhead;
        this.longEdits = longEdits;
        this.ripple = ripple;
        preview.changed().listen(this::followPreview);
        preview.caughtUp().listen(() -> setTrial(trial));
        editing.changed().listen(this::followEditing);
        editing.restored().listen(this::dropTrial);
        playhead.frameProperty().addListener((frame, before, now) -> dropTrial());
        recording.addListener((property, before, on) -> {
            if (on && playhead.isAtRest()) {
                playhead.seek(0);
            }
        });
    }

    private void followPreview() {
        boolean sameAnimation = subject.equals(editing.snapshot().subject());
        subject = editing.snapshot().subject();
        setTrial(sameAnimation ? trial : List.of());
    }

    /** Escape, an undo or another edit may end a gesture's pending edit without telling the gesture. */
    private void followEditing() {
        if (gesture != null && !gesture.draft.isOpen()) {
            gesture.abandon();
        }
    }

    /** Whether Record is on. */
    public BooleanProperty recording() {
        return recording;
    }

    /** Fires when {@link #pose()} or the trial may have changed. */
    public Signal changed() {
        return changed;
    }

    /** What the stage shows, a trial pose included. While the playhead {@link Playhead#isCatchingUp}, the values are old. */
    public Pose pose() {
        if (pose == null || pose.frame() != playhead.frame()) {
            pose = preview.shown(playhead.frame());
            if (!trial.isEmpty()) {
                TrialPose tried = new TrialPose(pose);
                trial.forEach(value -> value.tryOn(tried, preview.assets()));
                pose = tried.pose();
            }
        }
        return pose;
    }

    /** A node's value as the stage shows it: from the pose if actions can change it, else from the document. */
    public <T> T value(String node, Field<T> field) {
        NodeTree nodes = editing.document().nodes();
        int index = nodes.indexOf(node);
        boolean unshownPicture =
                field.equals(NodeFields.IMAGE) && !nodes.get(index).descriptor().meets(ActionType.Needs.SPRITE);
        return unshownPicture ? nodes.get(index).get(field) : pose().get(index, field);
    }

    /** A node with all its values as the stage shows them. */
    public NodeSpec shown(NodeSpec node) {
        NodeSpec now = node;
        for (Field<?> field : NodeFields.ALL) {
            now = withShownValue(now, field);
        }
        return now;
    }

    private <T> NodeSpec withShownValue(NodeSpec node, Field<T> field) {
        return node.with(field, value(node.id(), field));
    }

    /** Whether the stage shows values that are in neither the nodes nor the animation. */
    public boolean hasTrial() {
        return !trial.isEmpty();
    }

    /** The ids of the nodes that have a trial pose. */
    public Set<String> trialNodes() {
        return trial.stream().map(PoseValue::node).collect(Collectors.toUnmodifiableSet());
    }

    /** Records the trial pose as one undo step. */
    public void keepTrial(String label) {
        List<PoseValue<?>> kept = trial;
        PoseChange keeping = begin();
        keeping.apply(kept, true);
        keeping.commit(label);
    }

    public void dropTrial() {
        setTrial(List.of());
    }

    private void setTrial(List<PoseValue<?>> values) {
        NodeTree nodes = editing.document().nodes();
        trial = values.stream()
                .filter(value -> value.property(nodes).isPresent())
                .toList();
        pose = null;
        changed.fire();
    }

    /** Starts a drag, or the entry of one value. */
    public PoseChange begin() {
        gesture = new PoseChange(editing.begin());
        return gesture;
    }

    /** What a change of pose comes to: the document with its nodes changed, the animation, and the trial pose that is left. */
    private record Outcome(Document document, PoseEditResult posed, boolean recorded, List<PoseValue<?>> trial) {
        Snapshot after(Snapshot before) {
            Snapshot result = before.withDocument(document).withAnimation(posed.animation());
            Selection keyed = new Selection(before.selection().nodes(), new LinkedHashSet<>(posed.blocks()));
            return recorded && !keyed.blocks().isEmpty() ? result.withSelection(keyed) : result;
        }
    }

    /** One change of pose, which makes at most one undo step. Once it has ended, it ignores all calls. */
    public final class PoseChange implements Transaction {
        private final PendingEdit draft;
        private final AnimationFrames shown = preview.frames();
        private final List<PoseValue<?>> earlierTrial = trial;
        private final List<PoseValue<?>> values = new ArrayList<>();
        private @Nullable PlayheadContext playheadContext;
        private Optional<Edit.Refused> refusal = Optional.empty();

        /** The last change, if it was too long for a frame. It shows as a trial pose, and is made when the gesture ends. */
        private @Nullable Function<Work, Outcome> postponed;

        private PoseChange(PendingEdit draft) {
            this.draft = draft;
        }

        /** Shows the nodes with these values, by node id, in place of the last ones for that field. Other fields keep theirs. */
        public <T> void show(Field<T> field, Map<String, T> byNode) {
            NodeTree nodes = draft.base().document().nodes();
            values.removeIf(value -> value.field().equals(field));
            byNode.keySet().stream()
                    .sorted(Comparator.comparingInt(nodes::indexOf))
                    .forEach(
                            node -> values.add(new PoseValue<>(node, field, Objects.requireNonNull(byNode.get(node)))));
            apply(values, recording.get());
        }

        private void apply(List<PoseValue<?>> wanted, boolean record) {
            if (!draft.isOpen()) {
                return;
            }
            Snapshot base = draft.base();
            if (playheadContext == null) {
                Timeline timeline = editing.timeline().next(base.document(), base.animation());
                playheadContext = new PlayheadContext(timeline, shown, playhead.frame(), preview.assets());
            }
            PlayheadContext context = playheadContext;
            List<PoseValue<?>> all = List.copyOf(wanted);
            Predicate<PoseValue<?>> inNode = PoseEdits.belongsInNode(context, all)
                    .or(value -> !record && PoseEdits.isUnanimatedSetting(context, value));
            List<PoseValue<?>> animated = all.stream().filter(inNode.negate()).toList();
            boolean rippling = ripple.get();
            Function<Work, Outcome> job = work -> {
                context.chargeTo(work);
                PoseEditResult posed = record
                        ? PoseEdits.record(context, animated, rippling)
                        : PoseEdits.adjust(context, animated, base.selection().blocks(), rippling);
                Document document =
                        PoseEdits.onNodes(context, all.stream().filter(inNode).toList());
                boolean sameFrame = posed.frame() == context.frame();
                return new Outcome(document, posed, record, trialWith(all, sameFrame, posed.trial()));
            };
            Outcome outcome = Work.brief().attempt(job).orElse(null);
            postponed = outcome == null ? job : null;
            refusal = outcome == null ? Optional.empty() : outcome.posed().refusal();
            draft.show(outcome == null ? base : outcome.after(base));
            if (!animated.isEmpty() || !playhead.playing().get()) {
                playhead.seek(
                        outcome == null ? context.frame() : outcome.posed().frame());
            }
            setTrial(outcome == null ? trialWith(all, true, animated) : outcome.trial());
        }

        /** The values that are only tried, after those of the earlier trial that still hold. */
        private List<PoseValue<?>> trialWith(List<PoseValue<?>> wanted, boolean sameFrame, List<PoseValue<?>> tried) {
            Set<Object> replaced = wanted.stream().map(PoseValue::subject).collect(Collectors.toSet());
            Stream<PoseValue<?>> stillTried =
                    earlierTrial.stream().filter(value -> sameFrame && !replaced.contains(value.subject()));
            return Stream.concat(stillTried, tried.stream()).toList();
        }

        @Override
        public void commit(String label, @Nullable Object mergeKey) {
            if (!draft.isOpen()) {
                return;
            }
            gesture = null;
            Function<Work, Outcome> job = postponed;
            if (job == null) {
                draft.commit(label, mergeKey);
                refusal.ifPresent(this::tell);
                return;
            }
            int frame = playhead.frame();
            longEdits.start(label, (timeline, work) -> job.apply(work), outcome -> {
                editing.edit(label, mergeKey, outcome::after);
                if (playhead.frame() == frame) {
                    playhead.seek(outcome.posed().frame());
                    setTrial(outcome.trial());
                }
                outcome.posed().refusal().ifPresent(this::tell);
            });
        }

        private void tell(Edit.Refused refused) {
            notices.accept(refused.reason());
        }

        @Override
        public void cancel() {
            draft.cancel();
        }

        private void abandon() {
            gesture = null;
            if (playheadContext != null && !playhead.playing().get()) {
                playhead.seek(playheadContext.frame());
                setTrial(earlierTrial);
            }
        }
    }
}
