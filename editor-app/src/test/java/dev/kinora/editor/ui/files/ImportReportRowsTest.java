package dev.kinora.editor.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ImportReportRowsTest {
    @Test
    void notesThatSayTheSameShareARow() {
        CodeNotes notes = new CodeNotes();
        IntStream.of(1, 3, 4, 5, 6, 7).forEach(line -> notes.add(line, "conditional"));
        notes.add(2, "runs-apart", "open");
        notes.add(8, "runs-apart", "shut");

        assertThat(ImportReport.alike(notes.list().stream()
                        .map(note -> note.in(Path.of("Shop.cpp")))
                        .toList()))
                .extracting(ImportReport::placesOf)
                .containsExactly("Shop.cpp:1, 3, 4, 5 +2", "Shop.cpp:2", "Shop.cpp:8");
    }
}
