package dev.kinora.editor.formats.code.reading.syntax;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Parses the variables that a statement of C++ or JavaScript declares. */
record DeclarationSyntax(TokenCursor cursor, Expressions expressions) {
    private static final Set<String> BEFORE_NAME = Set.of("::", "*", "&", "&&", "~");

    SyntaxNode declarations(String type, int from) {
        List<SyntaxNode> declared = new ArrayList<>();
        do {
            while (cursor.peek().isIn(BEFORE_NAME)) {
                cursor.skip();
            }
            boolean unpacks = cursor.in(SourceLanguage.JS) && (cursor.sees("{") || cursor.sees("["));
            declared.add(unpacks ? unpacking(type) : declaration(type));
        } while (cursor.takes(","));
        return cursor.joined(from, declared);
    }

    /** {@code const {x, y: top} = point} or {@code const [a, b] = list}, as a declaration for each name. */
    private SyntaxNode unpacking(String type) {
        int from = cursor.at;
        List<SyntaxNode> names = expressions.operands.operand().parts();
        cursor.at = expressions.types.afterAnnotation(cursor.at);
        boolean given = cursor.takes("=");
        SyntaxNode value = given || cursor.takes("of") ? expressions.expression() : cursor.nothing();
        SyntaxNode typed = cursor.name(type);
        // No code can spell this variable, which lets the value be worked out once.
        boolean plain = value.is(Kind.NAME) || value.is(Kind.MEMBER);
        SyntaxNode whole = !given ? cursor.nothing() : plain ? value : cursor.name(" ");
        List<SyntaxNode> declared =
                new ArrayList<>(List.of(plain ? value : cursor.node(Kind.DECLARATION, " ", from, typed, value)));
        for (int index = 0; index < names.size(); index++) {
            SyntaxNode name = names.get(index);
            SyntaxNode part = name.is(Kind.ENTRY)
                    ? cursor.node(Kind.MEMBER, name.text(), name.from(), whole)
                    : cursor.node(Kind.INDEX, "", name.from(), whole, cursor.node(Kind.NUMBER, "" + index, from));
            SyntaxNode variable = name.is(Kind.ENTRY) || name.is(Kind.ASSIGNMENT) ? name.part(0) : name;
            if (variable.is(Kind.NAME)) {
                SyntaxNode taken = name.is(Kind.ASSIGNMENT) ? cursor.node(Kind.OTHER, "", name.from()) : part;
                declared.add(cursor.node(Kind.DECLARATION, variable.text(), name.from(), typed, taken));
            }
        }
        return cursor.node(Kind.OTHER, "", from, declared);
    }

    private SyntaxNode declaration(String type) {
        int from = cursor.at;
        String name = cursor.skip().text();
        boolean isArray = false;
        while (cursor.sees("[")) {
            isArray = true;
            cursor.skip();
        }
        SyntaxNode typed = cursor.node(Kind.NAME, isArray ? "array" : type, from);
        if (cursor.in(SourceLanguage.JS)) {
            cursor.at = expressions.types.afterAnnotation(cursor.at + (cursor.sees("!") ? 1 : 0));
        }
        if (cursor.takes("=") || cursor.sees("{")) {
            return cursor.node(Kind.DECLARATION, name, from, typed, expressions.expression());
        }
        if (cursor.sees("(") && cursor.in(SourceLanguage.CPP)) {
            SyntaxNode made = expressions.call(typed, cursor.inside(expressions::list));
            return cursor.node(Kind.DECLARATION, name, from, typed, made);
        }
        // What a loop runs over.
        if (cursor.takes(":") || cursor.takes("of") || cursor.takes("in")) {
            SyntaxNode range = cursor.node(Kind.OTHER, "", from, expressions.expression());
            return cursor.node(Kind.DECLARATION, name, from, typed, range);
        }
        return cursor.node(Kind.DECLARATION, name, from, typed);
    }
}
