package dev.kinora.editor.formats.code.reading.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * As much of the C++ preprocessor as one file allows. Of the branches of an {@code #if} the first is read, unless it is
 * {@code #if 0}; a {@code #define} becomes a constant or a function.
 */
final class Directives {
    private enum Branch {
        READ,
        SWITCHED_OFF,
        NOT_FIRST,
        INSIDE_UNREAD
    }

    private final CodeNotes notes;
    private final Deque<Branch> open = new ArrayDeque<>();
    private final List<Token> definitions = new ArrayList<>();
    private int switchedOff;

    Directives(CodeNotes notes) {
        this.notes = notes;
    }

    /** Takes the tokens that follow a {@code #}. */
    void read(List<Token> directive) {
        boolean never = directive.size() == 2 && directive.get(1).is("0");
        switch (directive.isEmpty() ? "" : directive.get(0).text()) {
            case "if", "ifdef", "ifndef" ->
                enter(!isReading() ? Branch.INSIDE_UNREAD : never ? Branch.SWITCHED_OFF : Branch.READ);
            case "else", "elif" -> {
                Branch before = leave();
                enter(before == Branch.SWITCHED_OFF ? Branch.READ : before == Branch.READ ? Branch.NOT_FIRST : before);
            }
            case "endif" -> leave();
            case "define" -> define(directive.subList(1, directive.size()));
            default -> {}
        }
    }

    private void enter(Branch branch) {
        open.push(branch);
        switchedOff += branch == Branch.SWITCHED_OFF ? 1 : 0;
    }

    private Branch leave() {
        Branch branch = open.isEmpty() ? Branch.READ : open.pop();
        switchedOff -= branch == Branch.SWITCHED_OFF ? 1 : 0;
        return branch;
    }

    private boolean isReading() {
        return open.isEmpty() || open.peek() == Branch.READ;
    }

    boolean keeps(Token token) {
        if (!isReading() && switchedOff == 0 && token.is("runAction")) {
            notes.add(token.line(), "other-build");
        }
        return isReading();
    }

    /** The macros as statements, to be read before the rest. */
    List<Token> definitions() {
        return definitions;
    }

    private void define(List<Token> macro) {
        if (!isReading() || macro.size() < 2 || !macro.get(0).isWord() || !Brackets.balance(macro)) {
            return;
        }
        Token name = macro.get(0);
        Token last = macro.get(macro.size() - 1);
        boolean takesArguments = macro.get(1).is("(") && macro.get(1).start() == name.end();
        int body = 1;
        while (takesArguments && !macro.get(body - 1).is(")")) {
            body++;
        }
        definitions.add(new Token(Token.Kind.WORD, "auto", name.line(), name.start(), name.start()));
        definitions.addAll(macro.subList(0, body));
        definitions.addAll(
                takesArguments ? List.of(name.implying("{"), name.implying("return")) : List.of(name.implying("=")));
        definitions.addAll(macro.subList(body, macro.size()));
        definitions.add(last.implying(takesArguments ? "}" : ";"));
    }
}
