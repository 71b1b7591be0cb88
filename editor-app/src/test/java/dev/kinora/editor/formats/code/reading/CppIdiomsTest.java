package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The habits of games in C++: members, macros, integers and callbacks. */
class CppIdiomsTest {
    private static Snippet read(String code) {
        return Snippet.of(code, SourceLanguage.CPP);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        void A::f() { CCObject* o = NULL; CCARRAY_FOREACH(all, o) { CCNode* gem = (CCNode*) o; if (gem) gem->runAction(CCHide::create()); } }  ==> o Hide
        void A::f() { Node* door = nullptr; fetch(door); door->runAction(Hide::create()); }  ==> door Hide
        void A::f() { gems.at(2)->runAction(Hide::create()); }  ==> gems2 Hide
        float A::pace = 3; void A::f() { n->runAction(FadeOut::create(pace)); }  ==> n FadeOut(3)
        const int A::STEPS = 7; void A::f() { n->runAction(FadeOut::create(STEPS / 2)); }  ==> n FadeOut(3)
        void A::f() { n->runAction(MoveTo::create(1, Vec2(SCREEN_WIDTH / 4, SCREEN_HEIGHT))); }  ==> n MoveTo(1, [240, 640])
        void A::f() { n->runAction(MoveTo::create(1, Vec2(n->getPositionX() - step, 9))); }  ==> n MoveTo(1, position=[380, 9])
        void A::f(int row) { n->runAction(ScaleTo::create(1, 1 - 0.125f * row)); }  ==> n ScaleTo(1, row=[0.875, 0.875])
        """)
    void whatTheCodeMeansComesIn(String code, String tracks) {
        assertThat(read(code).tracks()).isEqualTo(tracks);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", textBlock = """
        int i    ==> i / 3 * 0.5f        ==> iOver3
        int i    ==> (i + 1) / 3 * 0.5f  ==> i1Over3
        float i  ==> (int) i / 3         ==> intIOver3
        int i    ==> i / 3.0f            ==> i
        int i    ==> 0.5f * i / 3        ==> i
        float i  ==> i / 3               ==> i
        """)
    void aQuotientOfIntegersIsAParameterOfItsOwn(String argument, String seconds, String parameter) {
        Snippet read = read("void A::f(%s) { n->runAction(FadeOut::create(%s)); }".formatted(argument, seconds));

        assertThat(read.document().animations().get(0).parameters()).containsOnlyKeys(parameter);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        ScaleTo::create(1, 2, 3)          ==> setScaleX(-1)    ==> ScaleTo(0, [-1, 3])  ==> false
        MoveTo::create(1, Vec2(5, 6))     ==> setPositionY(0)  ==> Place([5, 0])        ==> false
        FadeOut::create(1)                ==> setScaleY(4)     ==> ScaleTo(0, [1, 4])   ==> false
        MoveBy::create(1, Vec2(5, 6))     ==> setPositionY(9)  ==> Place([485, 9])      ==> false
        MoveTo::create(1, Vec2(far, 6))   ==> setPositionY(9)  ==> Place([720, 9])      ==> true
        """)
    void aCallbackThatSetsOneAxisKeepsTheOtherAsItIsByThen(
            String before, String setter, String block, boolean isNoted) {
        Snippet read = read("n->runAction(Sequence::create(%s, CallFunc::create([=] { n->%s; }), nullptr));"
                .formatted(before, setter));

        assertThat(read.tracks()).endsWith(", " + block + ")");
        assertThat(read.codes().contains("1 one-axis")).isEqualTo(isNoted);
    }

    @Test
    void aMemberIsOneNodeWhereverItIsMade() {
        Snippet read = read("""
                void Shop::drop() { _bag->runAction(FadeOut::create(1)); }
                void Shop::fill() {
                    if (rich) _bag = Sprite::create("gold.png"); else _bag = Sprite::create("tin.png");
                    _bag->setPosition(30, 40);
                    _bag->runAction(RotateBy::create(1, 10));
                }
                """);

        assertThat(read.document().nodes().all()).extracting(NodeSpec::id).containsExactly("_bag");
        assertThat(read.document().nodes().all().get(0).get(NodeFields.POSITION))
                .isEqualTo(new Vec2(30, 40));
        assertThat(read.codes()).containsExactly("3 unknown-property");
    }

    @Test
    void aMemberThatIsMadeAgainAfterItsRunIsAnotherNode() {
        assertThat(read("""
                void Shop::fill() {
                    _bag = Sprite::create(); _bag->runAction(Show::create());
                    _bag = Sprite::create(); _bag->runAction(Hide::create());
                }
                """).tracks()).isEqualTo("_bag Show, _bag2 Hide");
    }

    @Test
    void aMemberThatAnotherFunctionMakesMayStillBeNull() {
        Snippet read = read("""
                void Shop::fill() { _bag = Label::create(); }
                void Shop::drop() { if (_bag) _bag->runAction(Hide::create()); else _box->runAction(Hide::create()); }
                """);

        assertThat(read.animations()).containsExactly("drop bag: _bag Hide", "drop not bag: _box Hide");
    }

    @Test
    void eachClassOfAFileHasItsOwnThis() {
        Snippet read = read("""
                Spark::Spark() : life(1) { setPosition(7, 8); setGravity(pull); }
                void Shop::open() { runAction(Show::create()); }
                void Sign::drop() { this->runAction(Hide::create()); }
                """);

        assertThat(read.animations()).containsExactly("open: self Show", "drop: Sign Hide");
        assertThat(read.notes()).isEmpty();
    }

    @Test
    void aLoadedSceneIsTheSameInEachBranch() {
        Snippet read = read("""
                bool Shop::init() {
                    auto ui = CSLoader::createNode("Shop.csb");
                    _door = ui->getChildByName("door");
                    if (open) _door->runAction(Show::create()); else _door->runAction(Hide::create());
                    return true;
                }
                """);

        assertThat(read.animations()).containsExactly("init open: _door Show", "init not open: _door Hide");
    }

    @Test
    void aSetUpThatHidesANodeAlongOneAxisLeavesTheOtherAtRest() {
        Snippet read = read("""
                bool Shop::init() { _tab->setPositionY(-90); return true; }
                void Shop::show() { _tab->runAction(MoveTo::create(1, Vec2(_tab->getPositionX(), 10))); }
                """);

        assertThat(read.tracks()).startsWith("_tab Sequence(Place([480, -90])");
    }

    @Test
    void aFunctionThatRunsActionsKeepsItsSettersFromItsCallers() {
        Snippet read = read("""
                Gem* Shop::grow() { _gem->setScale(0); _gem->runAction(ScaleTo::create(1, 1)); return _gem; }
                void Shop::shine() { _gem->runAction(FadeOut::create(1)); grow(); }
                """);

        assertThat(read.animations()).contains("shine: _gem FadeOut(1)");
        assertThat(read.codes()).containsExactly("2 runs-apart");
    }

    @Test
    void aCallbackThatAnimatesIsNamedForItsNodeAndIsOneAnimationHoweverOftenItIsWritten() {
        String callback = "CallFunc::create([this] { m_lid->runAction(FadeOut::create(1)); })";
        Snippet read =
                read("void A::f() { n->runAction(%1$s); }\nvoid A::g() { m->runAction(%1$s); }".formatted(callback));

        assertThat(read.animations())
                .containsExactly(
                        "f: n CallFunc(animateLid)", "animateLid: m_lid FadeOut(1)", "g: m CallFunc(animateLid)");
    }

    @Test
    void whatTellsAnAnimatorNothingIsNotReported() {
        Snippet read = read("""
                bool Shop::init() {
                    if (Layer::init()) { n->runAction(CallFunc::create([this] { open(); })); }
                    tip->setVisible(false);
                    return true;
                }
                void Shop::hint() {
                    if (lost) {
                        tip->setVisible(true);
                        tip->runAction(FadeOut::create(1));
                        n->runAction(FadeOut::create(1));
                    }
                }
                """);

        assertThat(read.codes()).containsExactly("9 conditional");
    }
}
