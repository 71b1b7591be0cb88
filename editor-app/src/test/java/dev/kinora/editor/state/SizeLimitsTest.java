package dev.kinora.editor.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.json.JsonText;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The editor never makes, or writes, a document that it could not open again. */
class SizeLimitsTest {
    private final HeadlessEditor editor = new HeadlessEditor(Document.EMPTY
            .withNodes(new NodeTree(List.of(NodeSpec.of("a", NodeKind.NODE))))
            .withAnimations(List.of(AnimationSpec.of("main", List.of()))));
    private final List<String> notices = new ArrayList<>();

    SizeLimitsTest() {
        editor.state.onNotice(notices::add);
    }

    private static Track labelled(int characters) {
        return Track.of("a", ActionSpec.of(Catalog.HIDE).with(Fields.LABEL, "x".repeat(characters)));
    }

    private static Track nested(int levels) {
        ActionSpec action = ActionSpec.of(Catalog.HIDE);
        for (int level = 0; level < levels; level++) {
            action = ActionSpec.of(Catalog.SEQUENCE).with(Fields.ACTIONS, List.of(action));
        }
        return Track.of("a", action);
    }

    private void setTracks(Track... tracks) {
        editor.editing.editAnimation("Edit", animation -> animation.withTracks(List.of(tracks)));
    }

    @Test
    void anEditPastTheLimitOfBytesIsRefusedAndOneBelowItIsMade() {
        Track large = labelled(9 << 20);
        setTracks(large);
        assertThat(notices).isEmpty();

        setTracks(large, large.withFreshIds());
        assertThat(editor.editing.animation().tracks()).hasSize(1);
        assertThat(notices).singleElement().asString().contains("Nothing was changed", "16 MB");
    }

    @Test
    void aSaveThatTrustsTheEditsStillStopsAtTheLastByte(@TempDir Path folder) throws BadFileException {
        Path file = folder.resolve("a.kinora.json");
        Function<Track, Document> with =
                track -> editor.editing.document().updateAnimation("main", main -> main.withTracks(List.of(track)));
        int room = JsonText.MAX_BYTES
                - DocumentWriter.write(with.apply(labelled(1).with(Fields.TAG, 1)))
                        .length();
        Track full = labelled(1 + room).with(Fields.TAG, 1);
        setTracks(full);

        DocumentFile.write(file, editor.editing.committed(), editor.editing.limits());

        assertThatThrownBy(
                        () -> DocumentFile.write(file, with.apply(full.with(Fields.TAG, 10)), editor.editing.limits()))
                .hasMessageContaining("too-large");
        assertThat(file).hasSize(JsonText.MAX_BYTES);
    }

    @Test
    void nestingStopsExactlyWhereTheFileWouldNotOpen() {
        setTracks(nested(125));
        assertThat(notices).isEmpty();

        setTracks(nested(126));
        assertThat(editor.editing.animation().tracks()).containsExactly(nested(125));
        assertThat(notices).singleElement().asString().contains("256");
    }

    @Test
    void aDocumentThatIsTooLargeCanBeEditedButReplacesNoFile(@TempDir Path folder) throws IOException {
        Document deep =
                editor.editing.document().updateAnimation("main", main -> main.withTracks(List.of(nested(130))));
        editor.editing.open(deep);
        setTracks(nested(128));
        assertThat(editor.editing.animation().tracks()).containsExactly(nested(128));

        Path file = Files.writeString(folder.resolve("a.kinora.json"), "earlier");
        assertThatThrownBy(() -> DocumentFile.write(file, deep))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining("too-large");
        assertThat(file).hasContent("earlier");
    }
}
