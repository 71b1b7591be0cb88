package dev.kinora.editor.cli;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.FileWatcher;
import dev.kinora.editor.files.RealPaths;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "build",
        description = "Runs the saved exports of documents, and leaves files that would not change untouched.",
        footerHeading = "%nExamples:%n",
        footer = {"  kinora build anim", "  kinora build --check --strict .", "  kinora build --watch anim"})
final class BuildCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A document, or a folder to search for .kinora.json files.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--check", description = "Writes nothing, and fails if an output is stale.")
    boolean check;

    @Option(names = "--watch", description = "Goes on, building again whenever a document or its art changes.")
    boolean watch;

    @Option(names = "--strict", description = "Fails for warnings and losses too, and skips those exports.")
    boolean strict;

    private final Terminal terminal;

    BuildCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, BadFileException, WrongCallException {
        if (check && watch) {
            throw new WrongCallException("--check cannot go with --watch");
        }
        BuildScope scope = new BuildScope(paths);
        try {
            if (watch) {
                watch(scope);
                return ExitStatus.DONE;
            }
            Build build = new Build(scope, check, strict, terminal);
            for (Path document : scope.documents(folder -> {})) {
                build.run(document, input -> {});
            }
            return build.conclude() ? ExitStatus.DONE : ExitStatus.BAD_INPUT;
        } catch (CancellationException e) {
            // Only a signal cancels, and the process is already ending with that signal's status.
            return ExitStatus.BAD_INPUT;
        }
    }

    /** Builds everything, and then each document that is new or whose inputs have changed, until it is interrupted. */
    private void watch(BuildScope scope) throws IOException, BadFileException {
        BlockingQueue<Set<Path>> changes = new LinkedBlockingQueue<>();
        Map<Path, Set<Path>> inputs = new HashMap<>();
        Build build = new Build(scope, false, strict, terminal);
        try (FileWatcher watcher = new FileWatcher(changes::add)) {
            Set<Path> changed = Set.of();
            for (boolean first = true; ; first = false) {
                Set<Path> documents = scope.documents(watcher::add);
                inputs.keySet().stream()
                        .filter(document -> !documents.contains(document))
                        .toList()
                        .forEach(gone -> {
                            inputs.remove(gone);
                            build.forget(gone);
                        });
                boolean built = false;
                for (Path document : documents) {
                    Set<Path> known = inputs.get(document);
                    if (known == null || !Collections.disjoint(known, changed)) {
                        Set<Path> read = new HashSet<>();
                        // Each is watched before it is read, so that no save slips in between.
                        build.run(document, input -> {
                            Path watched = RealPaths.of(input);
                            read.add(watched);
                            watcher.add(watched);
                        });
                        inputs.put(document, read);
                        built = true;
                    }
                }
                if (built || first) {
                    build.conclude();
                    terminal.say("watching for changes; press Ctrl+C to stop");
                }
                changed = changes.take();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
