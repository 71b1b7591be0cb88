package dev.kinora.editor.formats.code.reading.assembly;

import dev.kinora.editor.formats.code.reading.state.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.state.NodeSetting;
import dev.kinora.editor.formats.code.reading.state.StatementConditions;
import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names the animations of one function after their branches. Paths that play alike are one animation. */
public final class PathNames {
    private static final int MOST_LABELS = 3;

    private PathNames() {}

    /**
     * The function's name, with the labels of the branches that tell one animation from the others.
     *
     * @param alike the paths that give this animation
     */
    public static String of(List<FunctionAnimation> alike) {
        FunctionAnimation first = alike.get(0);
        Stream<String> labels = first.takenBranches.entrySet().stream()
                .filter(branch -> isRefused(branch.getKey(), first.paths) && !isRefused(branch.getKey(), alike))
                .map(Map.Entry::getValue)
                .filter(label -> !label.isEmpty())
                .distinct()
                .limit(MOST_LABELS);
        return Stream.concat(Stream.of(first.name), labels).collect(Collectors.joining(" "));
    }

    /** Whether some animation of a function goes another way at a branch, so that taking it is no guess. */
    static boolean isRefused(int branch, List<FunctionAnimation> paths) {
        return paths.stream().anyMatch(path -> !path.runs.isEmpty() && path.refusedBranches.contains(branch));
    }

    /** Notes a statement that is taken to happen once, though the game may decide otherwise. */
    public static void noteIfGuessed(StatementConditions statement, FunctionAnimation path, CodeNotes notes) {
        if (!statement.uncertainty().isEmpty()) {
            notes.add(statement.line(), statement.uncertainty());
            return;
        }
        // The first statement of a branch speaks for the others.
        List<Integer> guessed = statement.branches().stream()
                .filter(branch -> !isRefused(branch, path.paths))
                .toList();
        if (path.paths.get(0).notedBranches.addAll(guessed)) {
            notes.add(statement.line(), "conditional");
        }
    }

    /** The same for a setter, unless it stands with a run, whose note says it all. */
    static void noteIfGuessed(NodeSetting setting, FunctionAnimation path, CodeNotes notes) {
        if (!path.hasRunUnder(setting.conditions())) {
            noteIfGuessed(setting.conditions(), path, notes);
        }
    }
}
