package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Property;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An item while it is being edited. Times are those of its container. */
final class Slot {
    /** The item that this was, or null for a new one. */
    final @Nullable Item source;

    double start;

    private Wrapped action;
    private @Nullable DraftContainer inside;

    Slot(ActionSpec action, double start) {
        this.source = null;
        this.action = Wrapped.peel(action);
        this.start = start;
    }

    Slot(Item source) {
        this.source = source;
        this.action = source.wrapped();
        this.start = source.localStart();
    }

    long id() {
        return action.core().id();
    }

    /** The action, less any edits inside it. */
    Wrapped action() {
        return action;
    }

    void setAction(Wrapped changed) {
        action = changed;
    }

    double length() {
        return Durations.decimal(action.action());
    }

    double end() {
        return start + length();
    }

    boolean isMarker() {
        return Item.kindOf(action.core()) == Item.Kind.MARKER;
    }

    /** What this writes, itself or inside. */
    Set<Property> properties() {
        Set<Property> properties = EnumSet.noneOf(Property.class);
        action.core().forEach(each -> each.type().writes().ifPresent(properties::add));
        return properties;
    }

    /** The lanes of this group, which was read as {@code read}. */
    DraftContainer open(Container read) {
        if (inside == null) {
            inside = new DraftContainer(read);
        }
        return inside;
    }

    /** The action with all edits, or nothing for a group that has been emptied. */
    Optional<ActionSpec> write(GroupNames names) {
        return inside == null
                ? Optional.of(action.action())
                : inside.writeCore(names).map(core -> action.withCore(core).action());
    }
}
