package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shortcuts of quick-cocos2d-x and of the Lua framework of 3.x. */
class QuickFormsTest {
    static final String FORMS = """
        transition.moveTo(n, {time = 1, x = 5, y = 6, easing = "backOut", delay = 0.5, onComplete = done, removeSelf = true})  ==> n Sequence(DelayTime(0.5), Ease(BackOut, MoveTo(1, [5, 6])), CallFunc(done), RemoveSelf)  ==>
        transition.moveTo(n, {time = 1, x = 5})  ==> n MoveTo(1, [5, 320])  ==>
        transition.moveBy(n, {time = 1, y = 5, easing = {"IN", 3}, delay = 0})  ==> n Ease(In, 3, MoveBy(1, [0, 5]))  ==>
        transition.fadeIn(n, {time = 1, easing = "CCEaseSineInOut"}) transition.fadeOut(m, {time = 2, easing = "out"})  ==> n Ease(SineInOut, FadeIn(1)), m Ease(Out, 1, FadeOut(2))  ==>
        transition.fadeTo(n, {time = 1, opacity = 300, easing = {"elasticOut", 0.5}})  ==> n Ease(ElasticOut, 0.5, FadeTo(1, 255))  ==>
        transition.scaleTo(n, {time = 1, scale = 2}) transition.scaleTo(m, {time = 1, scaleY = 3})  ==> n ScaleTo(1, [2, 2]), m ScaleTo(1, [1, 3])  ==>
        transition.rotateTo(n, {time = 1, rotate = 9}) transition.rotateBy(m, {time = 1, rotation = 8})  ==> n RotateTo(1, [9, 9]), m RotateBy(1, [8, 8])  ==>
        transition.fadeOut(n, {time = 1, easing = "quadIn"})  ==> n FadeOut(1)  ==> no-such-easing
        n:runAction(transition.create(transition.newEasing(cc.FadeIn:create(1), "BOUNCEOUT"), {delay = 2}))  ==> n Sequence(DelayTime(2), Ease(BounceOut, FadeIn(1)))  ==>
        transition.execute(n, transition.sequence({cc.FadeIn:create(1)}), options)  ==> n FadeIn(1)  ==> tween-option
        n:fadeIn(1) transition.stopTarget(n) transition.removeAction(transition.fadeIn(m, {time = 1})) m:fadeOut(2)  ==> m FadeOut(2)  ==>
        n:fadeIn(1) transition.pauseTarget(n)  ==> n FadeIn(1)  ==> not-followed
        transition.playAnimationOnce(n, display.newAnimation(display.newFrames("a%02d.png", 1, 2, true)), true, done)  ==> n Sequence(Animate([[a02.png, 1], [a01.png, 1]], 0.5), RemoveSelf, CallFunc(done))  ==>
        display.setAnimationCache("a", display.newAnimation("a%d.png", 3, 1, 0.1)) n:playAnimationForever(display.getAnimationCache("a"))  ==> n RepeatForever(Animate([[a3.png, 1]], 0.1))  ==>
        n:playAnimationOnce(display.newAnimation({"a.png"}, 2), {delay = 1, onComplete = done})  ==> n Sequence(DelayTime(1), Animate([[a.png, 1]], 2), CallFunc(done))  ==>
        n:moveTo(1, 5, 6):scaleBy(2, 3):tintTo(1, 9, 8, 7):skewBy(1, 2, 3)  ==> n MoveTo(1, [5, 6]), n ScaleBy(2, [3, 3]), n TintTo(1, [9, 8, 7]), n SkewBy(1, [2, 3])  ==>
        n:moveTo{time = 1, x = 5, y = 6}:fadeTo({time = 2, opacity = 9, delay = 1})  ==> n MoveTo(1, [5, 6]), n Sequence(DelayTime(1), FadeTo(2, 9))  ==>
        hero:moveTo(3, 4) n:fadeIn(1):stop():rotateBy(1, 2)  ==> n RotateBy(1, [2, 2])  ==>
        n:performWithDelay(done, 2) performWithDelay(m, done, 3)  ==> n Sequence(DelayTime(2), CallFunc(done)), m Sequence(DelayTime(3), CallFunc(done))  ==>
        n:runAction(cca.loop(cca.sineIn(cca.spawn({cca.fadeTo(1, 0.2), cca.tintTo(1, 1, 0, 0), cca.jumpBy(1, 2, 3, 4, 5)}))))  ==> n RepeatForever(Ease(SineIn, Spawn(FadeTo(1, 51), TintTo(1, [255, 0, 0]), JumpBy(1, [2, 3], 4, 5))))  ==>
        cca.seq({cca.place(1, 2), cca.rep(cca.moveTo(1, cc.p(3, 4)), 2), cca.to(cca.toggle(), m), cca.cb(done)}):addTo(n)  ==> n Sequence(Place([1, 2]), Repeat(2, MoveTo(1, [3, 4])), TargetedAction(m, ToggleVisibility), CallFunc(done))  ==>
        cca.builder("seq"):clear() n:fadeIn(1)  ==> n FadeIn(1)  ==> not-followed
        """;

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = FORMS)
    void aShortcutBecomesBlocksOrIsReported(String code, String tracks, String note) {
        Snippet read = Snippet.of(code, SourceLanguage.LUA);

        assertThat(read.tracks()).isEqualTo(tracks);
        assertThat(read.codes()).isEqualTo(note == null ? List.of() : List.of("1 " + note));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        n:pos(5, 6):scale(2):opacity(9):rotation(30)  ==> n:setPosition(5, 6) n:setScale(2) n:setOpacity(9) n:setRotation(30)
        n:move(cc.p(5, 6)):rotate(30):hide():addTo(self)  ==> n:setPosition(5, 6) n:setRotation(30) n:setVisible(false) self:addChild(n)
        n:center()  ==> n:setPosition(display.cx, display.cy)
        n:align(display.LEFT_TOP, 5, 6)  ==> n:setAnchorPoint(cc.p(0, 1)) n:setPosition(5, 6)
        """)
    void aSetterDoesWhatTheEnginesDoes(String shortcut, String longhand) {
        Function<String, Document> read = code -> Snippet.of(
                        "function f(n) " + code + " n:runAction(cc.Blink:create(1, 2)) end", SourceLanguage.LUA)
                .document();

        assertThat(read.apply(shortcut)).isEqualTo(read.apply(longhand));
    }

    @Test
    void executeKeepsItsTargetDelayEasingAndCallback() {
        Snippet read = FaultyImport.read("quick-silent");
        Function<Integer, Float> x =
                frame -> FaultyImport.valueAt(read.document(), "payOut", frame, "chip", NodeFields.POSITION)
                        .x();

        assertThat(x.apply(30) - x.apply(0)).isCloseTo(0, within(0.01f));
        assertThat(x.apply(60) - x.apply(0)).isCloseTo(84.85f, within(0.01f));
        assertThat(x.apply(90) - x.apply(0)).isCloseTo(120, within(0.01f));
        assertThat(read.tracks()).endsWith("CallFunc(addScore))");
    }

    @Test
    void theWrappersOfCcaAreActions() {
        Snippet read = FaultyImport.read("quick-wrappers");

        assertThat(read.tracks()).isEqualTo("bars Sequence(DelayTime(0.25), MoveBy(0.5, [0, 90]))");
        assertThat(read.codes()).isEmpty();
    }
}
