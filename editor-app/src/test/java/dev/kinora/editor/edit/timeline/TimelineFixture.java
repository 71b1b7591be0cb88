package dev.kinora.editor.edit.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.Trees;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.internal.document.Document;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** One example: tracks written as {@link Trees}, whose items are given by their place in the file, groups before their insides. */
final class TimelineFixture {
    final Timeline timeline;

    TimelineFixture(String tracks) {
        this(Trees.document(tracks));
    }

    TimelineFixture(Document document) {
        timeline = Timeline.of(document, document.animations().get(0));
    }

    /** Opens a file of {@code faults/edits}. */
    static TimelineFixture ofFault(String name) throws BadFileException {
        return new TimelineFixture(DocumentFile.read(Path.of("src/test/resources/faults/edits", name + ".kinora.json"))
                .document());
    }

    Item item(int place) {
        return List.copyOf(timeline.items()).get(place);
    }

    long id(int place) {
        return item(place).id();
    }

    List<Long> ids(int... places) {
        return Arrays.stream(places).mapToObj(this::id).toList();
    }

    /** The places written as {@code 0 2}. */
    List<Long> ids(String places) {
        return ids(
                Arrays.stream(places.split(" ", -1)).mapToInt(Integer::parseInt).toArray());
    }

    long track(int index) {
        return timeline.tracks().get(index).id();
    }

    Edit drag(int place, double by, Destination destination) {
        return Moving.move(timeline, new Moving.Move(ids(place), id(place), by, destination, false, false));
    }

    static Edit.Done done(Edit edit) {
        assertThat(edit).isInstanceOf(Edit.Done.class);
        return (Edit.Done) edit;
    }

    /** The bench after an edit. */
    TimelineFixture after(Edit edit) {
        return new TimelineFixture(timeline.next(done(edit).animation()).document());
    }

    /** Expects tracks, or with {@code !key}, a refusal that has words. */
    static void expect(Edit edit, String expected) {
        if (expected.startsWith("!")) {
            assertThat(edit).isInstanceOfSatisfying(Edit.Refused.class, refused -> {
                assertThat(refused.reason().code()).isEqualTo(expected.substring(1));
                assertThat(refused.reason().text(Locale.ROOT)).endsWith(".").doesNotContain("{");
            });
        } else {
            assertThat(done(edit).animation().tracks()).isEqualTo(Trees.tracks(expected));
        }
    }

    void expectSameMotion(Edit edit) {
        assertThat(TraceComparison.difference(
                        timeline.document(), timeline.animation(), done(edit).animation(), 300))
                .isEmpty();
    }
}
