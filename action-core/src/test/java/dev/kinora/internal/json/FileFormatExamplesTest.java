package dev.kinora.internal.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.internal.Cases;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class FileFormatExamplesTest {
    @Test
    void theManualShowsADocumentWithoutProblemsAndItsExport() throws IOException, UnreadableFileException {
        List<String> examples = Pattern.compile("(?s)```json\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/file-format.md")))
                .results()
                .map(example -> example.group(1))
                .filter(example -> example.startsWith("{"))
                .toList();
        Document document = Cases.document(examples.get(0));
        assertThat(Checker.check(document, PictureCheck.TRUSTING)).isEmpty();
        assertThat(Cases.document(examples.get(1).replace("[ ... ]", "[]")))
                .isEqualTo(ActionExport.of(document).withAnimations(List.of()));
    }
}
