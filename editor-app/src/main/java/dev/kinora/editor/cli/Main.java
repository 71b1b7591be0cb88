package dev.kinora.editor.cli;

import dev.kinora.editor.files.AsciiLocale;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.registry.Formats;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The jar's entry point. It must not extend JavaFX's {@code Application}, or every subcommand would need a display. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        setUpProcess();
        Terminal terminal = Terminal.ofProcess();
        for (String argument : arguments) {
            if (AsciiLocale.forbids(argument)) {
                terminal.say("error: '" + argument + "': " + AsciiLocale.cause().text(Locale.ROOT));
                System.exit(ExitStatus.BAD_INPUT);
            }
        }
        System.exit(run(terminal, arguments));
    }

    static void setUpProcess() {
        // Scripts read what the commands write. The editor chooses its own language when it starts.
        Locale.setDefault(Locale.ENGLISH);
        // Java2D only ever draws into memory, in the editor too.
        System.setProperty("java.awt.headless", "true");
        // Else picocli loads these classes, for converters that no option needs.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        System.setProperty("picocli.disable.closures", "true");
    }

    /** Carries out one call and returns its exit status. All text is UTF-8. */
    public static int run(OutputStream out, OutputStream err, String... arguments) {
        return run(new Terminal(out, err, false, StandardCharsets.UTF_8), arguments);
    }

    static int run(Terminal terminal, String... arguments) {
        CommandLine kinora = new CommandLine(new KinoraCommand());
        String version = Main.class.getPackage().getImplementationVersion();
        kinora.getCommandSpec().version("Kinora " + (version == null ? "(not packaged)" : version));
        subcommandsFor(arguments, terminal).forEach(kinora::addSubcommand);
        return kinora.setExpandAtFiles(false)
                .registerConverter(Integer.class, OptionConverters::frame)
                .registerConverter(Float.class, OptionConverters::seconds)
                .registerConverter(OutputPath.class, OutputPath::of)
                .registerConverter(Format.class, OptionConverters::format)
                .setOut(new PrintWriter(new OutputStreamWriter(terminal.out(), StandardCharsets.UTF_8), true))
                .setErr(terminal.errors())
                .setParameterExceptionHandler((fault, given) -> refuse(blameFirstWord(fault, given), terminal))
                .setExecutionStrategy(call -> execute(call, terminal))
                .setExecutionExceptionHandler((fault, command, call) -> fail(fault, command, terminal))
                .execute(arguments);
    }

    /** Describing a command to picocli takes time, so a call gets only those that it may need. */
    private static List<Object> subcommandsFor(String[] arguments, Terminal terminal) {
        Map<String, Function<Terminal, Object>> all = new LinkedHashMap<>();
        all.put("check", CheckCommand::new);
        all.put("trace", TraceCommand::new);
        all.put("render", streams -> new RenderCommand(streams).withOptionsOf(RenderCommand.FORMATS));
        all.put("export", streams -> new ExportCommand(streams).withOptionsOf(Formats.ALL));
        all.put("build", BuildCommand::new);
        all.put("import", ImportCommand::new);
        if (arguments.length == 0) {
            return List.of();
        }
        Function<Terminal, Object> called = all.get(arguments[0]);
        return (called == null ? all.values().stream() : Stream.of(called))
                .map(command -> command.apply(terminal))
                .toList();
    }

    private static int execute(CommandLine.ParseResult call, Terminal terminal) {
        try {
            return new CommandLine.RunLast().execute(call);
        } catch (OutOfMemoryError e) {
            terminal.say(
                    "error: out of memory; give Java more, as with KINORA_OPTS=-Xmx2g or java -Xmx2g -jar kinora.jar");
        } catch (LinkageError | InternalError e) {
            // This is how a Java without its font or image libraries fails.
            terminal.say("error: this installation of Java lacks something that Kinora needs: " + e);
        }
        return ExitStatus.BAD_INPUT;
    }

    /** A mistyped command is taken for the file to open, so picocli would blame the word after it. */
    private static ParameterException blameFirstWord(ParameterException fault, String[] arguments) {
        CommandLine command = fault.getCommandLine();
        return command.getParent() == null && arguments[0].matches("[a-z]+")
                ? new ParameterException(
                        command,
                        "'" + arguments[0] + "' is not a command: choose from "
                                + String.join(", ", command.getSubcommands().keySet()))
                : fault;
    }

    private static int refuse(ParameterException fault, Terminal terminal) {
        terminal.say("error: " + fault.getMessage());
        UnmatchedArgumentException.printSuggestions(fault, terminal.errors());
        terminal.errors()
                .println("Try '" + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitStatus.WRONG_CALL;
    }

    private static int fail(Exception fault, CommandLine command, Terminal terminal) {
        if (fault instanceof WrongCallException) {
            return refuse(new ParameterException(command, fault.getMessage()), terminal);
        }
        if (fault instanceof BadFileException bad) {
            terminal.report(bad.message());
        } else if (fault instanceof IOException) {
            // A reader such as head closes the pipe when it has enough, which is nothing to complain of.
            if ("Broken pipe".equals(fault.getMessage())) {
                return ExitStatus.DONE;
            }
            terminal.say("error: cannot write to standard output: " + fault.getMessage());
        } else if (fault instanceof InvalidPathException name && AsciiLocale.forbids(name.getInput())) {
            terminal.say(
                    "error: '" + name.getInput() + "': " + AsciiLocale.cause().text(Locale.ROOT));
        } else if (!(fault instanceof FaultyDocumentException)) {
            terminal.say("error: this is a fault in Kinora itself; please report it with the file: " + fault);
        }
        return ExitStatus.BAD_INPUT;
    }
}
