package dev.kinora.editor.formats.code.reading.syntax;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Parses the statements of Lua. */
public final class LuaStatements {
    private static final Set<String> BRANCH_ENDS = Set.of("elseif", "else");

    private final TokenCursor cursor;
    private final Expressions expressions;

    public LuaStatements(TokenCursor cursor) {
        this.cursor = cursor;
        this.expressions = new Expressions(cursor, this::block);
    }

    public SyntaxNode block() {
        return block(Set.of());
    }

    private SyntaxNode block(Set<String> ends) {
        int from = cursor.at;
        return cursor.node(Kind.BLOCK, "", from, cursor.until(ends, this::statement));
    }

    private SyntaxNode statement() {
        int from = cursor.at;
        return switch (cursor.peek().isWord() ? cursor.peek().text() : "") {
            case "local" -> {
                cursor.at++;
                yield cursor.sees("function") ? localFunction() : assignment(true);
            }
            case "function" -> expressions.operands.operand();
            case "if" -> cursor.inside(this::branches);
            case "do" -> cursor.inside(this::block);
            case "for" -> loop();
            case "while" -> {
                cursor.at++;
                yield cursor.loop(from, expressions.expression(), body());
            }
            case "repeat" -> {
                SyntaxNode body = cursor.inside(this::block);
                SyntaxNode goesOn = cursor.node(Kind.UNARY, "not", cursor.at, List.of(expressions.expression()));
                yield cursor.node(Kind.LOOP, "do", from, cursor.nothing(), goesOn, cursor.nothing(), body);
            }
            case "break" -> cursor.node(Kind.JUMP, cursor.skip().text(), from);
            case "return" -> {
                cursor.at++;
                yield cursor.node(Kind.RETURN, "", from, values());
            }
            default -> assignment(false);
        };
    }

    private SyntaxNode localFunction() {
        SyntaxNode function = expressions.operands.operand();
        return cursor.node(Kind.DECLARATION, function.text(), function.from(), cursor.name(""), function);
    }

    private List<SyntaxNode> values() {
        List<SyntaxNode> values = new ArrayList<>();
        do {
            values.add(expressions.expression());
        } while (cursor.takes(","));
        return values;
    }

    private SyntaxNode assignment(boolean declares) {
        int from = cursor.at;
        List<SyntaxNode> targets = values();
        boolean assigns = cursor.takes("=");
        if (!assigns && !declares) {
            return cursor.joined(from, targets);
        }
        List<SyntaxNode> values = assigns ? values() : List.of();
        List<SyntaxNode> steps = new ArrayList<>();
        for (int index = 0; index < targets.size(); index++) {
            SyntaxNode target = targets.get(index);
            // A call may give several values, of which only the first can be known.
            SyntaxNode value = index < values.size()
                    ? values.get(index)
                    : assigns
                            ? new SyntaxNode(Kind.OTHER, "", List.of(), target.from(), target.to())
                            : cursor.name("nil");
            steps.add(
                    declares
                            ? cursor.node(Kind.DECLARATION, target.text(), from, cursor.name(""), value)
                            : cursor.assignment("", target, value));
        }
        steps.addAll(values.subList(Math.min(targets.size(), values.size()), values.size()));
        return cursor.joined(from, steps);
    }

    private SyntaxNode branches() {
        int from = cursor.at;
        List<SyntaxNode> parts = new ArrayList<>();
        do {
            parts.add(cursor.takes("else") ? cursor.name("true") : expressions.expression());
            cursor.takes("then");
            parts.add(block(BRANCH_ENDS));
        } while (cursor.takes("elseif") || cursor.sees("else"));
        return cursor.node(Kind.BRANCHES, "", from, parts);
    }

    private SyntaxNode loop() {
        int from = cursor.at++;
        List<SyntaxNode> names = values();
        boolean counts = cursor.takes("=");
        cursor.takes("in");
        List<SyntaxNode> range = values();
        if (!counts || range.size() < 2) {
            List<SyntaxNode> head = new ArrayList<>(range);
            names.forEach(name -> head.add(cursor.node(Kind.DECLARATION, name.text(), from, cursor.name(""))));
            return cursor.loop(from, cursor.node(Kind.OTHER, "", from, head), body());
        }
        SyntaxNode counter = names.get(0);
        SyntaxNode step = range.size() > 2 ? range.get(2) : cursor.node(Kind.NUMBER, "1", from);
        return cursor.node(
                Kind.LOOP,
                "",
                from,
                cursor.node(Kind.DECLARATION, counter.text(), from, cursor.name(""), range.get(0)),
                cursor.node(Kind.BINARY, step.is(Kind.UNARY, "-") ? ">=" : "<=", from, counter, range.get(1)),
                cursor.node(Kind.ASSIGNMENT, "+", from, counter, step),
                body());
    }

    private SyntaxNode body() {
        return cursor.sees("do") ? cursor.inside(this::block) : cursor.nothing();
    }
}
