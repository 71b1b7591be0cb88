package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeKind;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What callbacks become: blocks for what an instant can do, and events with names of their own for the rest. */
class ImportedCallbacksTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        n->runAction(CallFunc::create([] { SimpleAudioEngine::getInstance()->playEffect("sfx/a.wav"); }));  ==> n PlaySound(sfx/a.wav)
        n->runAction(CallFunc::create([] { auto e = Audio::getInstance(); CCLOG("x"); AudioEngine::play2d("a.mp3", false, .5f); }));  ==> n PlaySound(a.mp3, 0.5)
        n:runAction(cc.CallFunc:create(function() xpcall(function() audio.playSound("a.ogg") end, report) end))  ==> n PlaySound(a.ogg)
        n.runAction(cc.callFunc(() => cc.audioEngine.playEffect("a.mp3", false)))  ==> n PlaySound(a.mp3)
        n->runAction(Sequence::create(FadeIn::create(1), CallFunc::create([=] { n->setLocalZOrder(3); tip->setString("Go"); }), nullptr));  ==> n Sequence(FadeIn(1), SetZ(3), TargetedAction(tip, SetText(Go)))
        n->runAction(CallFuncN::create([](Node* sender) { static_cast<Label*>(sender)->setString("Go"); }));  ==> n SetText(Go)
        runAction(CallFunc::create([this] { setVisible(false); }));  ==> self Hide
        n:runAction(cc.CallFunc:create(function(node) node:setOpacity(9) node:setPosition(1, 2) end))  ==> n Sequence(FadeTo(0, 9), Place([1, 2]))
        n.runAction(cc.callFunc(function () { this.zIndex = 4; }, n))  ==> n SetZ(4)
        n.runAction(cc.callFunc(function () { this.setZOrder(4); }.bind(m)))  ==> n TargetedAction(m, SetZ(4))
        n.runAction(cc.callFunc(() => { n.getComponent(cc.Label).string = "Go"; n.active = false; }))  ==> n Sequence(SetText(Go), Hide)
        local function gone() n:removeFromParent() end n:runAction(cc.CallFunc:create(gone))  ==> n RemoveSelf
        n->runAction(CallFunc::create([=] { this->removeChild(n, false); }));  ==> n RemoveSelf(false)
        n->runAction(CallFunc::create(CC_CALLBACK_0(Sprite::removeFromParent, n)));  ==> n RemoveSelf
        n->runAction(CallFunc::create(std::bind(&Node::setVisible, m, false)));  ==> n TargetedAction(m, Hide)
        n.runAction(cc.callFunc(n.removeFromParent, n))  ==> n RemoveSelf
        n->runAction(CallFunc::create([=] { n->setString(StringUtils::format("x%d", 3)); }));  ==> n SetText(x3)
        n->runAction(CCCallFunc::create(m, callfunc_selector(CCNode::removeFromParent)));  ==> n TargetedAction(m, RemoveSelf)
        """)
    void whatAnInstantCanDoIsABlock(String code, String tracks) {
        Snippet read = Snippet.of(code);

        assertThat(read.animations()).containsExactly("file: " + tracks);
        assertThat(read.notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        n->runAction(CallFunc::create([=] { n->removeFromParent(); audio->playEffect("a.wav"); score(); }));  ==> n Sequence(PlaySound(a.wav), CallFunc(score), RemoveSelf)  ==> callback-rest
        n->runAction(CallFunc::create([=] { tip->setString(name); }));  ==> n CallFunc(setString)  ==> callback
        n->runAction(CallFunc::create([=] { AudioEngine::play2d("loop.mp3", true); }));  ==> n CallFunc(play2d)  ==> callback
        n->runAction(CallFunc::create([=] { if (dead) return; n->setVisible(true); }));  ==> n CallFunc(setVisible)  ==> callback
        n->runAction(CallFunc::create([=] { n->setScale(n->getScale() * 2); }));  ==> n CallFunc(setScale)  ==> callback
        n:runAction(cc.CallFunc:create(function() local m = spawn() m:setVisible(false) end))  ==> n CallFunc(setVisible)  ==> callback
        """)
    void theRestKeepsAnEvent(String code, String tracks, String note) {
        Snippet read = Snippet.of(code);

        assertThat(read.animations()).containsExactly("file: " + tracks);
        assertThat(read.codes()).contains("1 " + note);
    }

    @Test
    void aNodeThatGetsTextIsALabel() {
        Document document = Snippet.of("n->runAction(CallFunc::create([=] { tip->setString(\"Go\"); }));")
                .document();

        assertThat(document.nodes().find("tip").orElseThrow().kind()).isEqualTo(NodeKind.LABEL);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        n:runAction(cc.CallFunc:create(@))  ==> function() pcall(self.open, self) end | function() xpcall(handler(self, self.shut), report) end | function() self.busy = false end  ==> open shut setBusy
        n:runAction(cc.CallFunc:create(@))  ==> handler(self, self.done) | function() self:done() end | function() door:done() end | handler(door, door.done)  ==> done done doorDone doorDone
        n.runAction(cc.callFunc(@))  ==> () => this.emit("won") | () => this.emit("lost") | function () { this.emit( 'won' ); } | this.emit, this, "drawn"  ==> emit emitLost emit emitDrawn
        n.runAction(cc.callFunc(@))  ==> () => { this.go.call(this); } | () => { this.go.call(this); this.save(); } | this.stop.bind(this, 1) | this.stop.bind(this, 2)  ==> go save stop stop2
        n->runAction(CallFunc::create(@));  ==> CC_CALLBACK_0(Hud::step, this, 1) | std::bind(&Hud::step, this, 2) | [this] { this->step(1); }  ==> step step2 step
        n->runAction(CallFunc::create(@));  ==> CC_CALLBACK_0(Hud::lock, this, true) | CC_CALLBACK_0(Hud::lock, this, false)  ==> lock lockFalse
        { auto cb = @; n->runAction(CallFunc::create(cb)); }  ==> [] { lid->setTag(k); open(); } | [] { shut(); } ==> open shut
        """)
    void callbacksShareANameOnlyIfTheyAreTheSame(String form, String callbacks, String names) {
        String code = String.join(
                "\n",
                Arrays.stream(callbacks.split(" \\| "))
                        .map(each -> form.replace("@", each))
                        .toList());

        assertThat(Snippet.of(code).document().animations().get(0).tracks())
                .extracting(track -> track.action().get(Fields.NAME))
                .containsExactly(names.split(" "));
    }
}
