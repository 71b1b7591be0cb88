package dev.kinora.editor.formats.code.reading.assembly;

import dev.kinora.editor.formats.code.reading.state.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.state.ReadStatement;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.state.UnfollowedUse;
import dev.kinora.editor.formats.code.reading.syntax.CodeNames;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.internal.text.Message;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reports the statements that the reader has not followed, if they touch an animated node, an action, or a value that
 * goes into one. A line gets one such note at most.
 */
public final class LeftOutNotes {
    /** The notes that say already that something on their line is left out. */
    private static final Set<String> SAYING_SO =
            Set.of("unknown-action", "not-followed", "change-not-followed", "not-read", "studio-timeline");

    private final ReaderState state;
    private final Map<NodeObject, String> animated;

    /** The names of the functions that run actions. */
    private final Set<String> running;

    private final Set<Integer> reported = new HashSet<>();
    private final Set<Integer> otherwiseNoted = new HashSet<>();

    /** {@code animated} has the ids of the nodes that actions act on. */
    public LeftOutNotes(ReaderState state, Map<NodeObject, String> animated) {
        this.state = state;
        this.animated = animated;
        this.running = state.animations.stream()
                .filter(path -> !path.runs.isEmpty())
                .map(path -> path.name)
                .collect(Collectors.toSet());
        for (Message note : state.notes.list()) {
            (SAYING_SO.contains(note.code()) ? reported : otherwiseNoted)
                    .add(note.place().line());
        }
    }

    public void report(FunctionAnimation path) {
        Map<Integer, List<UnfollowedUse>> ofValues = new HashMap<>();
        for (UnfollowedUse use : path.unfollowed) {
            Optional<String> node = state.nodeObjects.find(use.subject()).map(animated::get);
            if (node.isPresent() || holdsActions(use.subject())) {
                report(use, node.orElse(use.name()));
            } else if (!use.subject().mayBeNode()) {
                ofValues.computeIfAbsent(use.syntax().to(), unused -> new ArrayList<>())
                        .add(use);
            }
        }
        if (path.runs.isEmpty() && path.role != FunctionAnimation.Role.INLINED) {
            for (UnfollowedUse stop : path.stops) {
                state.nodeObjects.find(stop.subject()).map(animated::get).ifPresent(node -> report(stop, node));
            }
        }
        if (!path.runs.isEmpty() && !path.exported) {
            path.ownCalls.stream()
                    .filter(call -> running.contains(call.function()) && !reported.contains(call.line()))
                    .forEach(call -> state.notes.add(call.line(), "runs-apart", call.function()));
        }
        if (!ofValues.isEmpty() || !path.takenBranches.isEmpty()) {
            reportUsedValues(path, ofValues);
        }
        path.changes.forEach(change -> PathNames.noteIfGuessed(change, path, state.notes));
    }

    private static boolean holdsActions(Value value) {
        return value instanceof ActionObject
                || (value instanceof TableValue list && Value.at(list.items, 0) instanceof ActionObject);
    }

    /** Goes backwards through a path, with the names whose values still go into an action or a start value. */
    private void reportUsedValues(FunctionAnimation path, Map<Integer, List<UnfollowedUse>> usesByEnd) {
        Set<String> used = new HashSet<>();
        for (int index = path.statements.size() - 1; index >= 0; index--) {
            ReadStatement statement = path.statements.get(index);
            SyntaxNode syntax = statement.syntax();
            for (UnfollowedUse use : usesByEnd.getOrDefault(syntax.to(), List.of())) {
                // A call whose result is taken works something out, rather than changing it.
                if (use.syntax().from() == syntax.from()
                        && used.contains(use.name())
                        && !otherwiseNoted.contains(use.line())) {
                    report(use, use.name());
                }
            }
            boolean feeds = changedBy(syntax).anyMatch(used::contains);
            if (feeds
                    && syntax.is(Kind.ASSIGNMENT)
                    && statement.conditions().uncertainty().isEmpty()) {
                PathNames.noteIfGuessed(statement.conditions(), path, state.notes);
            }
            if (feeds
                    || statement.acts()
                    || statement.settings().stream().anyMatch(setting -> animated.containsKey(setting.node()))) {
                addNames(syntax, used);
            }
        }
    }

    /** The variables that a statement gives a value to, or a part of one. */
    private static Stream<String> changedBy(SyntaxNode statement) {
        return switch (statement.kind()) {
            case DECLARATION -> Stream.of(statement.text());
            case OTHER -> statement.parts().stream().flatMap(LeftOutNotes::changedBy);
            case ASSIGNMENT -> {
                SyntaxNode target = statement.part(0);
                boolean isPart =
                        target.is(Kind.INDEX) || (target.is(Kind.MEMBER) && GeometryValues.indexOf(target.text()) >= 0);
                yield Stream.of((isPart ? target.part(0) : target).text());
            }
            default -> Stream.empty();
        };
    }

    private void addNames(SyntaxNode statement, Set<String> names) {
        Deque<SyntaxNode> waiting = new ArrayDeque<>(List.of(statement));
        while (!waiting.isEmpty()) {
            SyntaxNode syntax = waiting.pop();
            if ((syntax.is(Kind.NAME) || syntax.is(Kind.MEMBER))
                    && !CodeNames.SELVES.contains(syntax.text())
                    && !syntax.text().isEmpty()) {
                names.add(syntax.text());
            }
            if (!syntax.is(Kind.FUNCTION)) {
                waiting.addAll(syntax.parts());
            }
        }
    }

    private void report(UnfollowedUse use, String name) {
        if (!reported.add(use.line())) {
            return;
        }
        if (use.function().isEmpty()) {
            state.notes.add(use.line(), "unknown-property", use.name());
        } else if (name.isEmpty()) {
            state.notes.add(use.line(), "not-followed", use.function());
        } else {
            state.notes.add(use.line(), "unknown-call", use.function(), name);
        }
    }
}
