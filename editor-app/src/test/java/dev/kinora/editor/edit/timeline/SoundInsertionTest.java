package dev.kinora.editor.edit.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.sound.TestSounds;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoundInsertionTest {
    @TempDir
    Path folder;

    private Timeline timeline;

    @BeforeEach
    void open() throws IOException {
        TestSounds.write(folder.resolve("second.wav"), 100, 100, frame -> 1);
        Document document = TestDocuments.of(
                "{'id': 'a'}, {'id': 'b'}", TestDocuments.track("b", TestDocuments.forever(TestDocuments.move(2))));
        timeline = Timeline.of(document, document.animations().get(0));
    }

    private void apply(Edit edit) {
        timeline = timeline.next(((Edit.Done) edit).animation());
    }

    private void addAt(double time) {
        apply(SoundInsertion.at(timeline, "b", List.of("second.wav"), time, new Assets(folder).sounds()));
    }

    @Test
    void soundsShareATrackUnlessTheyWouldOverlap() {
        List.of(2.0, 0.0, 1.0, 2.5).forEach(this::addAt);

        assertThat(timeline.tracks())
                .extracting(track ->
                        track.lanes().get(0).sounds().stream().map(Item::start).toList())
                .containsExactly(List.of(), List.of(0.0, 1.0, 2.0), List.of(2.5));
    }

    @Test
    void otherNewBlocksKeepOutOfATrackOfSounds() {
        addAt(0.5);
        apply(Insertion.at(timeline, "b", ActionSpec.of(Catalog.HIDE), 1));
        apply(Insertion.at(timeline, "b", ActionSpec.of(Catalog.FADE_IN).with(Fields.DURATION, 1f), 0));

        assertThat(timeline.tracks()).extracting(Container::holdsOnlySounds).containsExactly(false, true, false);
    }

    @Test
    void withNoNodeNamedASoundJoinsTheOthers() {
        assertThat(SoundInsertion.defaultNode(timeline)).contains("a");
        addAt(0);
        assertThat(SoundInsertion.defaultNode(timeline)).contains("b");
    }
}
