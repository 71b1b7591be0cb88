package dev.kinora.editor.formats.code.reading.state;

import dev.kinora.editor.formats.code.printing.EngineHeader;
import dev.kinora.editor.formats.code.reading.syntax.Escapes;
import dev.kinora.editor.formats.code.reading.syntax.ReaderLimits;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SourceTokens;
import dev.kinora.editor.formats.code.reading.syntax.Token;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Spec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the comments of Kinora's own exports, which keep the names that identifiers cannot hold. */
public final class ExportComments {
    private static final Pattern PLAYS = Pattern.compile("Plays \"(.*)\"\\.");
    private static final Pattern MOTION = Pattern.compile("The motion \"(.*)\"\\.");
    private static final Pattern RUNS = Pattern.compile("Runs the motion \".*\" on any node\\.");
    private static final Pattern STANDS_FOR = Pattern.compile("(\\w+) stands for \"(.*)\"\\.");
    private static final Pattern STAGE =
            Pattern.compile("The stage is ([\\d.]{1,12}) x ([\\d.]{1,12}), at ([\\d.]{1,12}) fps\\.");
    private static final Pattern CONTENT_SCALE = Pattern.compile("Expects a content scale factor of ([\\d.]{1,12})\\.");
    private static final Pattern SEED = Pattern.compile("The preview's seed is (-?\\d{1,10})\\..*");

    private final SourceLanguage language;
    private final Map<Integer, String> byLine = new HashMap<>();
    private final boolean exported;
    private final int helpersEnd;

    /** The export for Creator has its helpers last. */
    private final int helpersStart;

    ExportComments(SourceTokens source) {
        language = source.language;
        source.comments.forEach(comment -> byLine.put(comment.line(), comment.text()));
        exported = byLine.values().stream().anyMatch(text -> text.startsWith("Exported by Kinora for "));
        helpersEnd = source.comments.stream()
                .filter(comment -> exported
                        && (PLAYS.matcher(comment.text()).matches()
                                || MOTION.matcher(comment.text()).matches()))
                .mapToInt(Token::line)
                .min()
                .orElse(0);
        helpersStart = !isForCreator()
                ? Integer.MAX_VALUE
                : source.comments.stream()
                        .filter(comment -> Stream.of(PLAYS, MOTION, RUNS)
                                .anyMatch(pattern ->
                                        pattern.matcher(comment.text()).matches()))
                        .mapToInt(comment -> comment.line())
                        .max()
                        .stream()
                        .map(line -> source.endOfBracesAfter(line) + 1)
                        .findFirst()
                        .orElse(0);
    }

    public boolean isForCreator() {
        return byLine.values().stream().anyMatch(text -> text.startsWith("Exported by Kinora for Cocos Creator"));
    }

    public boolean isExported() {
        return exported;
    }

    /** Whether a line is among the small functions that an export brings, which are known by their names. */
    public boolean isInHelpers(int line) {
        return line < helpersEnd || line >= helpersStart;
    }

    /** The id or name that an identifier, declared on a line, stands for. */
    public String meaningOf(String identifier, int line) {
        return above(line, STANDS_FOR)
                .filter(comment -> comment.group(1).equals(identifier))
                .map(comment -> Escapes.decode(comment.group(2), language))
                .findFirst()
                .orElse(identifier);
    }

    /** The id of the node that the game passes as root, if the document has one. */
    public Optional<String> rootId() {
        return byLine.values().stream()
                .map(STANDS_FOR::matcher)
                .filter(comment -> comment.matches() && comment.group(1).equals("root"))
                .map(comment -> Escapes.decode(comment.group(2), language))
                .findFirst();
    }

    /** The name of the animation that the function on a line plays. */
    public Optional<String> animationAt(int line) {
        return above(line, PLAYS)
                .map(comment -> Escapes.decode(comment.group(1), language))
                .findFirst();
    }

    /** The name of the motion whose action the function on a line builds. */
    public Optional<String> motionAt(int line) {
        return above(line, MOTION)
                .filter(comment -> exported)
                .map(comment -> Escapes.decode(comment.group(1), language))
                .findFirst();
    }

    /** Whether the function on a line only runs a motion on a node of the game's. */
    public boolean runsMotionAt(int line) {
        return exported && above(line, RUNS).findAny().isPresent();
    }

    /** The seed of the emitter that is made on a line, whose statement may have begun on the line before. */
    public Optional<Integer> seedAt(int line) {
        return Stream.concat(above(line, SEED), above(line - 1, SEED))
                .map(comment -> (int) Long.parseLong(comment.group(1)))
                .findFirst();
    }

    private Stream<Matcher> above(int line, Pattern pattern) {
        return Stream.iterate(
                        line - 1, at -> line - at <= ReaderLimits.MAX_NESTING && byLine.containsKey(at), at -> at - 1)
                .map(at -> pattern.matcher(byLine.getOrDefault(at, "")))
                .filter(Matcher::matches);
    }

    public StageSpec stage() {
        return stated(StageSpec.DEFAULT, STAGE, List.of(StageSpec.WIDTH, StageSpec.HEIGHT, StageSpec.FPS));
    }

    public GameSettings settings() {
        EngineProfile engine = byLine.values().stream()
                .flatMap(text -> EngineHeader.engineOf(text).stream())
                .findFirst()
                .orElse(EngineProfile.DEFAULT);
        return stated(GameSettings.DEFAULT, CONTENT_SCALE, List.of(GameSettings.CONTENT_SCALE))
                .with(GameSettings.ENGINE, engine.fileName());
    }

    /** The defaults with the numbers of a comment, whose groups are in the order of the fields. */
    private <S extends Spec<S>> S stated(S defaults, Pattern pattern, List<Field<Float>> fields) {
        S spec = defaults;
        for (String text : byLine.values()) {
            Matcher comment = pattern.matcher(text);
            for (int index = 0; index < fields.size() && comment.matches(); index++) {
                Field<Float> field = fields.get(index);
                if (Arithmetic.literal(comment.group(index + 1), language) instanceof Value.Num number
                        && (float) number.value() >= field.min()
                        && (float) number.value() <= field.max()) {
                    spec = spec.with(field, (float) number.value());
                }
            }
        }
        return spec;
    }
}
