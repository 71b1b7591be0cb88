package dev.kinora.editor.formats.code.reading.syntax;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses the statements of C++ and JavaScript. Semicolons may be missing. */
public final class BracedStatements {
    private static final Set<String> JS_DECLARERS = Set.of("var", "let", "const");
    private static final Set<String> SCOPE_KEYWORDS =
            Set.of("namespace", "class", "struct", "union", "enum", "interface");
    private static final Set<String> SKIPPED = Set.of(
            ";",
            "else",
            "try",
            "finally",
            "export",
            "default",
            "public",
            "private",
            "protected",
            "throw",
            "delete",
            "template");
    private static final Set<String> IN_TYPES = Set.of("::", "*", "&", "&&", "~");
    private static final Set<String> BEFORE_VARIABLE = Set.of("*", "&", "&&", ">");
    private static final Set<String> AFTER_VARIABLE = Set.of("=", "(", "{", "[", ";", ",", ":");
    private static final Set<String> CASES = Set.of("case", "default");
    private static final Set<String> AFTER_SCOPE_HEAD = Set.of("{", ";", "=", "(");

    private final TokenCursor cursor;
    private final Expressions expressions;
    private final @Nullable Awaits awaits;
    private int functions;

    public BracedStatements(TokenCursor cursor) {
        this.cursor = cursor;
        this.expressions = new Expressions(cursor, this::functionBody);
        this.awaits = cursor.in(SourceLanguage.JS) ? new Awaits(cursor) : null;
    }

    public SyntaxNode block() {
        int from = cursor.at;
        List<SyntaxNode> statements = cursor.until(Set.of(), this::statement);
        return cursor.node(Kind.BLOCK, "", from, awaits == null ? statements : awaits.split(hoisted(statements)));
    }

    /** JavaScript knows a function that is declared after the {@code return}. */
    private static List<SyntaxNode> hoisted(List<SyntaxNode> statements) {
        List<SyntaxNode> ordered = new ArrayList<>(statements);
        for (int index = 1; index < ordered.size(); index++) {
            if (ordered.get(index - 1).is(Kind.RETURN) && ordered.get(index).is(Kind.FUNCTION)) {
                Collections.swap(ordered, index - 1, index);
            }
        }
        return ordered;
    }

    private SyntaxNode functionBody() {
        functions++;
        SyntaxNode body = block();
        functions--;
        return body;
    }

    private SyntaxNode statement() {
        cursor.limits.enter(cursor.peek().line());
        SyntaxNode parsed = bareStatement();
        cursor.takes(";");
        cursor.limits.leave();
        return parsed;
    }

    private SyntaxNode bareStatement() {
        int from = cursor.at;
        Token first = cursor.peek();
        if (first.is("{")) {
            return cursor.inside(this::block);
        }
        if (cursor.in(SourceLanguage.JS) && expressions.types.skipDeclaration()) {
            return cursor.nothing();
        }
        if (cursor.in(SourceLanguage.JS) && cursor.takes("delete")) {
            return cursor.assignment("", expressions.unary(), cursor.name("undefined"));
        }
        if (first.isIn(SKIPPED)) {
            cursor.at = first.is(";") ? from : cursor.afterTypeArguments(from + 1);
            return cursor.nothing();
        }
        if (first.isIn(SCOPE_KEYWORDS) && !cursor.token(from + 1).is(".")) {
            return namedScope();
        }
        return switch (first.kind() == Token.Kind.TEXT ? "" : first.text()) {
            case "if" -> branches();
            case "switch" -> cases();
            case "for", "while" -> loop();
            case "do" -> {
                cursor.at++;
                SyntaxNode body = statement();
                SyntaxNode condition = cursor.takes("while") ? condition() : cursor.nothing();
                yield cursor.node(Kind.LOOP, "do", from, cursor.nothing(), condition, cursor.nothing(), body);
            }
            case "break", "continue" -> cursor.node(Kind.JUMP, cursor.skip().text(), from);
            case "catch" -> {
                cursor.at++;
                yield cursor.node(Kind.BRANCHES, "", from, condition(), statement());
            }
            case "return" -> {
                cursor.at++;
                boolean bare = cursor.in(SourceLanguage.JS) && cursor.startsLine();
                yield cursor.node(Kind.RETURN, "", from, bare ? cursor.nothing() : expressions.expression());
            }
            default -> plain();
        };
    }

    /** A namespace or class, whose statements are read as if they stood outside it. */
    private SyntaxNode namedScope() {
        int from = cursor.at;
        boolean isEnum = cursor.skip().is("enum");
        while (cursor.hasMore() && !cursor.peek().isIn(AFTER_SCOPE_HEAD)) {
            cursor.limits.spend(1, cursor.peek().line());
            cursor.skip();
            if (cursor.in(SourceLanguage.JS)) {
                cursor.at = expressions.types.afterAngles(cursor.at);
                // What a class extends may be a call.
                cursor.at = cursor.sees("(") ? cursor.source.after(cursor.at) : cursor.at;
            }
        }
        if (!cursor.sees("{")) {
            cursor.at = from + 1;
            return cursor.nothing();
        }
        if (cursor.in(SourceLanguage.JS) && !cursor.token(from).is("namespace")) {
            return scriptType(from);
        }
        int outer = functions;
        functions = 0;
        SyntaxNode body = cursor.inside(isEnum ? cursor::nothing : this::block);
        functions = outer;
        return cursor.node(cursor.token(from).is("namespace") ? Kind.OTHER : Kind.BLOCK, "class", from, body.parts());
    }

    /** The braces of a class, enum or interface of JavaScript or TypeScript. */
    private SyntaxNode scriptType(int from) {
        String name = cursor.token(from + 1).text();
        if (cursor.token(from).is("enum")) {
            SyntaxNode constants = cursor.inside(expressions.members::constants);
            return cursor.node(Kind.DECLARATION, name, from, cursor.name("const"), constants);
        }
        SyntaxNode body =
                cursor.inside(cursor.token(from).is("class") ? () -> expressions.members.body(name) : cursor::nothing);
        return cursor.node(Kind.BLOCK, "class", from, body.parts());
    }

    private SyntaxNode condition() {
        return cursor.sees("(") ? cursor.inside(this::head) : cursor.nothing();
    }

    private SyntaxNode head() {
        SyntaxNode all = block();
        return cursor.joined(all.from(), all.parts());
    }

    private SyntaxNode branches() {
        int from = cursor.at;
        List<SyntaxNode> parts = new ArrayList<>();
        do {
            boolean last = !cursor.takes("if");
            parts.add(last ? cursor.name("true") : condition());
            parts.add(statement());
            if (last) {
                break;
            }
        } while (cursor.takes("else"));
        return cursor.node(Kind.BRANCHES, "", from, parts);
    }

    private SyntaxNode cases() {
        int from = cursor.at++;
        SyntaxNode subject = condition();
        // Each label compares the subject again, which must then be short and change nothing.
        boolean isPlain = subject.to() - subject.from() <= TokenCursor.LOOKAHEAD && !subject.is(Kind.ASSIGNMENT);
        SyntaxNode compared = isPlain ? subject : cursor.nothing();
        List<SyntaxNode> parts = new ArrayList<>();
        if (cursor.sees("{")) {
            cursor.inside(() -> {
                while (cursor.hasMore()) {
                    parts.add(labels(compared));
                    int start = cursor.at;
                    parts.add(cursor.node(Kind.BLOCK, "", start, cursor.until(CASES, this::statement)));
                }
                return parts;
            });
        }
        return cursor.node(Kind.OTHER, "", from, subject, cursor.node(Kind.BRANCHES, "switch", from, parts));
    }

    /** The labels before a statement of a switch, as the condition that leads to it. */
    private SyntaxNode labels(SyntaxNode subject) {
        int from = cursor.at;
        SyntaxNode condition = cursor.name("false");
        while (cursor.peek().isIn(CASES)) {
            boolean isDefault = cursor.skip().is("default");
            SyntaxNode constant = cursor.joined(from + 1, cursor.until(Set.of(":"), expressions::expression));
            cursor.skip();
            SyntaxNode test = cursor.node(Kind.BINARY, "==", from, subject, constant);
            if (isDefault || condition.is(Kind.NAME, "true")) {
                condition = cursor.name("true");
            } else {
                condition = condition.is(Kind.NAME) ? test : cursor.node(Kind.BINARY, "||", from, condition, test);
            }
        }
        return condition;
    }

    private SyntaxNode loop() {
        int from = cursor.at++;
        SyntaxNode head = condition();
        boolean counts = head.is(Kind.OTHER) && head.parts().size() == 3;
        List<SyntaxNode> parts =
                new ArrayList<>(counts ? head.parts() : List.of(head, cursor.nothing(), cursor.nothing()));
        parts.add(statement());
        return cursor.node(Kind.LOOP, "", from, parts);
    }

    /** A function, a declaration or an expression. They all start with names, which differ in what follows them. */
    private SyntaxNode plain() {
        int from = cursor.at;
        if (cursor.in(SourceLanguage.JS) && cursor.peek().isIn(JS_DECLARERS)) {
            return new DeclarationSyntax(cursor, expressions)
                    .declarations(cursor.skip().text(), from);
        }
        int end = from;
        String type = "";
        String name = "";
        while (end < from + TokenCursor.LOOKAHEAD && isInHead(end)) {
            if (cursor.token(end).isWord()) {
                type = name;
                name = cursor.token(end).text();
            }
            end = cursor.afterTypeArguments(end + 1);
        }
        cursor.limits.spend(end - from, cursor.peek().line());
        if (end > from && expressions.operands.bodyAfter(end) >= 0) {
            cursor.at = end;
            SyntaxNode function = expressions.operands.function(name, from);
            // Inside a function this is a macro, such as CCARRAY_FOREACH.
            return functions > 0 && cursor.in(SourceLanguage.CPP)
                    ? macroLoop(name, from, cursor.token(cursor.source.after(end) - 2), function.last())
                    : function;
        }
        // The definition of a static member has its class between its type and its name.
        boolean isStatic = functions == 0
                && end - from >= 4
                && cursor.token(end - 2).is("::")
                && cursor.token(end).is("=");
        Token before = cursor.token(end - (isStatic ? 4 : 2));
        type = isStatic ? before.text() : type;
        if (cursor.in(SourceLanguage.CPP)
                && end - from >= 2
                && cursor.token(end - 1).isWord()
                && !type.isEmpty()
                && (before.isWord() || before.isIn(BEFORE_VARIABLE))
                && cursor.token(end).isIn(AFTER_VARIABLE)
                && !(name.equals("runAction")
                        && before.line() != cursor.token(end).line())) {
            cursor.at = end - 1;
            return new DeclarationSyntax(cursor, expressions).declarations(before.is("*") ? "" : type, from);
        }
        return expressions.expression();
    }

    /** The engine's macros give each item to the variable that they name last. */
    private SyntaxNode macroLoop(String macro, int from, Token item, SyntaxNode body) {
        if (!macro.contains("FOREACH") || !item.isWord()) {
            return cursor.loop(from, cursor.nothing(), body);
        }
        SyntaxNode declared = cursor.node(Kind.DECLARATION, item.text(), body.from(), cursor.name(""));
        return cursor.loop(from, cursor.nothing(), cursor.node(Kind.BLOCK, "", body.from(), declared, body));
    }

    private boolean isInHead(int index) {
        Token token = cursor.token(index);
        if (cursor.in(SourceLanguage.JS)) {
            return token.isWord()
                    && !token.is("function")
                    && token.line() == cursor.peek().line();
        }
        return (token.isWord() && !token.isIn(SCOPE_KEYWORDS) && !token.is("if") && !token.is("for"))
                || token.isIn(IN_TYPES);
    }
}
