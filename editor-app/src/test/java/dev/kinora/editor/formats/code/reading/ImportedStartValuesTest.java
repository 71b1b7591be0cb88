package dev.kinora.editor.formats.code.reading;

import static dev.kinora.editor.formats.code.reading.FaultyImport.valueAt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.formats.code.CodeFormat;
import dev.kinora.editor.formats.code.CodePrinter;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.model.StartValues;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What setters, stops and old fades come in as. */
class ImportedStartValuesTest {
    private static Document under(EngineProfile engine, Document document) {
        return document.withSettings(document.settings().with(GameSettings.ENGINE, engine.fileName()));
    }

    private static float xAt(Document document, String animation, int frame, String node, Field<Vec2> field) {
        return valueAt(document, animation, frame, node, field).x();
    }

    private static NodeSpec rest(Snippet read, String node) {
        return read.document().nodes().find(node).orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        n->setScale(0); n->runAction(ScaleTo::create(1, 1));  ==> n Sequence(ScaleTo(0, [0, 0]), ScaleTo(1, [1, 1]))
        n->setColor(Color3B::RED); n->setLocalZOrder(3); n->setFlippedX(true); n->runAction(FadeOut::create(1));  ==> n TintTo(0, [255, 0, 0]), n SetZ(3), n FlipX(true), n FadeOut(1)
        n:setOpacity(0):setRotation(30):runAction(cc.Sequence:create(cc.DelayTime:create(1), cc.FadeIn:create(1)))  ==> n FadeTo(0, 0), n RotateTo(0, [30, 30]), n Sequence(DelayTime(1), FadeIn(1))
        n.x = 5; n.y = 6; n.active = false; n.zIndex = 2; n.runAction(cc.moveBy(1, 1, 1))  ==> n Hide, n SetZ(2), n Sequence(Place([5, 6]), MoveBy(1, [1, 1]))
        n.attr({scaleX: 3, scale: 2}); n.runAction(cc.fadeOut(1))  ==> n ScaleTo(0, [3, 2]), n FadeOut(1)
        n->setScale(2); n->setOpacity(9); n->setPosition(1, 2); n->runAction(Spawn::create(ScaleTo::create(1, 1), FadeIn::create(1), MoveBy::create(1, Vec2(1, 1)), nullptr));  ==> n Sequence(Place([1, 2]), Spawn(ScaleTo(0, [2, 2]), FadeTo(0, 9)), Spawn(ScaleTo(1, [1, 1]), FadeIn(1), MoveBy(1, [1, 1])))
        m->setScale(2); n->runAction(TargetedAction::create(m, ScaleTo::create(1, 1)));  ==> n Sequence(TargetedAction(m, ScaleTo(0, [2, 2])), TargetedAction(m, ScaleTo(1, [1, 1])))
        n->runAction(FadeOut::create(1)); n->setScale(2);  ==> n ScaleTo(0, [2, 2]), n FadeOut(1)
        local function shrink(it) it:setScale(0.5) end function M:go() shrink(n) n:runAction(cc.FadeOut:create(1)) end  ==> n ScaleTo(0, [0.5, 0.5]), n FadeOut(1)
        repeat n:setScale(2) until true n:runAction(cc.FadeOut:create(1))  ==> n ScaleTo(0, [2, 2]), n FadeOut(1)
        other->setColor(unknown); other->setOpacity(999); n->runAction(Show::create());  ==> n Show
        n->runAction(Show::create()); m->runAction(Hide::create()); n->stopAllActions();  ==> m Hide
        auto a = n->runAction(Show::create()); n->runAction(Hide::create()); n->stopAction(a);  ==> n Hide
        n->runAction(Show::create())->setTag(1); n->runAction(Hide::create())->setTag(1); n->stopActionByTag(1);  ==> n#1 Hide
        n->runAction(Show::create())->setTag(1); n->runAction(Hide::create())->setTag(1); n->runAction(FadeIn::create(1)); n->stopAllActionsByTag(1);  ==> n FadeIn(1)
        n->runAction(Show::create())->setTag(1); m->runAction(Hide::create())->setTag(1); getActionManager()->removeActionByTag(1, m);  ==> n#1 Show
        n->runAction(Show::create()); m->runAction(Hide::create()); manager->removeAllActionsFromTarget(n);  ==> m Hide
        n->runAction(Show::create()); manager->removeAllActions(); m->runAction(Hide::create());  ==> m Hide
        n->runAction(Show::create())->setTag(3); n->runAction(Hide::create()); n->stopAction(n->getActionByTag(3));  ==> n Hide
        auto a = Show::create(); n->runAction(a); n->stopAction(a); m->runAction(a);  ==> m Show
        n->runAction(CCSequence::create(CCDelayTime::create(1), CCEaseIn::create(CCFadeIn::create(1), 2), CCFadeOut::create(1), NULL));  ==> n Sequence(DelayTime(1), Sequence(FadeTo(0, 0), Ease(In, 2, FadeIn(1))), FadeOut(1))
        n->setOpacity(0); n->runAction(CCSequence::create(CCDelayTime::create(1), CCFadeIn::create(1), NULL));  ==> n FadeTo(0, 0), n Sequence(DelayTime(1), FadeIn(1))
        n->runAction(CCRepeatForever::create(CCSequence::create(CCFadeIn::create(1), CCFadeOut::create(1), NULL)));  ==> n FadeTo(0, 0), n RepeatForever(Sequence(FadeIn(1), FadeOut(1)))
        n->runAction(Sequence::create(CCFadeIn::create(1), NULL));  ==> n Sequence(FadeIn(1))
        """)
    void settersAndStopsAreFollowedWithoutAWarning(String code, String tracks) {
        Snippet read = Snippet.of(code);

        assertThat(read.tracks()).isEqualTo(tracks);
        assertThat(read.notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        if (small) n->setScale(2); n->runAction(FadeOut::create(1));  ==> n ScaleTo(0, [2, 2]), n FadeOut(1)  ==> conditional
        for (auto n : all) { n->setScale(2); n->runAction(FadeOut::create(1)); }  ==> n ScaleTo(0, [2, 2]), n FadeOut(1)  ==> in-loop
        n->runAction(ScaleTo::create(1, 2)); n->setScale(0);  ==> n ScaleTo(1, [2, 2])  ==> overwritten
        n->setVisible(shown); n->runAction(FadeOut::create(1));  ==> n FadeOut(1)  ==> unknown-call
        n->runAction(FadeOut::create(1))->setTag(1); n->stopActionByTag(someTag);  ==> n#1 FadeOut(1)  ==> unknown-call
        n->runAction(Show::create())->setTag(kFade); n->runAction(Hide::create()); n->stopActionByTag(kFade);  ==> n Hide  ==> unknown-tag
        n->runAction(FadeOut::create(1)); n->pause();  ==> n FadeOut(1)  ==> unknown-call
        auto up = FadeOut::create(1); n->runAction(up); m->runAction(EaseIn::create(up, 2)); k->runAction(up->clone());  ==> n FadeOut(1), m Ease(In, 2, FadeOut(1)), k FadeOut(1)  ==> shared-part
        void A::f() { n->runAction(Show::create()); dim(); } void A::dim() { m->runAction(Hide::create()); }  ==> n Show  ==> runs-apart
        n->setOpacity(100); n->runAction(CCFadeOut::create(1));  ==> n Sequence(FadeTo(0, 255), FadeOut(1))  ==> overwritten
        void A::init() { n->setScale(size); } void A::f() { n->runAction(Show::create()); }  ==> n Show  ==> unknown-rest
        n.width = 3; n.runAction(cc.fadeOut(1))  ==> n FadeOut(1)  ==> unknown-property
        """)
    void whatIsGuessedOrLeftOutIsReported(String code, String tracks, String note) {
        Snippet read = Snippet.of(code);

        assertThat(read.tracks()).isEqualTo(tracks);
        assertThat(read.codes()).containsExactly("1 " + note);
    }

    @ParameterizedTest
    @EnumSource
    void theFaultyInputsPlayAsInTheGame(EngineProfile engine) {
        Document block = under(engine, FaultyImport.read("start-in-block").document());
        Document shared = under(engine, FaultyImport.read("start-shared").document());
        Document medal = under(engine, FaultyImport.read("start-other-setters").document());
        Document angle = under(engine, FaultyImport.read("creator-angle").document());
        Document fade = under(engine, FaultyImport.read("fade-2x").document());
        Document stop = under(engine, FaultyImport.read("stop-ignored").document());

        assertThat(valueAt(block, "init", 0, "crest", NodeFields.POSITION).y()).isCloseTo(600, within(0.01f));
        assertThat(valueAt(block, "init", 30, "crest", NodeFields.POSITION).y()).isCloseTo(500, within(0.01f));
        assertThat(xAt(block, "init", 30, "crest", NodeFields.SCALE)).isCloseTo(0.625f, within(1e-4f));
        assertThat(xAt(shared, "open", 0, "_panel", NodeFields.SCALE)).isCloseTo(0, within(1e-4f));
        assertThat(xAt(shared, "close", 30, "_panel", NodeFields.SCALE)).isCloseTo(0.5f, within(1e-4f));
        assertThat(valueAt(medal, "reveal", 0, "medal", NodeFields.VISIBLE)).isFalse();
        assertThat(valueAt(medal, "reveal", 61, "medal", NodeFields.VISIBLE)).isTrue();
        assertThat(xAt(angle, "swing", 0, "node", NodeFields.ROTATION)).isCloseTo(-30, within(1e-3f));
        assertThat(xAt(angle, "swing", 30, "node", NodeFields.ROTATION)).isCloseTo(0, within(1e-3f));
        assertThat(valueAt(fade, "greet", 0, "logo", NodeFields.OPACITY)).isZero();
        assertThat(valueAt(fade, "greet", 30, "logo", NodeFields.OPACITY)).isEqualTo(127);
        assertThat(valueAt(stop, "turnBack", 61, "body", NodeFields.POSITION)).isEqualTo(new Vec2(480, 420));
    }

    @ParameterizedTest
    @EnumSource
    void everyKindOfActionStartsFromTheValuesAndTheExportSetsThemAtTheCall(EngineProfile engine) {
        String grow =
                "Spawn::create(ScaleBy::create(1, 3), FadeTo::create(1, 200), MoveTo::create(1, Vec2(0, 0)), NULL)";
        for (String holder : List.of(
                "%s",
                "EaseIn::create(%s, 1)",
                "RepeatForever::create(%s)",
                "Speed::create(%s, 1)",
                "Repeat::create(%s, 2)",
                "Sequence::create(%s, Hide::create(), NULL)")) {
            Document document = under(
                    engine,
                    Snippet.of(
                                    "n->setScale(2); n->setOpacity(100); n->setPosition(80, 0); n->setRotation(9); n->runAction("
                                            + holder.formatted(grow) + ");")
                            .document());

            for (int frame : new int[] {0, 30}) {
                assertThat(xAt(document, "file", frame, "n", NodeFields.SCALE))
                        .as(holder)
                        .isCloseTo(2 + frame / 15f, within(1e-3f));
                assertThat(xAt(document, "file", frame, "n", NodeFields.POSITION))
                        .as(holder)
                        .isCloseTo(80 - frame * 4 / 3f, within(1e-2f));
                assertThat(xAt(document, "file", frame, "n", NodeFields.ROTATION))
                        .as(holder)
                        .isEqualTo(9);
            }
            assertThat(valueAt(document, "file", 0, "n", NodeFields.OPACITY))
                    .as(holder)
                    .isEqualTo(100);
            assertThat(StartValues.of(document, document.animations().get(0)))
                    .as(holder)
                    .hasSize(4);
        }
    }

    @Test
    void eachAnimationOfAGameHasItsOwnStartValues() {
        Document document = FaultyImport.read(FaultyImport.BLOCK).document();
        List<AnimationSpec> pop = document.animations().stream()
                .filter(each -> each.name().equals("pop"))
                .toList();

        assertThat(valueAt(document, "pop", 0, "_b", NodeFields.OPACITY)).isEqualTo(255);
        assertThat(valueAt(document, "shrink", 0, "_b", NodeFields.OPACITY)).isEqualTo(100);
        assertThat(xAt(document, "shrink", 0, "_b", NodeFields.SCALE)).isCloseTo(2, within(1e-4f));
        assertThat(CodePrinter.print(CodeFormat.CPP.dialect(), document, pop, "block", false, Margins.USUAL)
                        .text())
                .containsPattern("showNow\\(\\w+, (cocos2d::)?ScaleTo::create\\(0[.0f]*, 0[.0f]*\\)\\)");
    }

    @Test
    void aSetterAfterTheRunCountsAsInTheEngine() {
        Document document = Snippet.of("""
                void A::shifted() { n->setPosition(0, 0); n->runAction(MoveTo::create(1, Vec2(60, 0))); n->setPosition(100, 0); }
                void A::seen() { n->runAction(Sequence::create(ScaleTo::create(1, 1), NULL)); n->setScale(3); }
                """).document();

        assertThat(xAt(document, "shifted", 30, "n", NodeFields.POSITION)).isCloseTo(130, within(0.01f));
        assertThat(xAt(document, "seen", 30, "n", NodeFields.SCALE)).isCloseTo(2, within(1e-3f));
    }

    @Test
    void onePartOfAPairLeavesTheOtherAsAtRest() {
        Document document = Snippet.of("""
                void A::init() { n->setPosition(10, 20); }
                void A::go() { n->setPositionX(300); n->runAction(FadeOut::create(1)); }
                """).document();

        assertThat(document.nodes().get(0).get(NodeFields.POSITION)).isEqualTo(new Vec2(10, 20));
        assertThat(valueAt(document, "go", 0, "n", NodeFields.POSITION)).isEqualTo(new Vec2(300, 20));
    }

    @Test
    void setUpCodeGivesRestUnlessThatHidesTheNode() {
        Snippet read = Snippet.of("""
                void A::init() {
                    n->setRotation(20);
                    n->setOpacity(0);
                    n->setPosition(-200, 50);
                    n->setVisible(false);
                }
                void A::onTouch() { n->setRotation(5); }
                void A::enter() { n->runAction(FadeIn::create(1)); n->runAction(MoveTo::create(1, Vec2(200, 50))); }
                void A::leave() { n->runAction(FadeOut::create(1)); }
                """);

        assertThat(rest(read, "n").get(NodeFields.ROTATION)).isEqualTo(new Vec2(20, 20));
        assertThat(rest(read, "n").get(NodeFields.OPACITY)).isEqualTo(255);
        assertThat(rest(read, "n").get(NodeFields.POSITION)).isEqualTo(new Vec2(200, 50));
        assertThat(read.animations())
                .containsExactly(
                        "enter: n Sequence(FadeTo(0, 0), FadeIn(1)), n Sequence(Place([-200, 50]), MoveTo(1, [200, 50]))",
                        "leave: n FadeOut(1)");
        assertThat(read.codes()).containsExactly("5 hides-node", "7 outside-animation");
    }

    @Test
    void whatNoActionChangesIsRest() {
        Snippet read = Snippet.of("""
                bar->setType(ProgressTimer::Type::BAR);
                bar->setMidpoint(Vec2::ANCHOR_MIDDLE_LEFT);
                bar->setAnchorPoint(Point::ANCHOR_TOP_RIGHT);
                bar->runAction(ProgressTo::create(1, 50));
                """);

        assertThat(rest(read, "bar").get(NodeFields.FILL)).isEqualTo("bar");
        assertThat(rest(read, "bar").get(NodeFields.MIDPOINT)).isEqualTo(new Vec2(0, 0.5f));
        assertThat(rest(read, "bar").get(NodeFields.ANCHOR)).isEqualTo(new Vec2(1, 1));
        assertThat(read.notes()).isEmpty();
    }

    @Test
    void aNewNodeRestsWhereItsEntranceLeavesIt() {
        Snippet read = Snippet.of("""
                void A::open() { n = Node::create(); n->setRotation(7); n->setScale(0.25f); n->runAction(ScaleTo::create(1, 2)); }
                void A::close() { n->runAction(ScaleTo::create(1, 0)); }
                """);

        assertThat(rest(read, "n").get(NodeFields.SCALE)).isEqualTo(new Vec2(2, 2));
        assertThat(rest(read, "n").get(NodeFields.ROTATION)).isEqualTo(new Vec2(7, 7));
    }

    @Test
    void oneActionOnTwoNodesPlaysOnTheLastAtTwiceTheSpeed() {
        Snippet read = FaultyImport.read("shared-action");

        assertThat(read.tracks()).isEqualTo("rightDoor Speed(2, MoveBy(1, [0, 100]))");
        assertThat(read.document().nodes().contains("leftDoor")).isTrue();
        assertThat(read.codes()).containsExactly("4 shared-action", "5 shared-action");
        assertThat(Snippet.of("auto a = Show::create();\nfor (auto n : all) n->runAction(a);")
                        .codes())
                .contains("2 shared-in-loop");
    }
}
