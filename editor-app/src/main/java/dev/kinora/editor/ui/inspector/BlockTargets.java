package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.edit.document.ParameterEdits;
import dev.kinora.editor.edit.timeline.BatchEdit;
import dev.kinora.editor.edit.timeline.Moving;
import dev.kinora.editor.edit.timeline.Resizing;
import dev.kinora.editor.edit.timeline.Updating;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Snapshot;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The values of blocks, wrappers and tracks, changed through the timeline's edits so that neighbours keep their times. */
final class BlockTargets {
    private static final Texts TEXT = Texts.of(BlockTargets.class);

    private final EditorState state;
    private final Editing editing;

    BlockTargets(EditorState state) {
        this.state = state;
        editing = state.editing();
    }

    /** The innermost action or the wrapper that has an id. */
    static Optional<ActionSpec> action(Timeline timeline, long id) {
        return timeline.wrapped(timeline.ownerOf(id)).stream()
                .flatMap(wrapped -> Stream.concat(Stream.of(wrapped.core()), wrapped.wrappers().stream()))
                .filter(action -> action.id() == id)
                .findFirst();
    }

    FieldBinding<ActionSpec> actions(List<Long> ids, String step) {
        Setter<ActionSpec> update = (timeline, id, changed) -> Updating.update(timeline, id, old -> changed, ripple());
        return binding(ids, step, BlockTargets::action, update);
    }

    <T> FieldBinding<T> field(List<Long> ids, Field<T> field) {
        return actions(ids, Tips.step(field))
                .where(action -> action.fields().contains(field))
                .part(action -> action.get(field), (action, value) -> action.with(field, value));
    }

    FieldBinding<Float> start(long item) {
        return binding(
                List.of(item),
                TEXT.get("step.change", TEXT.get("start")),
                (timeline, id) -> timeline.item(id).map(found -> (float) found.start()),
                (timeline, id, start) -> Moving.setStart(timeline, id, Durations.decimal(start), ripple()));
    }

    FieldBinding<Float> duration(List<Long> items) {
        return binding(
                items,
                Tips.step(Fields.DURATION),
                (timeline, id) -> timeline.item(id).map(found -> (float) Resizing.passOf(found.core())),
                (timeline, id, seconds) -> Resizing.setDuration(timeline, id, Durations.decimal(seconds), ripple()));
    }

    FieldBinding<Track> track(long id, Field<?> field) {
        Supplier<List<Track>> values =
                () -> editing.timeline().trackOf(id).stream().toList();
        return FieldBinding.drafted(editing, Tips.step(field), values, (base, change) -> {
            AnimationSpec changed = base.animation().mapTracks(track -> track.id() == id ? change.apply(track) : track);
            return base.withAnimation(changed).selecting(base.selection().blocks());
        });
    }

    private boolean ripple() {
        return state.ripple().get();
    }

    private interface Setter<T> {
        Edit set(Timeline timeline, long id, T value);
    }

    private <T> FieldBinding<T> binding(
            List<Long> ids, String step, BiFunction<Timeline, Long, Optional<T>> read, Setter<T> write) {
        Supplier<List<T>> values = () -> ids.stream()
                .flatMap(id -> read.apply(editing.timeline(), id).stream())
                .toList();
        return FieldBinding.drafted(editing, step, values, (base, change) -> {
            // Changing one block changes those that share its parameter, so all are read from the base.
            Timeline whole = editing.timeline().next(base.document(), base.animation());
            BiFunction<Timeline, Long, Optional<Edit>> edit =
                    (timeline, id) -> read.apply(whole, id).map(change).map(value -> write.set(timeline, id, value));
            AnimationSpec edited = edited(base, whole, ids, edit);
            return base.withAnimation(ParameterEdits.keepingBindings(base.animation(), edited));
        });
    }

    /** Edits each block in turn, in a timeline that holds only its own node's tracks. */
    private AnimationSpec edited(
            Snapshot base, Timeline whole, List<Long> ids, BiFunction<Timeline, Long, Optional<Edit>> edit) {
        BatchEdit animation = new BatchEdit(base.animation(), track -> Set.of(track.target()));
        for (long id : ids) {
            whole.trackOf(id).map(Track::target).ifPresent(node -> {
                Timeline part = whole.next(base.document(), animation.part(node));
                Edit made = edit.apply(part, id).orElse(null);
                if (made instanceof Edit.Refused refused) {
                    state.notice(refused.reason());
                } else if (made instanceof Edit.Done done && !done.animation().equals(part.animation())) {
                    animation.replace(node, done.animation());
                }
            });
        }
        return animation.whole();
    }
}
