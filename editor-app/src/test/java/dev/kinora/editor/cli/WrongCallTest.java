package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WrongCallTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chek                                  | neither a command nor a file
            chek FILE                             | not a command: choose from check
            check                                 | FILE
            check FILE --stirct                   | --strict
            trace FILE FILE                       | Unmatched
            trace FILE --frames -1                | not a frame
            trace FILE --frames 1.5               | not a frame
            trace FILE --seek 3,x                 | not a frame
            trace FILE --seek 99999999999         | 0 to 1000000
            trace FILE --seek ,                   | --seek
            trace FILE --dt NaN                   | not a tick
            trace FILE --dt 0.1,-0.1              | not a tick
            trace FILE --dt 0                     | no time passes
            trace FILE --dt 0.1 --seek 1          | cannot go with
            trace FILE --animation nope           | it has 'main'
            render FILE                           | --output
            render FILE -o out.bmp                | must end in .png
            export FILE                           | --to
            export FILE --to flash                | choose from json
            """)
    void exitsWithTwoAndNamesTheCause(String line, String cause) {
        Call call = Call.of(Arrays.stream(line.split(" ", -1))
                .map(word -> word.equals("FILE") ? Conformance.FOLDER.resolve("actions-move-by.kinora.json") : word)
                .toArray());

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains(cause, "--help").doesNotContain("Exception");
        assertThat(call.out()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "trace", "render", "export", "import"})
    void helpShowsExamples(String command) {
        assertThat(Call.of("--help").result()).contains("  kinora " + command + " ");
        assertThat(Call.of(command, "--help").result()).contains("Examples:", "  kinora " + command + " ");
    }
}
