package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Habits of games in Lua, JavaScript and TypeScript. */
class ScriptGamesTest {
    private static void assertReads(String code, SourceLanguage language, String animations, String notes) {
        Snippet read = Snippet.of(code, language);

        assertThat(String.join("; ", read.animations())).isEqualTo(animations);
        assertThat(read.notes())
                .map(note -> note.code())
                .isEqualTo(notes == null ? List.of() : List.of(notes.split(" ")));
    }

    private static NodeSpec node(Snippet read, String id) {
        return read.document().nodes().get(read.document().nodes().indexOf(id));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        local n = display.newSprite(picture, 3, 4) n:fadeOut(1)  ==> file: n Place([3, 4]), n FadeOut(1)  ==>
        function V:f(up) if up then n:pos(1, 2) else n:opacity(0) end n:fadeIn(1) end  ==> f up: n Place([1, 2]), n FadeIn(1); f not up: n Sequence(FadeTo(0, 0), FadeIn(1))  ==>
        function V:f(up) if up then n:performWithDelay(a, 1) else n:performWithDelay(b, 2) end end  ==> f up: n Sequence(DelayTime(1), CallFunc(a)); f not up: n Sequence(DelayTime(2), CallFunc(b))  ==>
        function V:reset() n:stop() n:scale(0) end function V:f() n:fadeOut(1) self:reset() n:scaleTo(1, 2) end  ==> f: n Sequence(ScaleTo(0, [0, 0]), ScaleTo(1, [2, 2]))  ==>
        n:performWithDelay(function() n:hide() n:pos(5, 6) end, 2)  ==> file: n Sequence(DelayTime(2), Sequence(Hide, Place([5, 6])))  ==>
        function V:f() n:fadeIn(1) end function V:halt() transition.stopTarget(n) end  ==> f: n FadeIn(1)  ==> unknown-call
        function V:ctor(size) n:setScale(size.width / 2) end function V:f() n:fadeOut(1) end  ==> f: n FadeOut(1)  ==> unknown-rest
        n:moveBy(1, self.tileSize.width, 0)  ==> file: n MoveBy(1, tileSizeWidth=[80, 0])  ==> parameter
        n:setButtonEnabled(false) n:fadeOut(1)  ==> file: n FadeOut(1)  ==>
        cca.builder():moveBy(1, 2, 3):begin("rep", 2):fadeOut(1):fadeIn(2):done("sineIn"):addTo(n)  ==> file: n Sequence(MoveBy(1, [2, 3]), Ease(SineIn, Repeat(2, Sequence(FadeOut(1), FadeIn(2)))))  ==>
        n:runAction(cca.builder("spawn"):fadeOut(1):add(cc.Show:create()):action())  ==> file: n Spawn(FadeOut(1), Show)  ==>
        """)
    void lua(String code, String animations, String notes) {
        assertReads(code, SourceLanguage.LUA, animations, notes);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        var l = [cc.show(), cc.delayTime(2), cc.hide()]; delete l[1]; n.runAction(cc.sequence(l));  ==> file: n Sequence(Show, Hide)  ==>
        var l = [cc.show(), cc.hide()]; delete l[i]; n.runAction(cc.sequence(l));  ==> file: n Sequence(Show, Hide)  ==> change-not-followed
        const goal = {x: 3, angle: 5}; delete goal.angle; tween(n).by(1, goal).start();  ==> file: n MoveBy(1, [3, 0])  ==>
        class A { @property lift = 0; @property time = 2; f() { tween(n).by(this.time, {y: this.lift}).start(); } }  ==> f: n MoveBy(2, lift=[0, 100])  ==> parameter
        class A { lift = 0; f() { tween(n).by(1, {y: this.lift}).start(); } }  ==> f: n MoveBy(1, [0, 0])  ==>
        class A { @property(Vec3) home = new Vec3(); f() { tween(n).to(1, {position: this.home}).start(); } }  ==> f: n MoveTo(1, home=[720, 440])  ==> parameter
        cc.Class({ properties: { gone: false }, f() { if (this.gone) cc.tween(n).hide().start(); else cc.tween(n).show().start(); } });  ==> f gone: n Hide; f not gone: n Show  ==>
        function f() { if (this.icon) { tween(this.icon).hide().start(); } }  ==> f: icon Hide  ==>
        function f() { if (this.ready) { tween(this.icon).hide().start(); } }  ==> f: icon Hide  ==> conditional
        n.getComponent(BoxCollider2D).enabled = false; bus.emit('hit', n); tween(n).hide().start();  ==> file: n Hide  ==>
        n.getComponent(Sprite).enabled = false; tween(n).hide().start();  ==> file: n Hide  ==> unknown-property
        function f() { tween(n).hide().start(); } function halt() { Tween.stopAllByTarget(n); }  ==> f: n Hide  ==> unknown-call
        """)
    void javaScript(String code, String animations, String notes) {
        assertReads(code, SourceLanguage.JS, animations, notes);
    }

    @Test
    void aNodeMovesWithTheAnimatedOneThatItIsAddedTo() {
        Snippet read = Snippet.of("""
                local rocket = display.newSprite("rocket.png", 100, 50)
                local flame = display.newSprite("flame.png", 20, -30):addTo(rocket)
                flame:fadeOut(1)
                rocket:moveBy(1, 0, 90)
                """, SourceLanguage.LUA);

        assertThat(node(read, "rocket").children()).map(NodeSpec::id).containsExactly("flame");
        assertThat(node(read, "flame").get(NodeFields.POSITION)).isEqualTo(new Vec2(20, -30));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        tween(n).to(1, {position: v3(-90, 0)}).start()  ==> 0  ==> 0
        cc.tween(n).to(1, {x: -90}).start()  ==> 0  ==> 0
        n.runAction(cc.moveTo(1, cc.v2(-90, 0)))  ==> 0  ==> 0
        class A { onLoad() { n.setPosition(-200, -50); } f() { tween(n).by(1, {angle: 9}).start(); } }  ==> -200  ==> -50
        tween(n).by(1, {y: 9}).to(1, {angle: 9}).start()  ==> 480  ==> 320
        tween(n).to(1, {position: home}).start()  ==> 480  ==> 320
        n.runAction(cc.moveTo(1, cc.p(90, 0)))  ==> 480  ==> 320
        """)
    void aNodeOfCreatorRestsNearThePlacesThatItsCodeNames(String code, float x, float y) {
        assertThat(node(Snippet.of(code, SourceLanguage.JS), "n").get(NodeFields.POSITION))
                .isEqualTo(new Vec2(x, y));
    }
}
