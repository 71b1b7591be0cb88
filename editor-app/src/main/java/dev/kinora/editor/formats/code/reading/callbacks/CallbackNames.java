package dev.kinora.editor.formats.code.reading.callbacks;

import dev.kinora.editor.edit.document.UnusedNames;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.CodeNames;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Closure;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Names the events that stand for callbacks. Each is named for what it does, and no two that differ share a name. */
public final class CallbackNames {
    private static final String NO_NAME = "callback";
    private static final int DEEPEST = 8;

    /** The functions that only call the function that they are given. */
    private static final Pattern WRAPPER = Pattern.compile(
            "x?pcall|handler|bind|call|apply|invoke|(?:CC|AX)_CALLBACK_\\d|performWithDelay|scheduleOnce|setTimeout|(?i:(?:safe|try)_?call)");

    private static final Pattern SETS_UP =
            Pattern.compile("set[A-Z]\\w*|runAction|addChild|stopAllActions|stopAction\\w*|retain|release");

    private static final Pattern FORMATS = Pattern.compile("sn?printf(?:_s)?");
    static final Pattern LOG = Pattern.compile("(?i)(?:cc|ax)?log(?:info|d)?|print(?:f|info)?|dump");

    /** The names that say nothing of what a callback does. */
    private static final Pattern VAGUE = Pattern.compile(
            "(?i)_?(?:cb|f|fn|fun|func|function|call|callback|callfunc|handler|lambda|on(?:Start|Complete))\\d*");

    private final ReaderState state;

    private final Map<String, String> byIdentity = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final UnusedNames numbered = new UnusedNames();

    CallbackNames(ReaderState state) {
        this.state = state;
    }

    /** What {@code bind}, {@code handler} or {@code CC_CALLBACK_0} gives. With other arguments it is another callback. */
    public static Value bound(EvaluatedCall call, ReaderState state) {
        boolean isMethod = call.name().equals("bind") && state.language() == SourceLanguage.JS;
        int at = call.name().equals("handler") ? 1 : 0;
        Value function = isMethod ? call.owner() : call.argument(at);
        Value object = call.argument(isMethod ? 0 : 1 - at);
        List<Value> given = call.arguments().stream().skip(isMethod ? 1 : 2).toList();
        if (function instanceof Closure closure && given.isEmpty()) {
            return state.language() == SourceLanguage.JS ? CallbackBlocks.withThis(closure, object) : closure;
        }
        SyntaxNode written = isMethod ? call.syntax().part(0) : call.syntax();
        if (function instanceof Closure && written.parts().size() > (isMethod ? 0 : at + 1)) {
            SyntaxNode named = written.part(isMethod ? 0 : at + 1);
            function = state.unknown(named).called(named.text());
        }
        return function instanceof UnknownValue named ? calledWith(named, object, given) : function;
    }

    /** A method with its object and its arguments, spelled as a call that is written out would be. */
    static UnknownValue calledWith(UnknownValue method, Value object, List<Value> arguments) {
        if (method.source().endsWith(")") || method.name().isEmpty()) {
            return method;
        }
        String source = method.source();
        String owner = object instanceof Nil
                ? source.substring(0, Math.max(0, source.lastIndexOf('.')))
                : GeometryValues.describe(object);
        String given = arguments.stream()
                .map(GeometryValues::describe)
                .filter(argument -> !argument.contains("placeholders"))
                .collect(Collectors.joining(","));
        boolean isOwn = owner.equals(UnknownValue.SELF)
                || owner.isEmpty()
                || (object instanceof Nil && Character.isUpperCase(owner.charAt(0)));
        return UnknownValue.of((isOwn ? "" : owner + ".") + method.name() + "(" + given + ")")
                .called(method.name());
    }

    /** For a function that is only named. */
    String of(Value callback) {
        UnknownValue named = calledWith(Arithmetic.asGuess(callback), Nil.NIL, List.of());
        String identity = named.source();
        int open = identity.indexOf('(');
        String name = named.name().isEmpty() ? NO_NAME : named.name();
        return name(
                identity,
                List.of(
                        name,
                        open < 0 || identity.endsWith("()") ? identity : name + identity.substring(open),
                        identity));
    }

    /** For a function of the code, of which the event stands for these statements. */
    String of(Closure closure, List<SyntaxNode> statements) {
        List<SyntaxNode> effects = new ArrayList<>();
        statements.forEach(statement -> collect(statement, effects, 0));
        Optional<String> own = state.functions.nameOf(closure);
        List<String> names = new ArrayList<>(
                own.filter(name -> effects.isEmpty() || !VAGUE.matcher(name).matches()).stream()
                        .toList());
        effects.stream()
                .sorted(Comparator.comparingInt(CallbackNames::rank))
                .limit(DEEPEST)
                .forEach(effect -> names.addAll(namesOf(effect)));
        names.add(NO_NAME);
        String identity = closure.function().text().isEmpty()
                ? statements.stream().map(this::spelling).collect(Collectors.joining(";"))
                : closure.function().text() + "()"
                        + (state.language() == SourceLanguage.LUA
                                ? closure.function().from()
                                : "");
        return name(identity, names.subList(0, Math.max(1, names.size() - 1)));
    }

    /** What a callback asks of the game tells more than how it sets up a node, and that more than an assignment. */
    private static int rank(SyntaxNode effect) {
        return effect.is(Kind.ASSIGNMENT)
                ? 2
                : effect.is(Kind.CALL) && SETS_UP.matcher(effect.part(0).text()).matches() ? 1 : 0;
    }

    /** The code of a statement, less its layout and any mention of the object itself. */
    private String spelling(SyntaxNode statement) {
        state.limits.spend(statement.to() - statement.from(), state.source.line(statement));
        return IntStream.range(statement.from(), statement.to())
                .mapToObj(state.source::token)
                .map(token -> !token.is(token.text())
                        ? '"' + token.text() + '"'
                        : token.is("->") || token.is(":") ? "." : token.text())
                .collect(Collectors.joining())
                .replaceAll("\\b(?:this|self)\\.", "");
    }

    /** Gathers the calls and assignments of some statements, not counting those in conditions and arguments. */
    private static void collect(SyntaxNode syntax, List<SyntaxNode> effects, int depth) {
        if (depth > DEEPEST) {
            return;
        }
        switch (syntax.kind()) {
            case CALL -> {
                String name = syntax.part(0).text();
                if (WRAPPER.matcher(name).matches()
                        || syntax.part(0).is(Kind.CALL)
                        || syntax.part(0).is(Kind.FUNCTION)) {
                    collectWrapped(wrappedBy(syntax), effects, depth + 1);
                } else if (isNamed(syntax.part(0))
                        && !FORMATS.matcher(name).matches()
                        && !(name.equals("start")
                                && syntax.part(0).is(Kind.MEMBER)
                                && syntax.part(0).part(0).is(Kind.CALL))
                        && !LOG.matcher(name).matches()) {
                    effects.add(syntax);
                }
            }
            case ASSIGNMENT -> effects.addAll(isNamed(syntax.part(0)) ? List.of(syntax) : List.of());
            case BLOCK, RETURN -> syntax.parts().forEach(part -> collect(part, effects, depth + 1));
            case LOOP, BINARY -> collect(syntax.last(), effects, depth + 1);
            case BRANCHES ->
                IntStream.range(0, syntax.parts().size() / 2)
                        .forEach(index -> collect(syntax.part(2 * index + 1), effects, depth + 1));
            default -> {}
        }
    }

    private static void collectWrapped(SyntaxNode function, List<SyntaxNode> effects, int depth) {
        if (isNamed(function)) {
            effects.add(function);
        } else {
            collect(function.is(Kind.FUNCTION) ? function.last() : function, effects, depth);
        }
    }

    private static SyntaxNode wrappedBy(SyntaxNode call) {
        SyntaxNode callee = call.part(0);
        if (!isNamed(callee)) {
            return callee;
        }
        boolean isOnFunction = callee.is(Kind.MEMBER)
                && Set.of("bind", "call", "apply").contains(callee.text())
                && !callee.part(0).is(Kind.NAME, "std");
        int at = callee.text().equals("handler") || callee.text().equals("performWithDelay") ? 2 : 1;
        SyntaxNode given = isOnFunction ? callee.part(0) : at < call.parts().size() ? call.part(at) : callee;
        return given.is(Kind.UNARY, "&") ? given.part(0) : given;
    }

    private static boolean isNamed(SyntaxNode syntax) {
        return syntax.is(Kind.NAME) || syntax.is(Kind.MEMBER);
    }

    /** From the shortest to the most telling. */
    private List<String> namesOf(SyntaxNode effect) {
        if (isNamed(effect)) {
            return List.of(effect.text());
        }
        SyntaxNode subject = effect.part(0);
        if (subject.is(Kind.MEMBER, "runAction")) {
            return List.of("animate " + subject.part(0).text().replaceFirst("^m?_", ""));
        }
        String name = effect.is(Kind.ASSIGNMENT) ? "set " + subject.text().replaceFirst("^m?_", "") : subject.text();
        String argument = effect.parts().size() > 1
                        && !effect.part(1).is(Kind.BINARY)
                        && !effect.part(1).is(Kind.FUNCTION)
                ? effect.part(1).text()
                : "";
        boolean hasOwner = subject.is(Kind.MEMBER)
                && !CodeNames.SELVES.contains(subject.part(0).text());
        return List.of(name, name + " " + argument, hasOwner ? subject.part(0).text() + " " + name : name);
    }

    private String name(String identity, List<String> candidates) {
        return byIdentity.computeIfAbsent(identity, unused -> {
            List<String> names = candidates.stream()
                    .map(CodeNames::identifier)
                    .filter(name -> !name.isEmpty())
                    .toList();
            String name = numbered.claim(names.stream()
                    .filter(candidate -> !taken.contains(candidate))
                    .findFirst()
                    .orElse(names.isEmpty() ? NO_NAME : names.get(0)));
            taken.add(name);
            return name;
        });
    }
}
