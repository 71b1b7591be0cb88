package dev.kinora.editor.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Reports the errors and warnings of documents or action JSON.",
        footerHeading = "%nExamples:%n",
        footer = {"  kinora check popup.kinora.json", "  kinora check --strict --json samples/*.kinora.json"})
final class CheckCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "The files to check.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--json", description = "Prints one JSON array of all the problems.")
    boolean json;

    @Option(names = "--strict", description = "Fails for warnings too.")
    boolean strict;

    @Mixin
    EngineOption engine = new EngineOption();

    private final Terminal terminal;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<Message> all = new ArrayList<>();
        for (Path path : paths) {
            List<Message> problems = problemsOf(path);
            all.addAll(problems);
            if (!json) {
                problems.forEach(terminal::report);
                terminal.conclude(path + ": " + summary(problems));
            }
        }
        if (json) {
            printJson(all, terminal.text());
        }
        return DocumentInput.fail(all, strict) ? ExitStatus.BAD_INPUT : ExitStatus.DONE;
    }

    private List<Message> problemsOf(Path path) {
        try {
            DocumentFile file = DocumentFile.read(path).map(engine::applyTo);
            return file.problems(new Assets(file.folder()).scaledFor(file.document()));
        } catch (BadFileException e) {
            return List.of(e.message());
        }
    }

    private static String summary(List<Message> problems) {
        StringJoiner counts = new StringJoiner(", ").setEmptyValue("ok");
        problems.stream()
                .collect(Collectors.groupingBy(
                        problem -> problem.severity().code(), TreeMap::new, Collectors.counting()))
                .forEach((severity, count) -> counts.add(count + " " + severity + (count == 1 ? "" : "s")));
        return counts.toString();
    }

    private static void printJson(List<Message> problems, Writer out) throws IOException {
        JsonGenerator json = new JsonFactory().createGenerator(out).useDefaultPrettyPrinter();
        json.writeStartArray();
        for (Message problem : problems) {
            json.writeStartObject();
            json.writeStringField("file", problem.place().file());
            json.writeNumberField("line", problem.place().line());
            json.writeStringField("severity", problem.severity().code());
            json.writeStringField("code", problem.code());
            json.writeStringField("message", problem.text(Locale.ROOT));
            json.writeStringField("advice", problem.advice(Locale.ROOT));
            json.writeStringField("place", problem.place().pointer());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeRaw('\n');
        json.flush();
    }
}
