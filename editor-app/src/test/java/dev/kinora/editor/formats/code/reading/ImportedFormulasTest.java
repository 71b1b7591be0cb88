package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Arithmetic on what only the game knows keeps its meaning. */
class ImportedFormulasTest {
    /** Each derived value of the first animation, as {@code source.axis*times+plus=value}. */
    private static String formulas(Snippet read) {
        List<String> formulas = new ArrayList<>();
        read.document()
                .animations()
                .get(0)
                .tracks()
                .forEach(track -> track.action().forEach(action -> {
                    for (Field<?> field : action.fields()) {
                        action.derivation(field)
                                .ifPresent(formula ->
                                        formulas.add(spelled(formula) + "=" + spelled(action.asParameter(field))));
                    }
                }));
        return String.join("; ", formulas);
    }

    private static String spelled(Derivation formula) {
        return (formula.parameter().isPresent() ? "" : "@")
                + formula.name()
                + (formula.axis() == Derivation.Component.BOTH ? "" : "." + formula.axis())
                + (formula.times().equals(Derivation.ONE) ? "" : "*" + spelled(formula.times()))
                + (formula.plus().equals(Derivation.ZERO) ? "" : "+" + spelled(formula.plus()))
                + (formula.origin() ? "+origin" : "");
    }

    private static String spelled(ParameterValue value) {
        return (value.pair() ? "(" + value.x() + "," + value.y() + ")" : "" + value.x()).replaceAll("\\.0\\b", "");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        float half = t / 2; n->runAction(Sequence::create(FadeIn::create(t * 2), FadeIn::create(half), FadeIn::create(t), nullptr));  ==> t*2=1; t*0.5=0.25; t=0.5
        n->runAction(FadeIn::create(ms / 1000.f));  ==> ms*0.001=0.5
        n->runAction(FadeIn::create(items.size() * .5f + 4));  ==> size*0.5+4=4.25
        n->runAction(FadeIn::create(t - 1));  ==> t+-1=0.5
        n.runAction(cc.sequence(cc.moveBy(1, d, 0), cc.moveBy(1, -2 * d, d)))  ==> d*(1,0)=(100,0); d*(-2,1)=(-200,100)
        n->runAction(Sequence::create(MoveTo::create(1, home + Vec2(0, 30)), MoveTo::create(1, Vec2(home.x, 5)), MoveTo::create(1, home), nullptr));  ==> home+(0,30)=(720,470); home*(1,0)+(0,5)=(720,5); home=(720,440)
        n.runAction(cc.sequence(cc.moveBy(1, way.mul(2)), cc.moveBy(1, way.neg())))  ==> way*2=(200,200); way*-1=(-100,-100)
        local p = spot() p.y = p.y + 8 n:runAction(cc.MoveBy:create(1, p))  ==> p+(0,8)=(100,108)
        Vec2 p = home; p.y += 8; n->runAction(Sequence::create(MoveBy::create(1, p), MoveBy::create(1, home), nullptr));  ==> home+(0,8)=(100,108); home=(100,100)
        auto s = Director::getInstance()->getVisibleSize(); auto o = Director::getInstance()->getVisibleOrigin(); n->runAction(MoveTo::create(1, Vec2(o.x + s.width / 2 + 10, o.y + s.height)));  ==> @screen*(0.5,1)+(10,0)+origin=(490,640)
        void A::init() { _size = Director::getInstance()->getWinSize(); } void A::f() { n->runAction(JumpBy::create(1, _size / 2, _size.height / 4, 1)); }  ==> @screen*0.5=(480,320); @screen.Y*0.25=160
        n->runAction(MoveTo::create(1, VisibleRect::rightTop()));  ==> @screen+origin=(960,640)
        n:runAction(cc.MoveTo:create(1, cc.p(display.cx, display.top + 50)))  ==> @screen*(0.5,1)+(0,50)=(480,690)
        n.runAction(cc.moveBy(1, -cc.winSize.width, 0))  ==> @screen*(-1,0)=(-960,0)
        n->runAction(ScaleTo::create(1, n->getScale() * 1.2f));  ==> @scale*1.2=1.2
        runAction(MoveTo::create(1, getPosition() + Vec2(0, 20)));  ==> @position+(0,20)=(480,340)
        n->runAction(FadeTo::create(1, n->getOpacity() / 2));  ==> @opacity*0.5=127
        local x, y = n:getPosition() n:runAction(cc.MoveTo:create(1, cc.p(x + 5, y)))  ==> @position+(5,0)=(485,320)
        this.node.runAction(cc.spawn(cc.moveTo(1, this.node.x, this.node.y + 9), cc.rotateTo(1, 10 - this.node.angle)))  ==> @position+(0,9)=(480,329); @rotation+10=10
        n->runAction(MoveTo::create(1, other->getPosition() + Vec2(0, 20)));  ==> otherPosition+(0,20)=(480,340)
        n->runAction(TargetedAction::create(m, ScaleTo::create(1, m->getScaleX() * 2, m->getScaleY())));  ==> @scale*(2,1)=(2,1)
        float x = winSize.width / 2; for (auto& e : all) x = winSize.width / 4; n->runAction(MoveBy::create(1, Vec2(x, 0)));  ==> x*(1,0)=(240,0)
        """)
    void aFormulaIsKept(String code, String formulas) {
        assertThat(formulas(Snippet.of(code))).isEqualTo(formulas);
    }

    @Test
    void aGetterGivesWhatTheFunctionHasSet() {
        assertThat(Snippet.of("n->setScale(2); n->runAction(ScaleTo::create(1, n->getScale() * 3));")
                        .tracks())
                .contains("ScaleTo(1, [6, 6])");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        n.runAction(cc.jumpBy(1, 0, 0, 400 + Math.random() * 30, 1))  ==> 400 ==> 430
        n.runAction(cc.jumpBy(1, 0, 0, Math.floor(Math.random() * 20) - 10, 1))  ==> -10 ==> 9
        n.runAction(cc.jumpBy(1, 0, 0, cc.randomMinus1To1() * 8, 1))  ==> -8 ==> 8
        function pick(a, b) { return a + Math.random() * (b - a); } n.runAction(cc.jumpBy(1, 0, 0, pick(5, 9), 1))  ==> 5 ==> 9
        n:runAction(cc.JumpBy:create(1, cc.p(0, 0), math.random(-5, 5), 1))  ==> -5 ==> 5
        n:runAction(cc.JumpBy:create(1, cc.p(0, 0), math.random(12), 1))  ==> 1 ==> 12
        n->runAction(JumpBy::create(1, Vec2(), rand() % 21 - 10, 1));  ==> -10 ==> 10
        n->runAction(JumpBy::create(1, Vec2(), (float) rand() / RAND_MAX * 4, 1));  ==> 0 ==> 4
        n->runAction(JumpBy::create(1, Vec2(), arc4random() % 50 + arc4random_uniform(3), 1));  ==> 0 ==> 51
        n->runAction(JumpBy::create(1, Vec2(), CCRANDOM_MINUS1_1() * 6, 1));  ==> -6 ==> 6
        n->runAction(JumpBy::create(1, Vec2(), CCRANDOM_0_1(), 1));  ==> 0 ==> 1
        n->runAction(JumpBy::create(1, Vec2(), RandomHelper::random_int(20, 40), 1));  ==> 20 ==> 40
        n->runAction(JumpBy::create(1, Vec2(), cocos2d::random(-1.5f, 1.5f), 1));  ==> -1.5 ==> 1.5
        n->runAction(JumpBy::create(1, Vec2(), random<float>(1, 2), 1));  ==> 1 ==> 2
        """)
    void eachRandomCallIsAValueOfItsOwnInItsRange(String line, float least, float most) {
        String code = (line + "\n").repeat(6);
        Document document = Snippet.of(code).document();
        AnimationSpec animation = document.animations().get(0);

        assertThat(animation.tracks().stream().map(track -> track.action().get(Fields.HEIGHT)))
                .hasSize(6)
                .doesNotHaveDuplicates()
                .allMatch(height -> height >= least && height <= most);
        assertThat(animation.parameters()).hasSize(6);
        assertThat(Snippet.of(code).document()).isEqualTo(document);
    }

    @Test
    void aRandomValueThatIsKeptStaysOneValue() {
        assertThat(
                        formulas(
                                Snippet.of(
                                        "local d = math.random(10, 20) n:runAction(cc.Sequence:create(cc.RotateBy:create(1, d), cc.RotateBy:create(1, -d)))")))
                .isEqualTo("d=16; d*-1=-16");
    }

    @ParameterizedTest
    @CsvSource({"n.getPosition(), @position, 480, 320", "home, home, 720, 440"})
    void aShakeKeepsToItsPlace(String place, String source, int x, int y) {
        Snippet read = Snippet.of(
                "var p = " + place
                        + ", l = []; for (var i = 0; i < 2; i++) l.push(cc.moveTo(.1, p.x + Math.floor(Math.random() * 10), p.y)); n.runAction(cc.sequence(l))");

        assertThat(formulas(read))
                .isEqualTo("%s+(6,0)=(%d,%d); %s+(2,0)=(%d,%d)".formatted(source, x + 6, y, source, x + 2, y));
        assertThat(read.codes()).contains("1 random-offset");
    }

    @Test
    void aLongShakeHasNoParameters() {
        Snippet read = Snippet.of(
                "var l = []; for (var i = 0; i < 40; i++) l.push(cc.moveTo(.1, Math.random() * 30, Math.random() * 30)); n.runAction(cc.sequence(l))");
        AnimationSpec shake = read.document().animations().get(0);

        assertThat(shake.parameters()).isEmpty();
        assertThat(shake.tracks().get(0).action().children()).hasSize(40).doesNotHaveDuplicates();
        assertThat(read.codes()).containsExactly("1 many-random");
    }

    @Test
    void aCaretIsAPowerOnlyInLua() {
        assertThat(Snippet.of("n:runAction(cc.DelayTime:create(3 ^ 2))").tracks())
                .isEqualTo("n DelayTime(9)");
        assertThat(Snippet.of("n.runAction(cc.delayTime(3 ** 2))").tracks()).isEqualTo("n DelayTime(9)");
        assertThat(Snippet.of("n.runAction(cc.delayTime(3 ^ 2))").codes()).containsExactly("1 parameter");
    }
}
