package dev.kinora.editor.formats.code.reading.state;

import dev.kinora.editor.formats.code.reading.syntax.SourceTokens;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Closure;
import dev.kinora.editor.formats.code.reading.values.VariableScope;
import dev.kinora.editor.formats.code.reading.values.Variables;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The functions that the code defines: their names, and which of them are being read for a call. */
public final class DefinedFunctions {
    /** The helper of an export that puts its nodes back to Rest. */
    public static final String RESET = "reset";

    /**
     * By key, the animation that a function is defined in, and once it is read its own. One that is read where it is used
     * has none.
     */
    public final Map<Integer, FunctionAnimation> animations = new HashMap<>();
    /** Whether the statements outside any function have all been read. */
    public boolean isFileRead;

    private final SourceTokens source;
    private final ExportComments comments;
    private final Variables variables;
    private final Map<Integer, String> names = new HashMap<>();
    private final Map<String, Closure> byName = new HashMap<>();
    private final Map<String, SyntaxNode> helpers = new HashMap<>();
    private final Deque<Integer> calling = new ArrayDeque<>();

    DefinedFunctions(SourceTokens source, ExportComments comments, Variables variables) {
        this.source = source;
        this.comments = comments;
        this.variables = variables;
    }

    /** A function's key is the index of its first token. */
    public static int keyOf(Closure closure) {
        return closure.function().from();
    }

    public boolean atTop() {
        return !isFileRead && calling.isEmpty();
    }

    /** Whether a function is being read for a call of it. What it runs counts when it is read for itself. */
    public boolean isCalling() {
        return !calling.isEmpty();
    }

    public boolean isCalling(Closure closure) {
        return calling.contains(keyOf(closure));
    }

    public int callDepth() {
        return calling.size();
    }

    /** Reads code as a part of a call of a function, with some variables. */
    public <T> T inCall(Closure closure, VariableScope scope, Supplier<T> reading) {
        calling.push(keyOf(closure));
        T read = variables.within(scope, reading);
        calling.pop();
        return read;
    }

    /** Reads parts of a callback with the variables that it sees, unless that callback is already being read. */
    public <T> Optional<T> inCallback(Closure closure, Supplier<T> reading) {
        return isCalling(closure)
                ? Optional.empty()
                : Optional.of(inCall(closure, closure.scope().newFunction(), reading));
    }

    /** The same for all that a callback does, which is then not read as an animation. */
    public Optional<Value> insteadOfCallback(Closure closure, Supplier<Value> reading) {
        Optional<Value> value = inCallback(closure, reading);
        value.ifPresent(unused -> animations.remove(keyOf(closure)));
        return value;
    }

    public void addHelper(SyntaxNode function) {
        helpers.putIfAbsent(function.text(), function);
    }

    /** A function of an export that is no animation, such as {@code findNodes}. */
    public Optional<SyntaxNode> helper(String name) {
        return Optional.ofNullable(helpers.get(name));
    }

    public boolean isHelper(Closure closure) {
        boolean resets = comments.isExported() && closure.function().text().equals(RESET);
        return resets
                || comments.runsMotionAt(source.line(closure.function()))
                || comments.isInHelpers(
                        source.token(closure.function().to() - 1).line());
    }

    public void name(Closure closure, String name) {
        names.putIfAbsent(keyOf(closure), name);
        if (!isHelper(closure)) {
            byName.putIfAbsent(name, closure);
        }
    }

    public Optional<String> nameOf(Closure closure) {
        return Optional.ofNullable(names.get(keyOf(closure)));
    }

    /** Names a callback after its event, for the animation that it may start. */
    public void nameEvent(Closure closure, String event) {
        names.putIfAbsent(keyOf(closure), event);
    }

    public Optional<Closure> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    public static List<SyntaxNode> argumentsOf(SyntaxNode function) {
        return function.parts().subList(0, function.parts().size() - 1).stream()
                .filter(argument -> !argument.text().equals("self"))
                .toList();
    }
}
