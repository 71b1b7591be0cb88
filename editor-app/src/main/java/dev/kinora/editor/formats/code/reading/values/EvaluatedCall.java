package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import java.util.List;

/**
 * A call whose arguments have been worked out.
 *
 * @param owner what the function is a member of, or nil
 * @param path the names that lead to the function, its own last, with any variable replaced by what it stands for
 */
public record EvaluatedCall(Value owner, List<String> path, List<Value> arguments, SyntaxNode syntax, int line) {
    public String name() {
        return nameBack(0);
    }

    /** The name {@code steps} places before the function's own, or empty. */
    public String nameBack(int steps) {
        return steps < path.size() ? path.get(path.size() - 1 - steps) : "";
    }

    public Value argument(int index) {
        return Value.at(arguments, index);
    }

    public EvaluatedCall withArguments(List<Value> others) {
        return new EvaluatedCall(owner, path, others, syntax, line);
    }

    /** A call of one of the engine's methods that stands in this one's place. */
    public EvaluatedCall asCallOf(Value other, String method, Value... given) {
        return new EvaluatedCall(other, List.of("cc", method), List.of(given), syntax, line);
    }

    /** Three arguments as the path of a Bezier action. */
    public TableValue bezierFrom(int first) {
        return TableValue.of(List.of(argument(first), argument(first + 1), argument(first + 2)));
    }

    public boolean isBare() {
        return owner instanceof Value.Nil && path.size() == 1;
    }

    /** Whether this is a class's factory, as in {@code MoveBy::create}. */
    public boolean isFactory() {
        return name().startsWith("create") || name().startsWith("action") || name().equals("new");
    }

    /** The class that this makes, if it makes one, without the prefix that version 2 has. */
    public String className() {
        String name = isFactory() && path.size() > 1 ? nameBack(1) : name();
        return name.startsWith("CC") ? name.substring(2) : name;
    }
}
