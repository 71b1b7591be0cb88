package dev.kinora.editor.formats.code.reading;

import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** All the game code that the tests have: the files among the resources, and the code in the tests' text blocks. */
final class CodeInputs {
    private static final Path TESTS = Path.of("src/test/java/dev/kinora/editor");
    private static final Path RESOURCES = Path.of("src/test/resources/faults");
    private static final Pattern TEXT_BLOCK = Pattern.compile("(?s)\"\"\"\\n(.*?)\"\"\"");
    private static final Pattern IMPORTS_CODE = Pattern.compile("Snippet\\.|CodeReader\\.|CodeImporter|CodePaste\\(");

    record Input(String code, SourceLanguage language) {}

    private CodeInputs() {}

    /** Kinora's own exports are not among them, since they are held to coming back whole. */
    static List<Input> all() throws IOException {
        List<Input> inputs = new ArrayList<>();
        for (Path file : filesIn(RESOURCES)) {
            if (file.toString().matches(".*\\.(cpp|h|lua|js|ts)")) {
                inputs.add(new Input(textOf(file), FaultyImport.languageOf(file)));
            }
        }
        for (Path file : filesIn(TESTS)) {
            String test = textOf(file);
            if (IMPORTS_CODE.matcher(test).find()) {
                TEXT_BLOCK
                        .matcher(test)
                        .results()
                        .map(block -> block.group(1).stripIndent().translateEscapes())
                        .flatMap(block -> block.contains("==>")
                                ? block.lines()
                                        .map(row ->
                                                row.replaceFirst("==>.*", "").strip())
                                : Stream.of(block))
                        .forEach(code -> inputs.add(new Input(code, SourceLanguage.of(code))));
            }
        }
        inputs.removeIf(input -> input.code().contains("Exported by Kinora"));
        return inputs;
    }

    private static String textOf(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
