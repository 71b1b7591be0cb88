package dev.kinora.editor.formats.code.reading.syntax;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses what operators work on: literals, names, lists and functions. */
public record Operands(TokenCursor cursor, Expressions expressions, Supplier<SyntaxNode> body) {
    public static final Set<String> WHOLE_TYPES =
            Set.of("int", "long", "short", "unsigned", "size_t", "ssize_t", "GLubyte", "uint8_t", "int32_t");
    public static final Set<String> REAL_TYPES = Set.of("float", "double", "CGFloat", "GLfloat", "ccTime");

    private static final Set<String> CASTS = Set.of("static_cast", "dynamic_cast", "reinterpret_cast", "const_cast");
    private static final Set<String> IN_TYPES = Set.of("::", "*", "&");
    private static final Set<String> AFTER_ARGUMENT_NAME = Set.of("=", ",", ":", "?");
    private static final Set<String> BEFORE_METHOD = Set.of("async", "get", "set", "*");
    private static final Set<String> NOT_IN_HEADS = Set.of(";", ",", "=", "(");
    private static final Set<String> LUA_KEYWORDS =
            Set.of("local", "return", "then", "else", "elseif", "if", "for", "while", "do", "repeat", "in", "break");

    /** Skips a cast in the manner of C, if one is next, and returns the last word of its type. */
    @Nullable
    String takeCast() {
        if (!cursor.in(SourceLanguage.CPP)
                || !cursor.sees("(")
                || !cursor.token(cursor.at + 1).isWord()) {
            return null;
        }
        int after = cursor.source.after(cursor.at);
        String type = "";
        for (int index = cursor.at + 1; index < after - 1; index++) {
            Token token = cursor.token(index);
            if (!token.isWord() && !token.isIn(IN_TYPES)) {
                return null;
            }
            type = token.isWord() ? token.text() : type;
        }
        boolean surelyType =
                cursor.token(after - 2).isIn(IN_TYPES) || WHOLE_TYPES.contains(type) || REAL_TYPES.contains(type);
        Token next = cursor.token(after);
        if (!surelyType && !(next.isWord() && next.line() == cursor.peek().line())) {
            return null;
        }
        cursor.at = after;
        return type;
    }

    SyntaxNode operand() {
        int from = cursor.at;
        if (cursor.in(SourceLanguage.JS)) {
            // A cast, or the types of a generic arrow.
            cursor.at = expressions.types.afterAngles(cursor.at);
            if (startsArrow()) {
                return arrow();
            }
        }
        if (cursor.in(SourceLanguage.CPP)) {
            cursor.takes("::");
        }
        return switch (cursor.peek().kind()) {
            case NUMBER -> cursor.node(Kind.NUMBER, cursor.skip().text(), from);
            case TEXT -> text();
            case WORD -> word();
            default -> bracket();
        };
    }

    private SyntaxNode text() {
        int from = cursor.at;
        StringBuilder text = new StringBuilder(cursor.skip().text());
        while (cursor.in(SourceLanguage.CPP) && cursor.peek().kind() == Token.Kind.TEXT) {
            text.append(cursor.skip().text());
        }
        return cursor.node(Kind.TEXT, text.toString(), from);
    }

    private SyntaxNode word() {
        int from = cursor.at;
        if (cursor.in(SourceLanguage.LUA)) {
            if (cursor.peek().isIn(LUA_KEYWORDS)) {
                return cursor.nothing();
            }
            if (cursor.sees("function")) {
                SyntaxNode function = cursor.inside(this::namedFunction);
                return cursor.node(Kind.FUNCTION, function.text(), from, function.parts());
            }
        } else if (cursor.in(SourceLanguage.JS) && cursor.takes("function")) {
            return namedFunction();
        } else if (cursor.peek().isIn(CASTS)) {
            String type = cursor.token(from + 2).text();
            cursor.at = cursor.afterTypeArguments(from + 1);
            return cursor.sees("(")
                    ? cursor.node(Kind.UNARY, type, from, cursor.inside(expressions::group))
                    : cursor.node(Kind.OTHER, "", from);
        } else if (cursor.sees("new") || cursor.sees("async") || cursor.sees("await")) {
            cursor.at++;
            if (cursor.in(SourceLanguage.CPP) && cursor.sees("(")) {
                cursor.skip();
            }
            cursor.limits.enter(cursor.peek().line());
            SyntaxNode made = operand();
            cursor.limits.leave();
            return made;
        }
        return cursor.node(Kind.NAME, cursor.skip().text(), from);
    }

    private SyntaxNode bracket() {
        int from = cursor.at;
        if (cursor.sees("(")) {
            SyntaxNode inner = cursor.inside(expressions::group);
            return cursor.node(inner.kind(), inner.text(), from, inner.parts());
        }
        if (cursor.sees("[") && cursor.in(SourceLanguage.CPP)) {
            cursor.skip();
            return function("", from);
        }
        if (cursor.sees("{") || (cursor.sees("[") && cursor.in(SourceLanguage.JS))) {
            boolean isObject = cursor.sees("{") && cursor.in(SourceLanguage.JS);
            return cursor.node(Kind.LIST, "", from, cursor.inside(() -> expressions.separated(() -> entry(isObject))));
        }
        return cursor.takes("...") ? cursor.node(Kind.NAME, "arguments", from) : cursor.nothing();
    }

    private SyntaxNode entry(boolean isObject) {
        int from = cursor.at;
        int afterKey = cursor.source.after(from);
        if (cursor.token(afterKey).is(cursor.in(SourceLanguage.LUA) ? "=" : ":")) {
            String key = cursor.token(cursor.sees("[") && afterKey == from + 3 ? from + 1 : from)
                    .text();
            cursor.at = afterKey + 1;
            SyntaxNode value = expressions.expression();
            boolean declaresFields = cursor.in(SourceLanguage.JS) && key.equals("properties") && value.is(Kind.LIST);
            return cursor.node(Kind.ENTRY, key, from, declaresFields ? expressions.members.properties(value) : value);
        }
        if (cursor.in(SourceLanguage.JS) && cursor.peek().isIn(BEFORE_METHOD) && bodyAfter(from + 2) >= 0) {
            cursor.at += cursor.token(from + 1).is("function") ? 0 : 1;
        }
        if (cursor.in(SourceLanguage.JS)
                && cursor.peek().isWord()
                && !cursor.sees("function")
                && bodyAfter(cursor.at + 1) >= 0) {
            String method = cursor.skip().text();
            return cursor.node(Kind.ENTRY, method, from, function(method, from));
        }
        SyntaxNode item = expressions.expression();
        // An object's {scale} is short for {scale: scale}.
        return isObject && item.is(Kind.NAME) ? cursor.node(Kind.ENTRY, item.text(), from, item) : item;
    }

    /** Where the body starts, if a function's arguments start at an index; else -1. */
    int bodyAfter(int arguments) {
        if (!cursor.token(arguments).is("(")) {
            return -1;
        }
        int index = cursor.source.after(arguments);
        if (cursor.in(SourceLanguage.JS)) {
            index = expressions.types.afterAnnotation(index);
            return cursor.token(index).is("{") ? index : -1;
        }
        Token first = cursor.token(index);
        boolean initializers = first.is(":") && cursor.in(SourceLanguage.CPP);
        boolean qualified = first.is(":") || first.isIn(Set.of("const", "override", "final", "noexcept", "throw"));
        for (int seen = 0; qualified && seen < TokenCursor.LOOKAHEAD * TokenCursor.LOOKAHEAD; seen++) {
            Token token = cursor.token(index);
            boolean initializes = initializers && cursor.token(index - 1).isWord();
            if ((token.is("{") && !initializes)
                    || token.is(";")
                    || token.kind() == Token.Kind.END
                    || (!initializers && seen > TokenCursor.LOOKAHEAD)) {
                break;
            }
            cursor.limits.spend(1, token.line());
            index = cursor.source.after(index);
        }
        return cursor.token(index).is("{") ? index : -1;
    }

    private SyntaxNode namedFunction() {
        int from = cursor.at;
        String name = "";
        while (cursor.peek().isWord() || cursor.sees(".") || cursor.sees(":") || cursor.sees("*")) {
            Token token = cursor.skip();
            name = token.isWord() ? token.text() : name;
        }
        if (cursor.in(SourceLanguage.JS)) {
            cursor.at = expressions.types.afterAngles(cursor.at);
        }
        return function(name, from);
    }

    /** Parses a function from its arguments on. */
    SyntaxNode function(String name, int from) {
        int start = bodyAfter(cursor.at);
        List<SyntaxNode> parts = new ArrayList<>(cursor.sees("(") ? cursor.inside(this::arguments) : List.of());
        if (cursor.in(SourceLanguage.LUA)) {
            parts.add(body.get());
        } else {
            cursor.at = Math.max(cursor.at, start);
            int last = cursor.at + TokenCursor.LOOKAHEAD;
            while (cursor.hasMore()
                    && cursor.at < last
                    && !cursor.sees("{")
                    && !cursor.peek().isIn(NOT_IN_HEADS)) {
                cursor.skip();
            }
            parts.add(cursor.sees("{") ? cursor.inside(body) : cursor.nothing());
        }
        return cursor.node(Kind.FUNCTION, name, from, parts);
    }

    private boolean startsArrow() {
        int after = cursor.source.after(cursor.at);
        return (cursor.sees("(") || cursor.peek().isWord())
                && cursor.token(cursor.sees("(") ? expressions.types.afterAnnotation(after) : after)
                        .is("=>");
    }

    private SyntaxNode arrow() {
        int from = cursor.at;
        List<SyntaxNode> parts = new ArrayList<>(
                cursor.sees("(")
                        ? cursor.inside(this::arguments)
                        : List.of(cursor.node(Kind.DECLARATION, cursor.skip().text(), from, cursor.name(""))));
        cursor.at = expressions.types.afterAnnotation(cursor.at) + 1;
        int start = cursor.at;
        parts.add(
                cursor.sees("{")
                        ? cursor.inside(body)
                        : cursor.node(
                                Kind.BLOCK, "", start, cursor.node(Kind.RETURN, "", start, expressions.expression())));
        return cursor.node(Kind.FUNCTION, "", from, parts);
    }

    private List<SyntaxNode> arguments() {
        List<SyntaxNode> declared = new ArrayList<>();
        while (cursor.hasMore()) {
            int from = cursor.at;
            String type = "";
            String name = "";
            while (cursor.hasMore() && !cursor.peek().isIn(AFTER_ARGUMENT_NAME)) {
                Token token = cursor.skip();
                type = token.isWord() ? name : type;
                name = token.isWord() ? token.text() : name;
                cursor.at = cursor.afterTypeArguments(cursor.at);
            }
            while (cursor.hasMore() && !cursor.sees("=") && !cursor.sees(",")) {
                cursor.skip();
                cursor.at = expressions.types.afterAngles(cursor.at);
            }
            SyntaxNode typed = cursor.name(type);
            declared.add(cursor.node(
                    Kind.DECLARATION,
                    name,
                    from,
                    cursor.takes("=") ? List.of(typed, expressions.expression()) : List.of(typed)));
            cursor.takes(",");
        }
        return declared;
    }
}
