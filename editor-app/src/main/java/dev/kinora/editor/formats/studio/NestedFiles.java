package dev.kinora.editor.formats.studio;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.files.RealPaths;
import dev.kinora.editor.formats.ImportRefusal;
import dev.kinora.editor.formats.studio.source.ImportLimits;
import dev.kinora.editor.formats.studio.source.ProjectFiles;
import dev.kinora.editor.formats.studio.source.StudioElement;
import dev.kinora.editor.formats.studio.source.StudioFile;
import dev.kinora.editor.formats.studio.source.StudioNotes;
import dev.kinora.editor.formats.studio.source.StudioResource;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the files that are nested, each once, and refuses one that is nested within itself. */
final class NestedFiles {
    private final ProjectFiles project;
    private final StudioNotes notes;
    private final ImportLimits limits;
    private final Map<Path, StudioFile> files = new HashMap<>();
    private final Map<Path, Message> faults = new HashMap<>();

    NestedFiles(ProjectFiles project, StudioNotes notes, ImportLimits limits) {
        this.project = project;
        this.notes = notes;
        this.limits = limits;
    }

    /** The file that a node of {@code outer} names, or nothing, with a note that says why. */
    Optional<StudioFile> read(String node, StudioElement fileData, FileInstance outer) {
        String name = StudioResource.of(fileData).path();
        if (name.isEmpty()) {
            return Optional.empty();
        }
        Optional<Path> path = project.find(name);
        if (path.isEmpty()) {
            notes.add(node, fileData, "missing-file", name);
            return Optional.empty();
        }
        refuseCycle(path.get(), fileData, outer);
        if (!files.containsKey(path.get()) && !faults.containsKey(path.get())) {
            load(path.get());
        }
        Message fault = faults.get(path.get());
        if (fault != null) {
            String line = fault.place().line() == Location.NO_LINE
                    ? ""
                    : ":" + fault.place().line();
            notes.add(node, fileData, "unreadable-file", name + line, fault.text());
        }
        limits.spend(
                ImportLimits.Item.COPIED_BYTES,
                fault == null ? path.get().toFile().length() : 0);
        return Optional.ofNullable(files.get(path.get()));
    }

    private void load(Path path) {
        try {
            files.put(path, StudioFile.read(path, limits));
        } catch (ImportRefusal refusal) {
            if (refusal.message().code().equals("too-large")) {
                throw refusal;
            }
            faults.put(path, refusal.message());
        }
    }

    private static void refuseCycle(Path path, StudioElement fileData, FileInstance outer) {
        Deque<String> chain = new ArrayDeque<>(List.of(String.valueOf(path.getFileName())));
        for (FileInstance above = outer; above != null; above = above.outer) {
            Path abovePath = above.file.root().file();
            chain.addFirst(String.valueOf(abovePath.getFileName()));
            if (RealPaths.of(path).equals(RealPaths.of(abovePath))) {
                throw fileData.refusal(
                        "nests-itself",
                        CAUSES.error("studio.nests-itself", path.getFileName(), String.join(" > ", chain)));
            }
        }
    }
}
