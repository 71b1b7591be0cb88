package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What becomes of a setter that gives an animated node another picture. */
class ImportedPicturesTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        n->setSpriteFrame("hit.png"); n->runAction(FadeOut::create(1));  ==> n SHOWN, n FadeOut(1)
        n->setDisplayFrame(cache->spriteFrameByName("hit.png")); n->runAction(FadeOut::create(1));  ==> n SHOWN, n FadeOut(1)
        n:setTexture("hit.png") n:runAction(cc.FadeOut:create(1))  ==> n SHOWN, n FadeOut(1)
        n.runAction(cc.sequence(cc.fadeOut(1), cc.callFunc(() => n.setSpriteFrame("hit.png"))))  ==> n Sequence(FadeOut(1), RunAction(SHOWN))
        """)
    void aKnownPictureIsAnAnimateOfOneFrameThatDelaysNothing(String code, String tracks) {
        Snippet read = Snippet.of(code);

        assertThat(read.tracks()).isEqualTo(tracks.replace("SHOWN", "Animate([[hit.png, 1]], 0.016666668)"));
        assertThat(read.notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '\0', textBlock = """
        n->setTexture(skin); n->runAction(FadeOut::create(1));  ==> unknown-call
        n->setTexture(cache->addImage("hit.png")); n->runAction(FadeOut::create(1));  ==> unknown-call
        n->setTextureRect(part); n->runAction(FadeOut::create(1));  ==> unknown-call
        void hit() { n->setTexture("hit.png"); } void go() { n->runAction(FadeOut::create(1)); }  ==> outside-animation
        n->setTexture("hit.png"); auto a = Animation::create(); a->addSpriteFrameWithFile("a.png"); a->setDelayPerUnit(1); n->runAction(Animate::create(a));  ==> overwritten
        """)
    void anyOtherIsReported(String code, String note) {
        Snippet read = Snippet.of(code);

        assertThat(read.tracks()).doesNotContain("hit.png");
        assertThat(read.codes()).containsExactly("1 " + note);
    }
}
