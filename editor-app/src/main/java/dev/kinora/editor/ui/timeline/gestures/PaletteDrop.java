package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.DefaultActions;
import dev.kinora.editor.edit.timeline.Insertion;
import dev.kinora.editor.edit.timeline.MotionChange;
import dev.kinora.editor.edit.timeline.WrapperEdits;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.DropPlace;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Row;
import dev.kinora.editor.edit.timeline.layout.Snapping;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.kit.motions.MotionDrag;
import dev.kinora.editor.ui.kit.motions.MotionPlacing;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.DragFeedback.Kind;
import dev.kinora.editor.ui.timeline.view.DragFeedback.Mark;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;

/** Drops actions and motions from the palette. A wrapper wraps the block under it, and any other action is added there. */
public final class PaletteDrop {
    private static final Texts TEXT = Texts.of(PaletteDrop.class);

    private record Plan(Edit edit, DragFeedback feedback) {}

    /** What a drop would show, and how to make it. */
    private record Drop(Plan plan, Runnable make) {}

    private final EditorState state;
    private final TimelineView view;
    private final GroupOpener opener;

    public PaletteDrop(EditorState state, TimelineView view, Region surface, HoverFeedback hoverFeedback) {
        this.state = state;
        this.view = view;
        opener = new GroupOpener(view);

        surface.setOnDragOver(event -> dropOf(event).map(Drop::plan).ifPresent(plan -> {
            hoverFeedback.show(plan.feedback(), pointer(event));
            if (plan.edit() instanceof Edit.Done) {
                event.acceptTransferModes(TransferMode.COPY);
            }
            event.consume();
        }));
        surface.setOnDragDropped(event -> dropOf(event).ifPresent(drop -> {
            drop.make().run();
            event.setDropCompleted(true);
            event.consume();
            opener.stop();
            hoverFeedback.clear();
        }));
        surface.setOnDragExited(event -> {
            opener.stop();
            hoverFeedback.clear();
        });
    }

    private Optional<Drop> dropOf(DragEvent event) {
        Pointer pointer = pointer(event);
        return MotionDrag.carried(event)
                .flatMap(motion -> dropOf(motion, pointer))
                .or(() -> typeOf(event)
                        .flatMap(type -> plan(type, pointer)
                                .map(plan -> new Drop(
                                        plan,
                                        () -> state.editTimeline(
                                                TEXT.get("step.add", ActionStyle.title(type)),
                                                timeline -> plan.edit())))));
    }

    private Optional<Drop> dropOf(MotionSpec motion, Pointer pointer) {
        Layout layout = view.layout();
        return DropPlace.at(layout, pointer.x(), pointer.y(), List.of()).map(place -> {
            List<Plan> placed = new ArrayList<>();
            MotionChange change = MotionPlacing.plan(
                    state, motion, List.of(layout.rows().get(place.row()).node()), (timeline, node, instance) -> {
                        placed.add(adding(layout, instance, place, pointer));
                        return placed.get(0).edit();
                    });
            Plan plan = placed.isEmpty() ? new Plan(change.edit(), DragFeedback.of(change.edit(), "")) : placed.get(0);
            return new Drop(plan, () -> MotionPlacing.apply(state, motion, change));
        });
    }

    private static Pointer pointer(DragEvent event) {
        return new Pointer(event.getX(), event.getY(), false, false, false);
    }

    private static Optional<ActionType> typeOf(DragEvent event) {
        return event.getDragboard().hasContent(WindowServices.ACTION_TYPE)
                        && event.getDragboard().getContent(WindowServices.ACTION_TYPE) instanceof String name
                ? Catalog.named(name)
                : Optional.empty();
    }

    private Optional<Plan> plan(ActionType type, Pointer pointer) {
        Layout layout = view.layout();
        return DropPlace.at(layout, pointer.x(), pointer.y(), List.of()).flatMap(place -> {
            Row row = layout.rows().get(place.row());
            return layout.timeline().document().nodes().find(row.node()).map(node -> {
                ActionSpec action = DefaultActions.of(
                        type, state.posing().shown(node), layout.timeline().document());
                Optional<Plan> wrapping =
                        type.isWrapper() ? wrapping(layout, action, place, pointer) : Optional.empty();
                return wrapping.orElseGet(() -> adding(layout, action, place, pointer));
            });
        });
    }

    private static Optional<Plan> wrapping(Layout layout, ActionSpec wrapper, DropPlace place, Pointer pointer) {
        Row row = layout.rows().get(place.row());
        Optional<Spot> target = place.under()
                .or(() -> layout.at(pointer.x(), pointer.y())
                        .filter(spot -> spot.part() == Spot.Part.MARKER || spot.part() == Spot.Part.SOUND));
        boolean wholeTrack = (pointer.x() < TimeAxis.HEADER_WIDTH || row.lane() == null)
                && !row.tracks().isEmpty();
        if (target.isEmpty() && !wholeTrack) {
            return Optional.empty();
        }
        Edit edit = WrapperEdits.wrap(
                layout.timeline(), target.map(spot -> List.of(spot.id())).orElseGet(row::trackIds), wrapper);
        String caption = TEXT.get(
                "caption.wraps",
                ActionStyle.title(wrapper.type()),
                target.flatMap(Spot::item).map(TimelineText::name).orElse(row.node()));
        Box frame = target.map(spot -> spot.box().inset(-2)).orElse(layout.rowBox(place.row()));
        return Optional.of(new Plan(edit, DragFeedback.of(edit, caption).with(Kind.FRAME, frame)));
    }

    private Plan adding(Layout layout, ActionSpec action, DropPlace place, Pointer pointer) {
        opener.hover(layout, place);
        double length = Durations.decimal(action);
        boolean onHeader = pointer.x() < TimeAxis.LEFT;
        double wanted = onHeader
                ? state.playhead().seconds()
                : Math.max(0, layout.axis().time(pointer.x()));
        Snapping.Snap snap = place.under()
                .flatMap(Spot::item)
                .filter(item -> place.destination() instanceof Destination.InLane)
                .map(item -> new Snapping.Snap(item.start(), OptionalDouble.of(item.start())))
                .orElseGet(() -> view.snapping(List.of()).snap(wanted, length, layout.axis()));
        Destination destination =
                onHeader ? new Destination.OnNode(layout.rows().get(place.row()).node()) : place.destination();
        Edit edit = Insertion.drop(layout.timeline(), destination, action, snap.time());
        DragFeedback feedback = DropFeedback.of(edit, layout, place, snap.time(), snap.time() + length, List.of());
        Box box = layout.blockBox(place.row(), snap.time(), snap.time() + length);
        DragFeedback withBlock =
                feedback.with(List.of(new Mark(Kind.FLOATING, box, action))).with(snap, layout);
        return new Plan(edit, destination instanceof Destination.Beside ? feedback : withBlock);
    }
}
