package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.Splitting;
import dev.kinora.editor.edit.timeline.Updating;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Counts;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.Optional;

/** Records a label's new number as a count. */
final class CountKeys {
    private CountKeys() {}

    /**
     * The count from one text to another, if they differ only in a number. A step of one, as from "Level 1" to "Level
     * 2", is no count: it would show half way.
     */
    static Optional<ActionSpec> between(String shown, String wanted) {
        return Counts.read(shown)
                .flatMap(from -> Counts.read(wanted)
                        .filter(to ->
                                to.hasWordsOf(from.style()) && Math.abs(to.value() - from.value()) > 1.5 * to.unit())
                        .map(to -> ending(Counts.styled(ActionSpec.of(Catalog.COUNT_TEXT), from.style()), to)
                                .with(Fields.FROM, from.value())));
    }

    /** Whether a count is so long that ending a hair after its frame would show in the last digit. */
    static boolean showsRoundingOfTime(ActionSpec count) {
        return Math.abs(count.get(Fields.TO) - count.get(Fields.FROM)) * Math.pow(10, count.get(Fields.DECIMALS))
                > 10_000;
    }

    /** A number below 1000 does not tell what stands between thousands, so the count keeps its own. */
    private static ActionSpec ending(ActionSpec count, Counts.Reading end) {
        ActionSpec styled = Counts.styled(count, end.style()).with(Fields.TO, end.value());
        return Math.abs(end.value()) < 1000 ? styled.with(Fields.SEPARATOR, count.get(Fields.SEPARATOR)) : styled;
    }

    /**
     * Makes a count that ends or runs at the playhead show a number there, splitting it if it runs on. It gives nothing
     * where the text is no key of a count.
     */
    static Optional<Edit> onCount(Timeline timeline, PropertyBlock count, String wanted) {
        Item item = count.item();
        if (!item.core().is(Catalog.COUNT_TEXT) || !item.core().isComplete()) {
            return Optional.empty();
        }
        Optional<Counts.Reading> number = Counts.read(wanted)
                .filter(reading -> reading.hasWordsOf(Counts.styleOf(item.core())))
                .filter(reading -> !item.wrapped().has(Catalog.REVERSE_TIME)
                        && !item.container().isUnder(Catalog.REVERSE_TIME));
        if (count.endsAt()) {
            return number.map(end -> changeEnd(timeline, item.id(), end));
        } else if (!count.isUnder()) {
            return Optional.empty();
        }
        PlayheadContext playhead = count.playhead();
        return number.filter(end -> !item.container().isWarped())
                .flatMap(end -> Splitting.cut(timeline, item, count.timeAt(), playhead.assets(), playhead.work())
                        .map(cut -> changeEnd(timeline.next(cut), item.id(), end)))
                .or(() -> Optional.of(Edit.Refused.because("key-inside-count")));
    }

    /** The next count goes on from the new end, if it did from the old. */
    private static Edit changeEnd(Timeline timeline, long id, Counts.Reading end) {
        Item item = timeline.item(id).orElseThrow();
        Optional<Item> next = timeline.writers(item.node(), Property.TEXT).stream()
                .filter(other -> other.id() != id && !Times.before(other.start(), item.end()))
                .findFirst()
                .filter(other -> other.core().is(Catalog.COUNT_TEXT)
                        && other.core().get(Fields.FROM).equals(item.core().get(Fields.TO)));
        Timeline joined = timeline;
        if (next.isPresent()
                && Updating.update(timeline, next.get().id(), count -> count.with(Fields.FROM, end.value()), false)
                        instanceof Edit.Done done) {
            joined = timeline.next(done.animation());
        }
        return Updating.update(joined, id, count -> ending(count, end), false);
    }
}
