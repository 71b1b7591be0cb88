package dev.kinora.editor.formats.code.reading.syntax;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Parses the classes and enums of JavaScript and TypeScript. A field's first value becomes an assignment to it. */
record ClassMembers(TokenCursor cursor, Expressions expressions, TypeSyntax types) {
    private static final Set<String> MODIFIERS = Set.of(
            "public",
            "private",
            "protected",
            "static",
            "readonly",
            "abstract",
            "override",
            "declare",
            "async",
            "get",
            "set",
            "accessor");
    private static final Set<String> BEFORE_NAME = Set.of("*", "#");
    private static final Set<String> AFTER_NAME = Set.of("?", "!");
    private static final Pattern BLANK = Pattern.compile("0(\\.0*)?|true|false|ZERO");
    private static final Set<String> NOTHING = Set.of("null", "undefined");

    /** All that is left in the braces of a class. */
    SyntaxNode body(String className) {
        int from = cursor.at;
        return cursor.node(Kind.BLOCK, "", from, cursor.until(Set.of(), () -> member(className)));
    }

    private SyntaxNode member(String className) {
        boolean isInScene = types.skipDecorators();
        int from = cursor.at;
        boolean isStatic = false;
        while (cursor.peek().isIn(BEFORE_NAME)
                || (cursor.peek().isIn(MODIFIERS) && startsName(cursor.token(cursor.at + 1)))) {
            isStatic |= cursor.skip().is("static");
        }
        if (cursor.sees("static") && cursor.token(cursor.at + 1).is("{")) {
            cursor.at++;
            return expressions.operands.function("", from);
        }
        String name = cursor.skip().text();
        cursor.at = types.afterAngles(cursor.at + (cursor.peek().isIn(AFTER_NAME) ? 1 : 0));
        if (expressions.operands.bodyAfter(cursor.at) >= 0) {
            return expressions.operands.function(name, from);
        }
        if (cursor.sees("(")) {
            cursor.skip();
        }
        cursor.at = types.afterAnnotation(cursor.at);
        if (!cursor.takes("=")) {
            return cursor.nothing();
        }
        SyntaxNode value = expressions.expression();
        return isInScene && !isStatic
                ? property(name, value, from)
                : field(isStatic ? className : "this", name, value, from);
    }

    /** A field that the scene sets too. A zero or a flag is what its author wrote for want of a value, so it is only a guess. */
    private SyntaxNode property(String name, SyntaxNode value, int from) {
        if (value.is(Kind.CALL) && value.parts().stream().skip(1).allMatch(ClassMembers::isBlank)) {
            return cursor.nothing();
        }
        if (isBlank(value)) {
            cursor.source.countWrite(name);
        }
        return field("this", name, value, from);
    }

    private static boolean isBlank(SyntaxNode value) {
        return !value.is(Kind.TEXT) && BLANK.matcher(value.text()).matches();
    }

    private static boolean startsName(Token token) {
        return token.isWord() || token.isIn(BEFORE_NAME);
    }

    /** Null and an empty list only keep the place of what the scene or the game puts there. */
    private SyntaxNode field(String owner, String name, SyntaxNode value, int from) {
        if ((value.is(Kind.NAME) && NOTHING.contains(value.text()))
                || (value.is(Kind.LIST) && value.parts().isEmpty())) {
            return cursor.nothing();
        }
        SyntaxNode holder = new SyntaxNode(Kind.NAME, owner, List.of(), from, from + 1);
        return cursor.assignment("", new SyntaxNode(Kind.MEMBER, name, List.of(holder), from, from + 1), value);
    }

    /** The {@code properties} of Creator 2's {@code cc.Class}, each a value or a description with a {@code default}. */
    SyntaxNode properties(SyntaxNode list) {
        List<SyntaxNode> fields = new ArrayList<>();
        for (SyntaxNode entry : list.parts()) {
            if (entry.is(Kind.ENTRY)) {
                SyntaxNode given = entry.last();
                Optional<SyntaxNode> value = given.is(Kind.LIST)
                        ? given.parts().stream()
                                .filter(part -> part.is(Kind.ENTRY, "default"))
                                .map(SyntaxNode::last)
                                .findFirst()
                        : Optional.of(given);
                // A name in the place of a value is the property's type.
                value.filter(known -> !namesType(known))
                        .ifPresent(known -> fields.add(property(entry.text(), known, entry.from())));
                if (given.is(Kind.LIST)) {
                    given.parts().stream()
                            .filter(part -> part.is(Kind.ENTRY) && part.last().is(Kind.FUNCTION))
                            .forEach(fields::add);
                }
            }
        }
        return cursor.node(Kind.OTHER, "", list.from(), fields);
    }

    private static boolean namesType(SyntaxNode value) {
        return value.is(Kind.MEMBER) ? value.part(0).is(Kind.NAME, "cc") : value.is(Kind.NAME, "require");
    }

    /** All that is left in the braces of an enum, as an object. */
    SyntaxNode constants() {
        int from = cursor.at;
        List<SyntaxNode> entries = new ArrayList<>();
        SyntaxNode base = cursor.node(Kind.NUMBER, "0", from);
        for (int since = 0; cursor.hasMore(); since++) {
            int start = cursor.at;
            String name = cursor.skip().text();
            if (cursor.takes("=")) {
                base = expressions.expression();
                since = 0;
            }
            SyntaxNode count = cursor.node(Kind.NUMBER, String.valueOf(since), start);
            entries.add(cursor.node(
                    Kind.ENTRY, name, start, since == 0 ? base : cursor.node(Kind.BINARY, "+", start, base, count)));
            cursor.takes(",");
        }
        return cursor.node(Kind.LIST, "", from, entries);
    }
}
