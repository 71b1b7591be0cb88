package dev.kinora.editor.formats.code.reading.syntax;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Parses the operators and calls of all the languages. It never fails: what it cannot place has an unknown value. */
final class Expressions {
    private static final List<Set<String>> LEVELS = List.of(
            Set.of("||", "or", "??"),
            Set.of("&&", "and"),
            Set.of("|", "&", "<<", "instanceof"),
            Set.of("==", "!=", "~=", "===", "!==", "<", ">", "<=", ">="),
            Set.of(".."),
            Set.of("+", "-"),
            Set.of("*", "/", "%"),
            Set.of("^"));
    private static final Map<String, Integer> LEVEL_OF = new HashMap<>();
    private static final int POWER = LEVELS.size() - 1;
    private static final Set<String> ASSIGNMENTS = Set.of("=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=");
    private static final Set<String> LOGICAL_ASSIGNMENTS = Set.of("??=", "||=", "&&=");
    private static final Set<String> PREFIXES = Set.of("-", "+", "!", "not", "~", "#", "*", "&", "...", "typeof");
    private static final Set<String> STEPS = Set.of("++", "--");
    private static final Set<String> DOTS = Set.of(".", "->", "::");
    private static final Set<String> AFTER_TYPE_ARGUMENTS = Set.of("(", "{", "::");

    static {
        for (int level = 0; level < LEVELS.size(); level++) {
            for (String operator : LEVELS.get(level)) {
                LEVEL_OF.put(operator, level);
            }
        }
    }

    final Operands operands;

    final TypeSyntax types;
    final ClassMembers members;
    private final TokenCursor cursor;

    /** {@code body} parses the statements of a function. */
    Expressions(TokenCursor cursor, Supplier<SyntaxNode> body) {
        this.cursor = cursor;
        this.types = new TypeSyntax(cursor);
        this.members = new ClassMembers(cursor, this, types);
        this.operands = new Operands(cursor, this, body);
    }

    SyntaxNode expression() {
        int from = cursor.at;
        cursor.limits.enter(cursor.peek().line());
        SyntaxNode parsed = binary(0);
        if (cursor.takes("?")) {
            SyntaxNode yes = expression();
            cursor.takes(":");
            parsed = cursor.node(Kind.CHOICE, "", from, parsed, yes, expression());
        } else if (!cursor.in(SourceLanguage.LUA) && cursor.peek().isIn(ASSIGNMENTS)) {
            String operator = cursor.skip().text().replace("=", "");
            parsed = cursor.assignment(operator, parsed, expression());
        } else if (cursor.peek().isIn(LOGICAL_ASSIGNMENTS)) {
            cursor.at++;
            parsed = cursor.assignment("", parsed, expression());
        }
        cursor.limits.leave();
        return parsed;
    }

    private SyntaxNode binary(int lowest) {
        int from = cursor.at;
        SyntaxNode left = unary();
        while (cursor.peek().isIn(LEVEL_OF.keySet())) {
            int level = LEVEL_OF.getOrDefault(cursor.peek().text(), 0);
            if (level < lowest) {
                break;
            }
            String operator = cursor.skip().text();
            SyntaxNode right = binary(level + 1);
            left = cursor.node(Kind.BINARY, operator, from, left, right);
        }
        return left;
    }

    SyntaxNode unary() {
        int from = cursor.at;
        boolean steps = cursor.peek().isIn(STEPS);
        boolean spreadsArguments = cursor.in(SourceLanguage.LUA) && cursor.sees("...");
        String cast = operands.takeCast();
        if (cast == null && (spreadsArguments || (!steps && !cursor.peek().isIn(PREFIXES)))) {
            return postfix(operands.operand());
        }
        String operator = cast == null ? cursor.skip().text() : cast;
        cursor.limits.enter(cursor.peek().line());
        SyntaxNode operand = binary(POWER);
        cursor.limits.leave();
        return steps ? step(operator, operand) : cursor.node(Kind.UNARY, operator, from, operand);
    }

    private SyntaxNode step(String operator, SyntaxNode target) {
        return cursor.assignment(operator.substring(1), target, cursor.node(Kind.NUMBER, "1", cursor.at));
    }

    private SyntaxNode postfix(SyntaxNode operand) {
        SyntaxNode parsed = operand;
        boolean empty = operand.from() == cursor.at;
        for (int before = -1; !empty && before != cursor.at; ) {
            before = cursor.at;
            parsed = suffix(parsed);
        }
        return parsed;
    }

    private SyntaxNode suffix(SyntaxNode operand) {
        int from = operand.from();
        boolean lua = cursor.in(SourceLanguage.LUA);
        boolean named = operand.is(Kind.NAME) || operand.is(Kind.MEMBER);
        Token next = cursor.token(cursor.at + 1);
        if ((cursor.peek().isIn(DOTS) || (lua && cursor.sees(":"))) && next.isWord()) {
            cursor.at++;
            return cursor.node(Kind.MEMBER, cursor.skip().text(), from, operand);
        }
        if (cursor.sees("(") || (named && cursor.sees("{") && cursor.in(SourceLanguage.CPP))) {
            return call(operand, cursor.inside(this::list));
        }
        if (lua && named && (cursor.sees("{") || cursor.peek().kind() == Token.Kind.TEXT)) {
            return call(operand, List.of(operands.operand()));
        }
        if (cursor.sees("[")) {
            SyntaxNode index = cursor.inside(this::group);
            return cursor.node(Kind.INDEX, "", from, operand, index);
        }
        if (cursor.peek().isIn(STEPS) && !cursor.startsLine()) {
            return step(cursor.skip().text(), operand);
        }
        if (cursor.in(SourceLanguage.JS)) {
            skipTypeScript(named, next);
        } else if (!lua && named) {
            skipBefore(cursor.afterTypeArguments(cursor.at), AFTER_TYPE_ARGUMENTS);
        }
        return operand;
    }

    private void skipBefore(int index, Set<String> expected) {
        cursor.at = cursor.token(index).isIn(expected) ? index : cursor.at;
    }

    /** Skips the arguments of a generic function, {@code as Type} and {@code !}. */
    private void skipTypeScript(boolean afterName, Token next) {
        if (cursor.startsLine()) {
            return;
        }
        if (cursor.sees("!") && !next.isWord()) {
            cursor.at++;
        } else if (cursor.sees("!")) {
            cursor.at += next.is("as") || !types.isOnLineBefore(cursor.at + 1) ? 1 : 0;
        } else if (cursor.takes("as") || cursor.takes("satisfies")) {
            cursor.at = types.afterType(cursor.at);
        } else if (afterName) {
            skipBefore(types.afterAngles(cursor.at), Set.of("("));
        }
    }

    SyntaxNode call(SyntaxNode callee, List<SyntaxNode> arguments) {
        List<SyntaxNode> parts = new ArrayList<>(List.of(callee));
        parts.addAll(arguments);
        return cursor.node(Kind.CALL, "", callee.from(), parts);
    }

    /** All that is left in a bracket, split at its commas. */
    List<SyntaxNode> list() {
        return separated(this::expression);
    }

    List<SyntaxNode> separated(Supplier<SyntaxNode> parser) {
        Set<String> separators = cursor.in(SourceLanguage.LUA) ? Set.of(",", ";") : Set.of(",");
        List<SyntaxNode> items = new ArrayList<>();
        while (cursor.hasMore()) {
            int from = cursor.at;
            items.add(cursor.joined(from, cursor.until(separators, parser)));
            cursor.skip();
        }
        return items;
    }

    /** All that is left in a bracket, as one expression. */
    SyntaxNode group() {
        int from = cursor.at;
        return cursor.joined(from, cursor.until(Set.of(), this::expression));
    }
}
