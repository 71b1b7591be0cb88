package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms that action code takes. Each row is code whose language is detected, and the tracks that it gives. */
class CodeFormsTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        n->runAction(FadeOut::create(.4f));  ==> n FadeOut(0.4)
        auto up = MoveBy::create(1, Vec2(0, 9)); n->runAction(up)  ==> n MoveBy(1, [0, 9])
        runAction(Sequence::create(Show::create(), Hide::create(), NULL));  ==> self Sequence(Show, Hide)
        this->runAction(cocos2d::Spawn::create(FadeIn::create(2.f), nullptr));  ==> self Spawn(FadeIn(2))
        n->runAction(Spawn::createWithTwoActions(FadeIn::create(1), Blink::create(1, 3)));  ==> n Spawn(FadeIn(1), Blink(1, 3))
        Vector<FiniteTimeAction*> v; v.pushBack(Show::create()); v.pushBack(Hide::create()); n->runAction(Sequence::create(v));  ==> n Sequence(Show, Hide)
        n->runAction(ax::Sequence::create({ax::MoveTo::create(1, {0.f, 8.f}), ax::RemoveSelf::create()}));  ==> n Sequence(MoveTo(1, [0, 8]), RemoveSelf)
        CCActionInterval* a = CCMoveBy::create(5.0/10, ccp(7/2, -(1+2)*2)); n->runAction(CCSequence::create(a, a->reverse(), (CCActionInterval*)a->copy()->autorelease(), 0));  ==> n Sequence(MoveBy(0.5, [3, -6]), MoveBy(0.5, [-3, 6]), MoveBy(0.5, [3, -6]))
        n->runAction(CCCallFuncN::create(this, callfuncN_selector(Hud::done)));  ==> n CallFunc(done)
        n->runAction(CallFunc::create(CC_CALLBACK_0(Hud::done, this)));  ==> n CallFunc(done)
        n->runAction(CallFunc::create(std::bind(&Hud::done, this, 3)));  ==> n CallFunc(done)
        auto landed = [=]() mutable -> void { go(); }; n->runAction(CallFunc::create(landed));  ==> n CallFunc(landed)
        n->runAction(RepeatForever::create(EaseIn::create(RotateBy::create(1, 90), 2)));  ==> n RepeatForever(Ease(In, 2, RotateBy(1, [90, 90])))
        n->runAction(Repeat::create(EaseCubicActionOut::create(ScaleTo::create(1, 2, 3)), 4));  ==> n Repeat(4, Ease(CubicOut, ScaleTo(1, [2, 3])))
        ccBezierConfig b; b.controlPoint_1 = Vec2(1, 2); b.controlPoint_2 = Point(3, 4); b.endPosition = Vec2::ZERO; n->runAction(BezierBy::create(1, b));  ==> n BezierBy(1, [1, 2], [3, 4], [0, 0])
        auto p = PointArray::create(9); p->addControlPoint(Vec2(0, 0)); p->addControlPoint(Vec2(5, 6)); n->runAction(CatmullRomBy::create(1, p));  ==> n CatmullRomBy(1, [[0, 0], [5, 6]])
        const float t = 1; Vec2 p(1, 2); p.y += 3; n->runAction(JumpTo::create(t / 2, p * 2 + Vec2{1, 1}, static_cast<float>(5) / 2, 3));  ==> n JumpTo(0.5, [3, 11], 2.5, 3)
        n->runAction(TintTo::create(1, Color3B::RED)); n->runAction(TintBy::create(1, -5, 0x10, 0));  ==> n TintTo(1, [255, 0, 0]), n TintBy(1, [-5, 16, 0])
        auto a = SkewTo::create(1, 2, 3); a->setTag(7); n->runAction(a);  ==> n#7 SkewTo(1, [2, 3])
        n->runAction(TargetedAction::create(m, FadeIn::create(1))); n->runAction(Follow::create(m, Rect(0, 0, 9, 8)));  ==> n TargetedAction(m, FadeIn(1)), n Follow(m, [0, 0, 9, 8])
        auto w = Animation::create(); for (int i = 1; i <= 2; i++) w->addSpriteFrameWithFile(StringUtils::format("w%02d.png", i)); w->setDelayPerUnit(.1f); n->runAction(Animate::create(w));  ==> n Animate([[w01.png, 1], [w02.png, 1]], 0.1)
        MoveBy::create(1, Vec2(0, 9))  ==> node MoveBy(1, [0, 9])
        rows[2]:runAction(cc.Sequence:create(cc.Show:create(), cc.Hide:create(), nil))  ==> rows2 Sequence(Show, Hide)
        local t = {cc.Show:create()} table.insert(t, cc.Hide:create()) t[#t + 1] = t[1]:clone() find(root, "a"):runAction(cc.Sequence:create(t))  ==> a Sequence(Show, Hide, Show)
        local a, b = CCFadeIn:create(1), CCMoveBy:create(2^-1, ccp(7/2, 0)) self.n:runAction(transition.sequence({a, b}))  ==> n FadeTo(0, 0), n Sequence(FadeIn(1), MoveBy(0.5, [3.5, 0]))
        n:runAction(cc.Spawn:create(unpack{cc.Place:create({x = 1, y = 2}), cc.CallFunc:create(handler(self, self.done))}))  ==> n Spawn(Place([1, 2]), CallFunc(done))
        n:runAction(cc.BezierTo:create(1, {cc.p(1, 2), cc.p(3, 4), cc.p(5, 6)}))  ==> n BezierTo(1, [1, 2], [3, 4], [5, 6])
        local function wobble(d) return cc.RotateBy:create(1, d * 2) end n:runAction(wobble(4))  ==> n RotateBy(1, [8, 8])
        n.runAction(cc.sequence([cc.moveBy(1, 0, 8), new cc.fadeIn(1), new cc.FadeOut(1), cc.FadeTo.create(1, 9)]))  ==> n Sequence(MoveBy(1, [0, 8]), FadeIn(1), FadeOut(1), FadeTo(1, 9))
        n.runAction(cc.EaseSineOut.create(cc.jumpBy(1, 2, 3, 4, 5)))  ==> n Ease(SineOut, JumpBy(1, [2, 3], 4, 5))
        n.runAction(cc.fadeIn(1).easing(cc.easeIn(3)).easing(cc.easeElasticOut(.5)).repeat(4))  ==> n Repeat(4, Ease(ElasticOut, 0.5, FadeIn(1)))
        let a = cc.scaleBy(1, 2); a.repeatForever(); a.easing(cc.easeBackOut()); this.node.runAction(a);  ==> node RepeatForever(Ease(BackOut, ScaleBy(1, [2, 2])))
        n.runAction(cc.spawn.apply(null, [cc.callFunc(this.done, this), cc.callFunc(this.go.bind(this))]))  ==> n Spawn(CallFunc(done), CallFunc(go))
        var r = /[)"]/; n.runAction(cc.repeatForever(cc.toggleVisibility()), "surplus")  ==> n RepeatForever(Sequence(ToggleVisibility))
        const a: cc.Action = cc.moveTo(1, cc.v2(2, 3)) as cc.Action; this.n!.runAction(a)  ==> n MoveTo(1, [2, 3])
        """)
    void literalCodeIsReadWithoutAWarning(String code, String tracks) {
        Snippet read = Snippet.of(code);

        assertThat(read.tracks()).isEqualTo(tracks);
        assertThat(read.notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        n->runAction(DelayTime::create(gap * i));  ==> n DelayTime(duration=0.5)  ==> parameter
        n:runAction(cc.MoveTo:create(1, home))  ==> n MoveTo(1, home=[720, 440])  ==> parameter
        n.runAction(cc.moveBy(1, cc.p(-left + 12, 0)))  ==> n MoveBy(1, left=[-88, 0])  ==> parameter
        n:runAction(cc.Blink:create(1, math.random(2, 6)))  ==> n Blink(1, random=5)  ==> parameter
        float t = 2; if (fast) t = 1; n->runAction(FadeIn::create(t));  ==> n FadeIn(t=1)  ==> parameter
        n->runAction(FadeIn::create(1.0f / 0));  ==> n FadeIn(duration=0.5)  ==> parameter
        n->runAction(MoveBy::create(1, Vec2(−5, 0)));  ==> n MoveBy(1, delta=[100, 0])  ==> parameter
        n:runAction(wobble(2))  ==> n DelayTime(wobbleDuration=0.5, wobble)  ==> unknown-action
        n->runAction(Shaky3D::create(3, grid, 5, false));  ==> n DelayTime(Shaky3DDuration=3, Shaky3D)  ==> unknown-action
        n->runAction(Animate::create(walk));  ==> n DelayTime(AnimateDuration=0.5, Animate)  ==> unknown-action
        n.runAction(cc.tintTo(1, red, 0, 0))  ==> n TintTo(1, [128, 0, 0])  ==> fixed-stand-in
        n->runAction(FadeTo::create(1, 300));  ==> n FadeTo(1, 44)  ==> out-of-range
        n->runAction(MoveTo::create(2, Vec2(1, 1))->reverse());  ==> n DelayTime(2, reverse)  ==> no-reverse
        n.runAction(cc.sequence(cc.speed(cc.fadeIn(1), 2), cc.hide()))  ==> n Sequence(FadeIn(1), Hide)  ==> only-outermost
        n->runAction(CallFunc::create([=]{ go(1, ")"); }));  ==> n CallFunc(go)  ==> callback
        n:runAction(cc.CallFunc:create(function() if a then for i = 1, 2 do end go("end") end end))  ==> n CallFunc(go)  ==> callback
        n.runAction(cc.callFunc(function () {}, this))  ==> n CallFunc(callback)  ==> callback
        n.runAction(cc.callFunc(() => this.go()))  ==> n CallFunc(go)  ==> callback
        for (var i = 0; i < 3; i++) n.runAction(cc.show())  ==> n Show  ==> in-loop
        n->runAction(CSLoader::createTimeline("a.csb")); n->runAction(Show::create());  ==> n Show  ==> studio-timeline
        """)
    void whatIsNotKnownCostsAStandInAndAWarning(String code, String tracks, String note) {
        Snippet read = Snippet.of(code);

        assertThat(read.tracks()).isEqualTo(tracks);
        assertThat(read.codes()).containsExactly("1 " + note);
    }

    @Test
    void functionsBranchesAndCallbacksBecomeAnimations() {
        Snippet read = Snippet.of("""
                #include "Hud.h"
                #define POP 0.25f
                #define FADE(t) FadeOut::create((t) * 2)
                USING_NS_CC;
                Hud::Hud() : _speed(1), _list{} { _spin = RotateBy::create(1, 360); _time = 3; }
                void Hud::show(bool big) const {
                    std::map<int, std::vector<int>> seen;
                    // coin->runAction(Hide::create());
                    if (big) {
                        coin->runAction(ScaleTo::create(POP, 2));
                    } else {
                        coin->runAction(FADE(_time));
                    }
                }
                #if 0
                void Hud::old() { coin->runAction(Hide::create()); {
                #endif
                void Hud::hide() {
                    this->coin->runAction(Sequence::create(_spin, CallFunc::create([this] {
                        next();
                        bag->runAction(Show::create());
                    }), nullptr));
                    _unused = Blink::create(1, 2);
                }
                """);

        assertThat(read.animations())
                .containsExactly(
                        "show big: coin ScaleTo(0.25, [2, 2])",
                        "show not big: coin FadeOut(_time=6)",
                        "hide: coin Sequence(RotateBy(1, [360, 360]), CallFunc(next))",
                        "next: bag Show",
                        "_unused: node Blink(1, 2)");
        assertThat(read.codes()).containsExactly("3 parameter", "19 callback", "23 not-run");
    }

    @Test
    void aValueThatAnotherFunctionMayChangeIsOnlyAStandIn() {
        Snippet read = Snippet.of("""
                local FIXED, pace = 2, 3
                function M:play(gap)
                    gap = gap or 0.25
                    n:runAction(cc.Sequence:create(
                        cc.FadeIn:create(FIXED), cc.FadeIn:create(pace), cc.FadeIn:create(gap), cc.FadeOut:create(gap)))
                end
                function M:hurry() pace = 1 end
                """);

        assertThat(read.animations())
                .containsExactly("play: n Sequence(FadeIn(2), FadeIn(pace=3), FadeIn(gap=0.25), FadeOut(gap=0.25))");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "void A::f() { b->runAction(Show::create()); this->getChildByName(\"arm\")->runAction(Show::create()); this->runAction(Show::create()); }",
                "void A::f() { b->runAction(Show::create()); getChildByName(\"arm\")->runAction(Show::create()); runAction(Show::create()); }",
                "function A:f() b:runAction(cc.Show:create()) self:getChildByName('arm'):runAction(cc.Show:create()) self:runAction(cc.Show:create()) end",
                "function f() { this.b.runAction(cc.show()); this.getChildByName('arm').runAction(cc.show()); this.runAction(cc.show()); }"
            })
    void thisIsTheRootAndHoldsTheOtherNodes(String code) {
        assertThat(ActionExport.of(Snippet.of(code).document()).targets())
                .isEqualTo(Map.of("self", List.of(), "arm", List.of("arm"), "b", List.of("b")));
    }

    @Test
    void receiversCanBeSeenAndRestWhereTheCodePlacesThem() {
        NodeTree nodes = Snippet.of("""
                var Layer = cc.Layer.extend({
                    ctor: function () {
                        this.logo = new cc.Sprite(res.logo);
                        this.logo.attr({x: cc.winSize.width / 4, y: 50});
                    },
                    pop() {
                        this.logo.setScale(0);
                        this.logo.runAction(cc.scaleTo(1, 1));
                        bar.runAction(cc.progressTo(1, 90));
                        this.runAction(cc.flipX(true));
                    }
                });
                """).document().nodes();

        assertThat(nodes.all())
                .extracting(NodeSpec::id, NodeSpec::kind, node -> node.get(NodeFields.POSITION))
                .containsExactly(
                        tuple("self", NodeKind.RECT, new Vec2(40, 40)),
                        tuple("logo", NodeKind.RECT, new Vec2(240, 50)),
                        tuple("bar", NodeKind.PROGRESS, new Vec2(480, 320)));
        assertThat(nodes.get(1).get(NodeFields.SCALE)).isEqualTo(new Vec2(1, 1));
        assertThat(nodes.all()).allMatch(node -> node.get(NodeFields.SIZE).x() > 0);
    }
}
