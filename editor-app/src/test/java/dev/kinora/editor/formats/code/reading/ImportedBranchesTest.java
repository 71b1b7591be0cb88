package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.formats.code.reading.branches.FunctionPaths;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Branches that exclude each other are animations of their own. */
class ImportedBranchesTest {
    /** In the code, {@code A;} runs a {@code Show} on the node {@code a}, and so on. */
    private static Snippet read(String statements) {
        return Snippet.of(
                "void Hud::f() { " + statements.replaceAll("\\b([A-E]);", "$1->runAction(Show::create());") + " }",
                SourceLanguage.CPP);
    }

    private static String brief(Snippet read) {
        return String.join(" | ", read.animations()).replace(" Show", "");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        A; if (big) B; else C; D;  ==> f big: A, B, D | f not big: A, C, D
        if (k == 1) A; else if (k == 2) B; else C;  ==> f k 1: A | f k 2: B | f otherwise: C
        switch (state) { default: D; break; case WIN: case DRAW: A; case LOSE: { B; break; } case IDLE: break; } C;  ==> f win: A, B, C | f lose: B, C | f otherwise: D, C
        if (s == "up") A; log(); if ("down" == s) B; if (s == "left" || s == "right") C;  ==> f up: A | f down: B | f left: C
        if (s == UP || s == DOWN) A; if (s == LEFT) B;  ==> f up: A | f left: B
        if (open) A; if (!open) B;  ==> f open: A | f not open: B
        if (open == true) A; if (open == false) B;  ==> f open: A | f not open: B
        if (k != 3) A; if (k == 3) B;  ==> f k not 3: A | f k 3: B
        if (hp > 0) A; if (hp <= 0) B;  ==> f hp above 0: A | f hp up to 0: B
        if (dx < 0) A; if (dx > 0) B; if (dx == 0) C;  ==> f dx below 0: A | f dx above 0: B | f dx 0: C
        if (on && k == UP) A; if (on && k == DOWN) B;  ==> f up: A | f down: B
        if (s == IDLE) { A; s = BUSY; } if (s == DONE) B;  ==> f idle: A | f done: B
        A; if (quick) { B; return; } C;  ==> f quick: A, B | f: A, C
        A; if (quick) return; B;  ==> f: A, B | f quick: A
        n->runAction(Show::create()); if (cancel) n->stopAllActions(); B;  ==> f cancel: B | f: n, B
        static bool on = false; on = !on; if (on) A; else B;  ==> f on: A | f not on: B
        Node* hit = nullptr; find(&hit); if (hit) A; else B;  ==> f hit: A | f not hit: B
        bool done = false; each([&] { done = true; }); if (done) A; else B;  ==> f done: A | f not done: B
        if (!ready) return; A;  ==> f: A
        if (a) { if (b) { A; return; } else { B; return; } } C;  ==> f a b: A | f a not b: B | f: C
        do { if (a) { A; break; } B; } while (0); C;  ==> f a: A, C | f: B, C
        if (a) A; else B; if (c) C; else D;  ==> f a c: A, C | f not a c: B, C | f a not c: A, D
        if (a) label->setString("x"); else label->setString("y"); A;  ==> f: A
        int k = 2; if (k > 1) A; else log(); switch (k) { case 1: return; case 2: B; }  ==> f: A, B
        bool done = false; if (a) { done = true; A; } if (!done) B;  ==> f a: A | f not done: B
        auto a = Show::create(); auto b = Hide::create(); if (up) n->runAction(a); else n->runAction(b);  ==> f up: n | f not up: n Hide
        Action* a; if (up) a = Show::create(); else a = Hide::create(); n->runAction(a);  ==> f up: n | f not up: n Hide
        n->runAction(up ? Show::create() : Hide::create());  ==> f up: n | f not up: n Hide
        auto n = Node::create(); if (left) n->setScale(-1); else n->setScale(2); n->runAction(Show::create());  ==> f left: n ScaleTo(0, [-1, -1]), n | f not left: n ScaleTo(0, [2, 2]), n
        """)
    void eachWayThroughAFunctionIsAnAnimation(String statements, String animations) {
        Snippet read = read(statements);

        assertThat(brief(read)).isEqualTo(animations);
        assertThat(read.notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        if (a) A; if (b) B;  ==> f: A, B  ==> conditional
        if (k == 1) A; k = next(); if (k == 2) B;  ==> f: A, B  ==> conditional
        if (a) { A; if (b) B; } else C;  ==> f a: A, B | f not a: C  ==> conditional
        Vector<Node*> v; while (more()) v.pushBack(next()); if (v.size() > 1) A;  ==> f: A  ==> conditional
        A; if (false) B;  ==> f: A  ==> not-read
        int k = 0; while (more()) { if (k > 3) A; k++; }  ==> f: A  ==> in-loop
        """)
    void aConditionThatExcludesNothingIsTakenToHold(String statements, String animations, String note) {
        Snippet read = read(statements);

        assertThat(brief(read)).isEqualTo(animations);
        assertThat(read.codes()).containsExactly("1 " + note);
    }

    @Test
    void touchesOfTwoKindsAreTwoAnimations() {
        Snippet read = FaultyImport.read("either-or");

        assertThat(read.animations())
                .containsExactly(
                        "onButton began: knob MoveBy(0.5, [0, -20])", "onButton ended: knob MoveBy(0.5, [0, 20])");
        assertThat(read.notes()).isEmpty();
    }

    @Test
    void luaAndCodeOutsideFunctionsBranchAlike() {
        Snippet read = Snippet.of("""
                if event == ccui.TouchEventType.began then n:runAction(cc.Show:create()) end
                if event == ccui.TouchEventType.ended then n:runAction(cc.Hide:create()) end
                function M:go() for _, it in ipairs(all) do if it.hit then a:runAction(cc.Show:create()) return end end b:runAction(cc.Show:create()) end
                """);

        assertThat(read.animations())
                .containsExactly("file began: n Show", "file ended: n Hide", "go hit: a Show", "go: b Show");
    }

    @Test
    void theFirstValueOfAPropertyDecidesNothing() {
        Snippet read = Snippet.of("""
                class Popup extends Component {
                    @property fast = false;
                    open() { if (this.fast) tween(n).delay(1).start(); else tween(n).delay(2).start(); }
                }
                """, SourceLanguage.JS);

        assertThat(read.animations()).containsExactly("open fast: n DelayTime(1)", "open not fast: n DelayTime(2)");
    }

    @Test
    void aFunctionMakesOnlySoManyAndReportsTheRest() {
        Snippet read = read(IntStream.range(0, FunctionPaths.MOST + 2)
                .mapToObj(number -> "if (k == %d) n->runAction(DelayTime::create(%d));\n".formatted(number, number))
                .collect(Collectors.joining()));

        assertThat(read.animations()).hasSize(FunctionPaths.MOST);
        assertThat(read.codes()).contains("33 too-many-branches", "34 too-many-branches");
    }
}
