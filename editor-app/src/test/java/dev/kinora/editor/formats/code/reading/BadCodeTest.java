package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.formats.ImportRefusal;
import dev.kinora.editor.formats.code.reading.syntax.SourceFiles;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.internal.document.Document;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadCodeTest {
    private static final List<String> SEEDS = List.of("""
            #define T(x) (x * 2)
            namespace a { template <class N> void Hud::show(N* n, float t = 1.f) {
                Vector<FiniteTimeAction*> v; Vec2 p(1, 2); p.x += 3; ccBezierConfig b; b.endPosition = {1, 2};
                for (int i = 0; i < 3; ++i) v.pushBack(EaseIn::create(BezierTo::create(T(i), b), 2));
                switch (k) { case 1: n->runAction(Speed::create(Sequence::create(v), t)); break; default: return; }
                auto a = Spawn::create(TintBy::create(t, 1, 2, 3), CallFunc::create([=](Node* m) { m->runAction(a); }), 0);
                n->getChildByName("x")->runAction(Repeat::create(a->reverse(), (int)t))->setTag(3); } }
            """, """
            local function f(d) return cc.JumpBy:create(d, cc.p(d / 2, 0), 9, 2) end
            function M:go(n, ...) local w = cc.Animation:create() -- note
                for i = 1, 3 do w:addSpriteFrameWithFile(string.format("a%d.png", i) .. [[x]]) end
                if n then n:runAction(cc.Animate:create(w)) elseif m then m:setOpacity(0) else return end
                n:runAction(cc.Sequence:create({f(1), cc.CatmullRomTo:create(1, {p, cc.p(1, 2)}), cc.FadeTo:create(1, 9)}))
            end
            """, """
            class A extends B { go(n, t = 2) { let l = [cc.show(), cc.follow(m, cc.rect(0, 0, 1, 2))], r = /a/;
                l.push(cc.progressTo(t, 5).easing(cc.easeBezierAction(0, 1, 0, 1)).repeat(t ? 2 : 3).speed(2));
                n.x = 5; n.runAction(cc.sequence(...l, cc.flipX(true), cc.callFunc(() => { go(`a`); }, this)).repeatForever());
            } }
            """);

    private static void assertRefused(String code, SourceLanguage language, int line, String cause) {
        assertThatThrownBy(() -> Snippet.of(code, language))
                .isInstanceOfSatisfying(
                        ImportRefusal.class,
                        refusal -> assertThat(refusal.message().place().line() + " "
                                        + refusal.message().code())
                                .isEqualTo(line + " " + cause));
    }

    @Test
    void aRefusalHasItsLineAndCause() {
        assertRefused("", SourceLanguage.CPP, 1, "empty-file");
        assertRefused("int a = 1;\n// n->runAction(Show::create());", SourceLanguage.CPP, 1, "no-action");
        assertRefused("\nn->runAction(Show::create();", SourceLanguage.CPP, 2, "unclosed-bracket");
        assertRefused("{\n\nn->runAction(Show::create();\n}", SourceLanguage.CPP, 3, "crossed-brackets");
        assertRefused("n.runAction(cc.show())\r\n)", SourceLanguage.JS, 2, "unopened-bracket");
        assertRefused("\nfunction f()\nn:runAction(cc.Show:create())", SourceLanguage.LUA, 2, "unclosed-bracket");
        assertRefused("\n/* n->runAction(Show::create());", SourceLanguage.CPP, 2, "unclosed-text");
        assertRefused("\ntween().to(1, {x: 2}).start()", SourceLanguage.JS, 2, "tween-without-target");
        assertRefused("n\0-\0>\0", SourceLanguage.CPP, 1, "not-text");
    }

    @Test
    void codePastALimitIsRefusedByItsName() {
        String twice = "var a = cc.fadeIn(1);\n" + "a = cc.sequence(a, a);\n".repeat(60);
        assertRefused(twice, SourceLanguage.JS, 16, "too-many-actions");
        assertRefused("var a = [1];" + "a = [...a, ...a];".repeat(60), SourceLanguage.JS, 1, "too-much-work");
        assertRefused(
                "var a = cc.fadeIn(1);" + "a = cc.spawn(a);".repeat(200), SourceLanguage.JS, 1, "actions-too-deep");
        assertRefused("cc.repeat(cc.repeat(cc.show(), 1e6), 1e6)", SourceLanguage.JS, 1, "runaway");
        assertRefused(" ".repeat(SourceFiles.MAX_LENGTH + 1), SourceLanguage.JS, 1, "too-large");
        for (String step : List.of("(", "- ", "a = ", "a ? b : ", "if (a) ", "new ", "a => ", "a.b().")) {
            assertRefused(step.repeat(5000) + "a", SourceLanguage.JS, 1, "too-deep");
        }
    }

    @Test
    void whatIsMerelyLongIsRead() {
        String code = "var s = 'a', x = y;" + "s = s + s; x = x + x;".repeat(100) + "var t = 0" + " + 1".repeat(5000)
                + ";" + "if (a) {} else ".repeat(1000) + "{} n.runAction(cc.moveBy(t, x, 0))";

        assertThat(Snippet.of(code, SourceLanguage.JS).tracks()).isEqualTo("n MoveBy(5000, delta=[100, 0])");
    }

    @ParameterizedTest
    @ValueSource(strings = {"GBK", "Shift_JIS", "Big5", "UTF-8"})
    void aLegacyEncodingDoesNoHarm(String encoding) {
        // In one or another of these, the second byte of each character is that of a backslash.
        String words = "表能功乗";
        String code =
                "// " + words + "\r\n// 表\r\n/* " + words + " */ log(\"表\"); // 功\r\nn->runAction(Show::create());";
        String read = new String(code.getBytes(Charset.forName(encoding)), StandardCharsets.UTF_8);

        assertThat(Snippet.of("\uFEFF" + read, SourceLanguage.CPP).tracks()).isEqualTo("n Show");
    }

    @Test
    void damagedCodeIsRefusedOrGivesASoundDocument() {
        Random random = new Random(6);
        int rounds = 1500;
        int read = 0;
        for (int round = 0; round < rounds; round++) {
            List<String> pieces = piecesOf(SEEDS.get(round % SEEDS.size()));
            List<String> others = piecesOf(SEEDS.get(random.nextInt(SEEDS.size())));
            for (int change = random.nextInt(6); change > 0; change--) {
                int at = random.nextInt(pieces.size());
                String other = others.get(random.nextInt(others.size()));
                // Most changes keep the brackets, or little would get past them.
                if (random.nextInt(10) == 0 || !(pieces.get(at) + other).matches("(?s).*[()\\[\\]{}\"].*")) {
                    pieces.set(
                            at, List.of("", other, other + " " + pieces.get(at)).get(random.nextInt(3)));
                }
            }
            SourceLanguage language = List.of(SourceLanguage.CPP, SourceLanguage.LUA, SourceLanguage.JS)
                    .get(random.nextInt(8) == 0 ? random.nextInt(3) : round % SEEDS.size());
            String code = String.join("", pieces);
            try {
                Document document = Snippet.of(code, language).document();
                assertThat(TraceComparison.reopened(document)).as(code).isEqualTo(document);
                read++;
            } catch (ImportRefusal refusal) {
                assertThat(refusal.message().place().line())
                        .isBetween(1, (int) code.lines().count() + 1);
            } catch (RuntimeException e) {
                throw new AssertionError(code, e);
            }
        }
        assertThat(read).isGreaterThan(rounds / 2);
    }

    private static List<String> piecesOf(String code) {
        return new ArrayList<>(Pattern.compile("\\w+\\s*|->|::|\\S\\s*")
                .matcher(code)
                .results()
                .map(MatchResult::group)
                .toList());
    }
}
