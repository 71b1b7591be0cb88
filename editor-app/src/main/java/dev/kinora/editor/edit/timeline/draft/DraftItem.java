package dev.kinora.editor.edit.timeline.draft;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Property;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An item while it is being edited. Times are those of its container. */
public final class DraftItem {
    /** The item that this was, or null for a new one. */
    public final @Nullable Item source;

    public double start;

    private Wrapped action;
    private @Nullable DraftContainer inside;

    public DraftItem(ActionSpec action, double start) {
        this.source = null;
        this.action = Wrapped.peel(action);
        this.start = start;
    }

    DraftItem(Item source) {
        this.source = source;
        this.action = source.wrapped();
        this.start = source.localStart();
    }

    /** New items with the actions of these, later by {@code shift}. */
    public static List<DraftItem> copiesOf(List<Item> items, double shift) {
        return items.stream()
                .map(item -> new DraftItem(item.wrapped().action(), shift + item.localStart()))
                .toList();
    }

    public long id() {
        return action.core().id();
    }

    /** The action, without any edits inside it. */
    public Wrapped action() {
        return action;
    }

    public void setAction(Wrapped changed) {
        action = changed;
    }

    public double length() {
        return Durations.decimal(action.action());
    }

    public double end() {
        return start + length();
    }

    public boolean isMarker() {
        return Item.kindOf(action.core()) == Item.Kind.MARKER;
    }

    /** What this writes, itself or inside. */
    public Set<Property> properties() {
        Set<Property> properties = EnumSet.noneOf(Property.class);
        action.core().played().forEach(each -> each.type().writes().ifPresent(properties::add));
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
