package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.formats.ImportRefusal;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.code.reading.syntax.BracedStatements;
import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.editor.formats.code.reading.syntax.LuaStatements;
import dev.kinora.editor.formats.code.reading.syntax.ReaderLimits;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SourceTokens;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.syntax.TokenCursor;
import dev.kinora.editor.formats.code.reading.syntax.UndecodableText;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * A statement that touches an animated node, an action, or a value that one uses is followed or reported by its line.
 * These tests know nothing of how the reader does that. They change the code, and look at what comes out.
 */
class FollowedOrReportedTest {
    /** Calls that cannot change a motion. Creator's {@code add} makes a new vector, and a sprite is there, made or found. */
    private static final Pattern IDLE = Pattern.compile(
            "add|Sprite|addChild|addTo|retain|release|setName|setTag|(?i:(cc)?log)|print|get\\w+|\\w+Listener|setString|setButtonEnabled|emit");

    private static final Pattern SHORTCUT = Pattern.compile(
            "(move|scale|rotate|fade|skew|tint)(To|By|In|Out)|execute|playAnimation\\w+|performWithDelay");

    private static final List<Program> PROGRAMS = new ArrayList<>();

    /** The document and the codes of the notes, and the lines that have notes. */
    private record Outcome(List<Object> content, Set<Integer> lines) {
        static Optional<Outcome> of(String code, SourceLanguage language) {
            try {
                Imported read = CodeReader.read(code, language, "file", Work.unlimited());
                return Optional.of(new Outcome(
                        List.of(
                                read.document(),
                                read.notes().stream()
                                        .map(Message::code)
                                        .sorted()
                                        .toList()),
                        read.notes().stream().map(note -> note.place().line()).collect(Collectors.toSet())));
            } catch (ImportRefusal refusal) {
                return Optional.empty();
            }
        }
    }

    /** Some code, with its statements that hold no others. */
    private record Program(String code, SourceTokens source, List<SyntaxNode> statements) {
        static Program of(String code, SourceLanguage language) {
            SourceTokens source = new SourceTokens(
                    code, language, new CodeNotes(), new UndecodableText(code, StandardCharsets.UTF_8));
            TokenCursor cursor = new TokenCursor(source, new ReaderLimits(Work.unlimited()));
            List<SyntaxNode> statements = new ArrayList<>();
            collect(
                    language == SourceLanguage.LUA
                            ? new LuaStatements(cursor).block()
                            : new BracedStatements(cursor).block(),
                    false,
                    statements);
            // A macro's statement is not in the text.
            statements.removeIf(statement -> source.token(statement.from()).start()
                    == source.token(statement.from()).end());
            return new Program(code, source, statements);
        }

        private static void collect(SyntaxNode syntax, boolean isStatement, List<SyntaxNode> found) {
            if (isStatement && (syntax.is(Kind.CALL) || syntax.is(Kind.ASSIGNMENT))) {
                found.add(syntax);
            }
            for (int index = 0; index < syntax.parts().size(); index++) {
                boolean isBody = (syntax.is(Kind.BRANCHES) && index % 2 == 1) || (syntax.is(Kind.LOOP) && index == 3);
                collect(syntax.part(index), syntax.is(Kind.BLOCK) || isBody, found);
            }
        }

        int start(SyntaxNode syntax) {
            return source.token(syntax.from()).start();
        }

        int end(SyntaxNode syntax) {
            return source.token(syntax.to() - 1).end();
        }

        String text(SyntaxNode syntax) {
            return code.substring(start(syntax), end(syntax));
        }

        /** With each statement on a line of its own, so that a note vouches for one alone. */
        Program spread() {
            StringBuilder spread = new StringBuilder(code);
            statements.stream()
                    .flatMap(statement -> Stream.of(start(statement), end(statement)))
                    .sorted(Comparator.reverseOrder())
                    .forEach(at -> spread.insert(at, "\n"));
            return of(spread.toString(), source.language);
        }

        Optional<Outcome> outcome() {
            return Outcome.of(code, source.language);
        }

        Optional<Outcome> replacing(SyntaxNode statement, String other) {
            return Outcome.of(
                    code.substring(0, start(statement)) + other + code.substring(end(statement)), source.language);
        }

        String block(String statements) {
            return source.language == SourceLanguage.LUA ? "do " + statements + " end" : "{ " + statements + "; }";
        }

        boolean isNoted(SyntaxNode statement, Outcome outcome) {
            return IntStream.rangeClosed(
                            source.line(statement),
                            source.token(statement.to() - 1).line())
                    .anyMatch(outcome.lines()::contains);
        }

        Stream<String> words(SyntaxNode syntax) {
            return namesIn(syntax).map(SyntaxNode::text);
        }
    }

    /** The names in some code, less those that are called and those in functions. */
    private static Stream<SyntaxNode> namesIn(SyntaxNode syntax) {
        if (syntax.is(Kind.FUNCTION)) {
            return Stream.empty();
        }
        if (syntax.is(Kind.CALL)) {
            return Stream.concat(
                            syntax.part(0).parts().stream(),
                            syntax.parts().stream().skip(1))
                    .flatMap(FollowedOrReportedTest::namesIn);
        }
        boolean isVariable = syntax.is(Kind.NAME)
                || (syntax.is(Kind.MEMBER) && syntax.part(0).text().matches("this|self"));
        return isVariable
                ? Stream.of(syntax)
                        .filter(name -> name.text().matches("(?!(this|self|cc|true|false|nil|null(ptr)?)$)[a-z_]\\w*"))
                : syntax.parts().stream().flatMap(FollowedOrReportedTest::namesIn);
    }

    @BeforeAll
    static void readTheInputs() throws IOException {
        for (CodeInputs.Input input : CodeInputs.all()) {
            if (Outcome.of(input.code(), input.language()).isPresent()) {
                PROGRAMS.add(Program.of(input.code(), input.language()).spread());
            }
        }
    }

    @Test
    void aStatementThatCanBeDeletedUnnoticedIsIdle() {
        List<String> silent = new ArrayList<>();
        int followed = 0;
        for (Program program : PROGRAMS) {
            Outcome whole = program.outcome().orElseThrow();
            Map<Boolean, List<SyntaxNode>> byEffect = program.statements().stream()
                    .collect(Collectors.partitioningBy(statement -> !program.replacing(statement, program.block(""))
                            .map(Outcome::content)
                            .equals(Optional.of(whole.content()))));
            List<SyntaxNode> effective = byEffect.getOrDefault(true, List.of());
            Set<String> used = effective.stream().flatMap(program::words).collect(Collectors.toSet());
            followed += effective.size();
            byEffect.getOrDefault(false, List.of()).stream()
                    .filter(statement -> program.words(statement).anyMatch(used::contains))
                    .filter(statement -> !program.isNoted(statement, whole) && !isIdle(statement, program))
                    .forEach(statement -> silent.add(program.text(statement) + "   in   "
                            + program.code().replaceAll("\\s+", " ")));
        }

        assertThat(silent).isEmpty();
        assertThat(followed).isGreaterThan(400);
    }

    /**
     * A statement is idle by its name, if it stops what has not been run, or if a later one undoes it: the reader has
     * then followed it, which shows once that later one is gone.
     */
    private static boolean isIdle(SyntaxNode statement, Program program) {
        SyntaxNode call = statement.is(Kind.CALL) ? statement : statement.last();
        String called = call.is(Kind.CALL) ? call.part(0).text() : "";
        if (called.equals("removeAction") && call.last().is(Kind.CALL)) {
            // It stops what it runs.
            return true;
        }
        String text = program.text(statement);
        // A collider is not drawn, and a property's 0 stands for no value.
        if (text.contains("Collider")
                || (text.endsWith("= 0")
                        && program.code()
                                .substring(0, program.start(statement))
                                .strip()
                                .endsWith("@property"))) {
            return true;
        }
        if (IDLE.matcher(called).matches()
                || (called.startsWith("stop")
                        && !program.code()
                                .substring(0, program.start(statement))
                                .replaceFirst("(?s).*\\{", "")
                                .contains("runAction"))) {
            return true;
        }
        return program.statements().stream()
                .filter(later -> program.start(later) >= program.end(statement))
                .anyMatch(later -> {
                    String before = program.code().substring(0, program.start(later)) + program.block("");
                    Program cut = Program.of(
                            before + program.code().substring(program.end(later)), program.source().language);
                    return !cut.outcome()
                            .map(Outcome::content)
                            .equals(cut.replacing(statement, cut.block("")).map(Outcome::content));
                });
    }

    /** The node and the action of a statement that runs one, by the engine's call, a tween or a shortcut of Lua. */
    private static List<SyntaxNode> touchedBy(SyntaxNode run, SourceLanguage language) {
        if (!run.is(Kind.CALL) || !run.part(0).is(Kind.MEMBER)) {
            return List.of();
        }
        SyntaxNode callee = run.part(0);
        if (callee.text().equals("runAction")) {
            return List.of(callee.part(0), run.last());
        }
        if (language == SourceLanguage.LUA && SHORTCUT.matcher(callee.text()).matches()) {
            return List.of(callee.part(0).is(Kind.NAME, "transition") ? run.part(1) : callee.part(0));
        }
        if (!callee.text().equals("start")) {
            return List.of();
        }
        SyntaxNode first = callee.part(0);
        while (first.is(Kind.CALL)
                && first.part(0).is(Kind.MEMBER)
                && !first.part(0).text().equals("tween")) {
            first = first.part(0).part(0);
        }
        return List.of(first.is(Kind.CALL) ? first.last() : first);
    }

    @Test
    void anUnknownCallOnWhatIsRunOrRunOnIsReported() {
        List<String> silent = new ArrayList<>();
        int tried = 0;
        for (Program program : PROGRAMS) {
            Outcome whole = program.outcome().orElseThrow();
            for (SyntaxNode run : program.statements()) {
                if (touchedBy(run, program.source().language).isEmpty()
                        || program.isNoted(run, whole)
                        || program.replacing(run, program.block(""))
                                .map(Outcome::content)
                                .equals(Optional.of(whole.content()))) {
                    continue;
                }
                for (SyntaxNode touched : touchedBy(run, program.source().language)) {
                    if (namesIn(touched).noneMatch(touched::equals)) {
                        continue;
                    }
                    String name = program.text(touched);
                    for (String call : List.of(name + ".meddle()", "meddle(1, " + name + ")")) {
                        tried++;
                        Outcome meddled = program.replacing(run, program.block(call + ";\n" + program.text(run)))
                                .orElseThrow();
                        if (!meddled.lines().contains(program.source().line(run))) {
                            silent.add(call + "   in   " + program.code().replaceAll("\\s+", " "));
                        }
                    }
                }
            }
        }

        assertThat(silent).isEmpty();
        assertThat(tried).isGreaterThan(300);
    }
}
