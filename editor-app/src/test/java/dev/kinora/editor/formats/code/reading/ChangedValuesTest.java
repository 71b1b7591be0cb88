package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Points, structs and lists as code changes them. Each row is code, the tracks that it gives, and any notes. */
class ChangedValuesTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        Vec2 a(1, 2); Vec2 b = a; b.x = 5; auto c(a); c += b;  n->runAction(JumpBy::create(a.x, c, b.x, 1));  ==> n JumpBy(1, [6, 4], 5, 1)
        Vec2 a(1, 2); Vec2& b = a; b.x = 5; a.y = 7; n->runAction(JumpBy::create(1, a, b.y, 1));  ==> n JumpBy(1, [5, 7], 7, 1)
        float t = 1; float& u = t; u *= 3; n->runAction(FadeIn::create(t));  ==> n FadeIn(3)
        ccBezierConfig a; a.controlPoint_1 = a.controlPoint_2 = a.endPosition = Vec2(1, 2); auto b = a; b.endPosition.x = 9; auto& c = a; c.controlPoint_1.y = 7; n->runAction(BezierBy::create(1, a));  ==> n BezierBy(1, [1, 7], [1, 2], [1, 2])
        Vec2 p(3, 4); p.normalize(); p.scale(10); p.add(Vec2(1, 1)); p.negate(); n->runAction(MoveBy::create(1, p));  ==> n MoveBy(1, [-7, -9])
        Vec2 p(3, 4); n->runAction(JumpBy::create(p.length(), p.getNormalized() * 5 + p.getPerp(), p.distance(Vec2::ZERO), 1));  ==> n JumpBy(5, [-1, 7], 5, 1)
        Vec2 p; p.set(2, 4); p *= 2; p -= Vec2::ONE; n->runAction(MoveBy::create(1, -p.lerp(Vec2(5, 9), .5f)));  ==> n MoveBy(1, [-4, -8])
        n->runAction(CCMoveBy::create(1, ccpNeg(ccpMidpoint(ccpAdd(ccp(1, 2), ccp(3, 4)), ccpMult(ccp(1, 1), 2)))));  ==> n MoveBy(1, [-3, -4])
        local a = cc.p(1, 2) local b = a b.x = 5 n:runAction(cc.MoveBy:create(1, a))  ==> n MoveBy(1, [5, 2])
        local a = cc.p(1, 2) local t = {a} local b = cc.p(a) a.y = 3 n:runAction(cc.MoveBy:create(1, cc.pAdd(t[1], cc.pMul(b, 10))))  ==> n MoveBy(1, [11, 23])
        local a = {x = 3, y = 4} n:runAction(cc.MoveBy:create(cc.pGetLength(a), cc.pSub(cc.p(0, 0), a)))  ==> n MoveBy(5, [-3, -4])
        var a = cc.v2(1, 0), b = a, c = a.clone(); b.mulSelf(4).addSelf(c); a.add(c); n.runAction(cc.moveBy(1, a.sub(c.neg())))  ==> n MoveBy(1, [6, 0])
        var a = cc.v2(0, 2), out = cc.v2(); a.normalize().mul(8, out); n.runAction(cc.moveBy(1, out.lerp(a, .5)))  ==> n MoveBy(1, [0, 5])
        var a = cc.p(1, 2); cc.pAddIn(a, cc.p(2, 2)); n.runAction(cc.moveBy(1, a))  ==> n MoveBy(1, [3, 4])
        let a = v3(1, 2, 0), b = new Vec3(); a.add(v3(1, 1, 0)); a.multiplyScalar(2); Vec3.subtract(b, a, Vec3.ONE); n.runAction(cc.moveBy(1, b))  ==> n MoveBy(1, [3, 5])
        local t = {cc.Show:create(), cc.Hide:create()} local u = t table.insert(u, 1, table.remove(t)) table.insert(t, cc.FadeIn:create(#t)) n:runAction(cc.Sequence:create(t))  ==> n Sequence(Hide, Show, FadeIn(2))
        local t = {cc.Show:create(), cc.Hide:create()} t[1] = cc.FadeIn:create(1) t[#t] = nil n:runAction(cc.Sequence:create(t))  ==> n Sequence(FadeIn(1))
        var l = [cc.show(), cc.hide()]; l.unshift(l.pop()); l.push(cc.fadeIn(1), cc.fadeIn(2)); l.shift(); l.splice(-2, 1, cc.fadeOut(3)); n.runAction(cc.sequence(l.reverse()))  ==> n Sequence(FadeIn(2), FadeOut(3), Show)
        var l = [cc.show(), cc.hide()], m = l.slice(1).concat(l, cc.fadeIn(l.length)); l.length = 0; n.runAction(cc.sequence(m))  ==> n Sequence(Hide, Show, Hide, FadeIn(2))
        Vector<FiniteTimeAction*> v{Show::create(), Hide::create()}; auto w = v; w.clear(); auto& r = v; r.insert(1, FadeIn::create(1)); v.erase(v.begin()); v.pushBack(v.front()); n->runAction(Sequence::create(v));  ==> n Sequence(FadeIn(1), Hide, FadeIn(1))
        Vector<FiniteTimeAction*> v{Show::create(), Hide::create(), Show::create()}; v.popBack(); v.replace(0, FadeIn::create(v.size())); std::reverse(v.begin(), v.end()); n->runAction(Sequence::create(v));  ==> n Sequence(Hide, FadeIn(2))
        CCArray* a = CCArray::create(CCShow::create(), CCHide::create(), NULL); CCArray* b = a; b->insertObject(CCFadeIn::create(1), 0); a->removeLastObject(); a->exchangeObjectAtIndex(0, 1); n->runAction(CCSequence::create(a));  ==> n FadeTo(0, 0), n Sequence(Show, FadeIn(1))
        local a, b = 1, 2 a, b = b, a local t = {cc.FadeIn:create(a), cc.FadeOut:create(b)} t[1], t[2] = t[2], t[1] n:runAction(cc.Sequence:create(t))  ==> n Sequence(FadeOut(1), FadeIn(2))
        var a = 1, b = 2; [a, b] = [b, a]; n.runAction(cc.sequence(cc.fadeIn(a++), cc.fadeIn(a), cc.fadeIn(++b)))  ==> n Sequence(FadeIn(2), FadeIn(3), FadeIn(2))
        Vec2 a(1, 2), b(3, 4); std::swap(a, b); n->runAction(MoveBy::create(b.x, a));  ==> n MoveBy(1, [3, 4])
        var way = [cc.v2(1, 2), cc.v2(3, 4)], t = 0; way.forEach(p => { p.x += 5; }); n.runAction(cc.sequence(way.map((p, i) => cc.moveTo(t += i + 1, p))))  ==> n Sequence(MoveTo(1, [6, 2]), MoveTo(3, [8, 4]))
        Step a; a.t = 1; a.p = Vec2(1, 2); Step b = a; b.t = 2; b.p.x = 5; n->runAction(MoveBy::create(a.t, a.p)); m->runAction(MoveBy::create(b.t, b.p));  ==> n MoveBy(1, [1, 2]), m MoveBy(2, [5, 2])
        var a = {x: 1, y: 2}, b = {...a, y: 3}; Object.assign(a, {x: 8}); n.runAction(cc.sequence(cc.moveBy(1, a), cc.moveBy(1, b)))  ==> n Sequence(MoveBy(1, [8, 2]), MoveBy(1, [1, 3]))
        local way = {cc.p(1, 2), cc.p(3, 4)} local t = {} for i = 1, #way do t[i] = cc.MoveTo:create(1, way[i]) end n:runAction(cc.Sequence:create(t))  ==> n Sequence(MoveTo(1, [1, 2]), MoveTo(1, [3, 4]))
        """)
    void changesAreFollowed(String code, String tracks) {
        Snippet read = Snippet.of(code);

        assertThat(read.animations()).containsExactly("file: " + tracks);
        assertThat(read.notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        local t = {cc.Show:create(), cc.Hide:create()} table.remove(t, k) n:runAction(cc.Sequence:create(t))  ==> n Sequence(Show, Hide)  ==> change-not-followed
        local t = {cc.Show:create()} addSteps(t) n:runAction(cc.Sequence:create(t))  ==> n Sequence(Show)  ==> change-not-followed
        var l = [cc.p(1, 2), cc.p(3, 4)]; l.sort(byX); n.runAction(cc.catmullRomTo(1, l))  ==> n CatmullRomTo(1, [[1, 2], [3, 4]])  ==> change-not-followed
        var l = [cc.p(1, 2), cc.p(3, 4)]; if (far) l.push(cc.p(5, 6)); n.runAction(cc.catmullRomTo(1, l))  ==> n CatmullRomTo(1, [[1, 2], [3, 4], [5, 6]])  ==> taken-once
        var l = [cc.p(1, 2), cc.p(3, 4)]; for (const p of l) p.x += 5; n.runAction(cc.catmullRomTo(1, l))  ==> n CatmullRomTo(1, [[1, 2], [3, 4]])  ==> change-not-followed
        local l = {cc.p(1, 2), cc.p(3, 4)} for _, p in ipairs(l) do p.x = 0 end n:runAction(cc.CatmullRomTo:create(1, l))  ==> n CatmullRomTo(1, [[1, 2], [3, 4]])  ==> change-not-followed
        local l = {cc.p(1, 2), cc.p(3, 4)} for i = 1, k do l[i].x = 0 end n:runAction(cc.CatmullRomTo:create(1, l))  ==> n CatmullRomTo(1, [[1, 2], [3, 4]])  ==> change-not-followed
        std::vector<Vec2> l{Vec2(1, 2)}; for (auto& p : l) p += way; n->runAction(MoveBy::create(1, l[0]));  ==> n MoveBy(1, item1=[1, 2])  ==> parameter
        function f() { var l = [cc.show()]; all.forEach(e => l.push(cc.hide())); n.runAction(cc.sequence(l)); }  ==> n Sequence(Show)  ==> change-not-followed
        var l = [2, 3]; shuffle(l); n.runAction(cc.fadeIn(l[0]))  ==> n FadeIn(item1=2)  ==> parameter
        var p = cc.p(1, 2), q = p; if (far) q.x = 9; n.runAction(cc.moveBy(1, p))  ==> n MoveBy(1, q=[9, 2])  ==> parameter
        function aim(v) { v.x = side; } var p = cc.p(1, 2); aim(p); n.runAction(cc.moveBy(1, p))  ==> n MoveBy(1, p=[1, 2])  ==> parameter
        void slow(float& u) { u = pace; } void f() { float t = 2; slow(t); n->runAction(FadeIn::create(t)); }  ==> n FadeIn(t=2)  ==> parameter
        Vec2 p(1, 2); void f() { n->runAction(MoveBy::create(1, p)); } void g() { p.x = 5; }  ==> n MoveBy(1, p=[1, 2])  ==> parameter
        local c = {t = 2} function f() n:runAction(cc.FadeIn:create(c.t)) end function g() c.t = 3 end  ==> n FadeIn(t=3)  ==> parameter
        """)
    void whatIsNotFollowedIsReported(String code, String tracks, String note) {
        Snippet read = Snippet.of(code);

        assertThat(read.tracks()).isEqualTo(tracks);
        assertThat(read.codes()).containsExactly("1 " + note);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        n->runAction(Repeat::create(FadeIn::create(1), -1));  ==> n RepeatForever(FadeIn(1))
        n->runAction(CCRepeat::create(CCFadeIn::create(1), kCCRepeatForever));  ==> n RepeatForever(Sequence(FadeTo(0, 0), FadeIn(1)))
        n->runAction(Speed::create(Repeat::create(FadeIn::create(1), CC_REPEAT_FOREVER), 2));  ==> n Speed(2, RepeatForever(FadeIn(1)))
        n.runAction(cc.fadeIn(1).repeat(cc.macro.REPEAT_FOREVER))  ==> n RepeatForever(FadeIn(1))
        n:runAction(cc.Animate:create(cc.Animation:createWithSpriteFrames({"a.png"}, 1, 0xffffffff)))  ==> n RepeatForever(Animate([[a.png, 1]], 1))
        n->runAction(RepeatForever::create(Animate::create(Animation::createWithSpriteFrames({"a.png"}, 1, UINT_MAX))));  ==> n RepeatForever(Animate([[a.png, 1]], 1))
        n.runAction(cc.animate(new cc.Animation(["a.png"], 1, -1)).repeatForever())  ==> n RepeatForever(Animate([[a.png, 1]], 1))
        n->runAction(Sequence::create(Show::create(), Repeat::create(FadeIn::create(1), -1), nullptr));  ==> n Sequence(Show, RunAction(RepeatForever(FadeIn(1))))
        """)
    void theLargestCountIsEndless(String code, String tracks) {
        Snippet read = Snippet.of(code);

        assertThat(read.tracks()).isEqualTo(tracks);
        assertThat(read.notes()).isEmpty();
    }

    @Test
    void nothingFollowsAnEndlessLoop() {
        Snippet read =
                Snippet.of("n.runAction(cc.sequence(cc.spawn(cc.repeat(cc.fadeIn(1), -1), cc.show()), cc.hide()))");

        assertThat(read.tracks()).isEqualTo("n Sequence(Spawn(RunAction(RepeatForever(FadeIn(1))), Show))");
        assertThat(read.codes()).containsExactly("1 after-endless");
    }

    @Test
    void aTurnedPointOrAnInsertedRangeIsNotTakenForWhatItWas() {
        assertThat(Snippet.of("Vec2 p(1, 0); p.rotate(Vec2::ZERO, 1); n->runAction(MoveBy::create(1, p));")
                        .codes())
                .containsExactly("1 parameter");
        assertThat(Snippet.of(
                                "Vector<FiniteTimeAction*> v; v.pushBack(Show::create()); v.insert(v.end(), w.begin(), w.end()); n->runAction(Sequence::create(v));")
                        .codes())
                .containsExactly("1 change-not-followed");
    }
}
