package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.formats.ImportRefusal;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.internal.document.Document;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tween chains and shortcuts that make no sense give a sound document or a refusal. */
class DamagedChainsTest {
    private static final Pattern PIECE = Pattern.compile("\"[^\"]*\"|'[^']*'|\\d+\\.\\d+|\\w+\\s*|\\S\\s*");
    private static final List<String> ODD_VALUES =
            List.of("0", "-1", "1e30", "3e38", "0.00001", "1e6", "null", "nil", "{}", "''", "true", "x.y()", "this");

    private static final String EXPORTED = """
            playback.run(a, timeScale(2, forever(sequence(ease(elasticIn(0.3), rotateBy(1, -9)), repeat(2, scaleTo(1, 2, 3)),
                targeting(b, parallel(bezierBy(1, v2(1, 2), v2(3, 4), v2(5, 6)), splineTo(1, [v2(1, 2), v2(3, 4)], 0.5))),
                runAction(() => ease(cubicBezier(0, 1, 1, 0), tintTo(1, 2, 3, 4)), 5), playSound(sounds, "a.wav", 0.5),
                animateFrames([pictures("a.png")!], 1, 2), fireEvent("e", onEvent), stopActions(5), nothing()))), 7);
            playback.run(c, countText(1, 2, 3, "a", "b", 1, ","));
            """;

    private static List<String> piecesOf(String code) {
        return new ArrayList<>(
                PIECE.matcher(code).results().map(MatchResult::group).toList());
    }

    private static void damage(List<String> seeds, SourceLanguage language, int rounds) {
        Random random = new Random(18);
        List<String> words = piecesOf(String.join(" ", seeds)).stream()
                .filter(piece -> Character.isLetterOrDigit(piece.charAt(0)))
                .distinct()
                .toList();
        int read = 0;
        for (int round = 0; round < rounds; round++) {
            List<String> pieces = piecesOf(seeds.get(round % seeds.size()));
            for (int change = 1 + random.nextInt(4); change > 0; change--) {
                int at = random.nextInt(pieces.size());
                List<String> others = pieces.get(at).matches("(?s)[\\d'\"].*") ? ODD_VALUES : words;
                // Most changes keep the marks, or little would get past the brackets.
                if (random.nextInt(10) == 0) {
                    pieces.set(at, "");
                } else if (pieces.get(at).matches("(?s)[\\w'\"].*")) {
                    pieces.set(at, others.get(random.nextInt(others.size())) + " ");
                }
            }
            String code = String.join("", pieces);
            try {
                Document document = Snippet.of(code, language).document();
                assertThat(TraceComparison.reopened(document)).as(code).isEqualTo(document);
                read++;
            } catch (ImportRefusal refusal) {
                assertThat(refusal.message().place().line())
                        .isBetween(1, (int) code.lines().count());
            } catch (RuntimeException e) {
                throw new AssertionError(code, e);
            }
        }
        assertThat(read).isGreaterThan(rounds / 3);
    }

    /** {@code -Dfuzz.times=20} makes a longer run. */
    private static int rounds(int usual) {
        return usual * Integer.getInteger("fuzz.times", 1);
    }

    @Test
    void tweens() throws IOException {
        damage(TweenTracesTest.chains().stream().map(chain -> chain.get(0)).toList(), SourceLanguage.JS, rounds(280));
    }

    @Test
    void typeScriptAndExports() {
        damage(List.of(TweenFormsTest.COMPONENT, EXPORTED), SourceLanguage.JS, rounds(100));
    }

    @Test
    void shortcuts() {
        damage(
                QuickFormsTest.FORMS.lines().map(row -> row.split("==>", -1)[0]).toList(),
                SourceLanguage.LUA,
                rounds(220));
    }

    @ParameterizedTest
    @ValueSource(strings = {"t.then(t);", "t.parallel(t, t);", "t.union().repeat(40);"})
    void aTweenThatMultipliesIsRefused(String step) {
        String code = "const t = cc.tween(n).by(1, {scale: 1});" + step.repeat(60) + "t.start()";

        assertThatThrownBy(() -> Snippet.of(code, SourceLanguage.JS)).isInstanceOf(ImportRefusal.class);
    }
}
