package dev.kinora.editor.formats.code.reading.exports;

import dev.kinora.editor.formats.code.reading.state.DefinedFunctions;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the calls with which Kinora's own code finds its nodes and sets up a play. */
public final class ExportedPlays {
    private static final String FIND_NODES = "findNodes";

    private static final String PLAYBACK = "playback";
    private static final String ROOT = "root";

    /** The helpers that give back their first argument. */
    private static final Set<String> WRAPPERS = Set.of("mayStop", "asSprite", "asProgress", "asLabel", "asParticles");

    /** Those that take the handle first, and give back their second. */
    private static final Set<String> CHECKS = Set.of("needProgress", "needLabel", "needParticles");

    private final ReaderState state;

    private final Evaluation evaluator;
    public final boolean hasPlayback;
    private @Nullable TableValue nodes;

    public ExportedPlays(ReaderState state, Evaluation evaluator) {
        this.state = state;
        this.evaluator = evaluator;
        // Not only in a whole export, since a few of its lines may be pasted.
        this.hasPlayback = state.source.tokens.stream().anyMatch(token -> token.is(PLAYBACK));
    }

    /** Whether this is {@code playback.run(node, action)}, which may have a tag as its third argument. */
    public static boolean isRun(SyntaxNode syntax) {
        return syntax.is(Kind.CALL) && syntax.parts().size() > 2 && isOnPlayback(syntax.part(0), "run");
    }

    private static boolean isOnPlayback(SyntaxNode callee, String method) {
        return callee.is(Kind.MEMBER, method) && callee.part(0).is(Kind.NAME, PLAYBACK);
    }

    private static boolean isOneOf(SyntaxNode callee, Set<String> helpers) {
        return callee.is(Kind.NAME) && helpers.contains(callee.text());
    }

    public Optional<Value> call(SyntaxNode call) {
        SyntaxNode callee = call.part(0);
        if (!hasPlayback || call.parts().size() < 2) {
            return Optional.empty();
        }
        if (callee.is(Kind.NAME, "showNow") || isOnPlayback(callee, "needPicture")) {
            // A start value is in its track too.
            return Optional.of(Value.Nil.NIL);
        }
        if (isOnPlayback(callee, "need") || isOnPlayback(callee, "listener") || isOneOf(callee, WRAPPERS)) {
            return Optional.of(evaluator.valueOf(call.part(1)));
        }
        if (isOneOf(callee, CHECKS) && call.parts().size() > 2) {
            return Optional.of(evaluator.valueOf(call.part(2)));
        }
        return callee.is(Kind.NAME, FIND_NODES) ? foundNodes() : Optional.empty();
    }

    /** What {@code findNodes} gives, if the code has that function. */
    Optional<Value> foundNodes() {
        return state.functions.helper(FIND_NODES).map(this::nodesOf);
    }

    private Value nodesOf(SyntaxNode finder) {
        if (nodes == null) {
            nodes = new TableValue();
            nodes.fields.put(ROOT, root(state.source.line(finder)));
            readLookups(finder.last(), nodes);
            if (state.comments.isForCreator()) {
                state.functions.helper(DefinedFunctions.RESET).ifPresent(new ExportedRests(nodes, evaluator)::read);
            }
        }
        return nodes;
    }

    private NodeObject root(int line) {
        NodeObject root = Objects.requireNonNullElseGet(
                state.nodeObjects.root, () -> state.nodeObjects.of(UnknownValue.named(ROOT), line));
        state.comments.rootId().ifPresent(id -> {
            root.id = id;
            root.named = true;
            root.spec = root.spec.with(NodeFields.ROOT, true);
        });
        return root;
    }

    /** Takes each {@code nodes.field = lookup} as carried out, as it is when the game hands over nothing. */
    private void readLookups(SyntaxNode syntax, TableValue found) {
        if (syntax.is(Kind.BLOCK) || syntax.is(Kind.BRANCHES)) {
            syntax.parts().forEach(part -> readLookups(part, found));
        } else if (syntax.is(Kind.ASSIGNMENT) && syntax.part(0).is(Kind.MEMBER)) {
            String field = syntax.part(0).text();
            SyntaxNode value = syntax.part(1);
            lookUp(value.is(Kind.BINARY) ? value.last() : value, found).ifPresent(node -> {
                if (!node.named) {
                    node.id = state.comments.meaningOf(field, state.source.line(syntax));
                    node.named = true;
                }
                found.fields.put(field, node);
            });
        }
    }

    private Optional<NodeObject> lookUp(SyntaxNode syntax, TableValue found) {
        int line = state.source.line(syntax);
        if (syntax.is(Kind.MEMBER)) {
            return found.field(syntax.text()) instanceof NodeObject node ? Optional.of(node) : Optional.empty();
        }
        if (!syntax.is(Kind.CALL) || syntax.parts().size() < 3) {
            return Optional.empty();
        }
        int number = evaluator.valueOf(syntax.last()) instanceof Value.Num given ? (int) given.value() : 1;
        Optional<NodeObject> node = lookUp(syntax.part(1), found);
        List<Value> steps = syntax.parts().stream()
                .skip(2)
                .flatMap(argument -> TableValue.itemsOf(evaluator.valueOf(argument)).stream())
                .filter(step -> !(step instanceof Value.Num))
                .toList();
        for (Value step : steps) {
            node = step instanceof Value.Text name
                    ? node.map(parent -> state.nodeObjects.child(parent, name.value(), number, line))
                    : Optional.empty();
        }
        return node;
    }
}
