package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.NodeFields;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The files whose values once came in wrongly. */
class FaultyValuesTest {
    private static Vec2 positionAt(Document document, int frame, String node) {
        return FaultyImport.valueAt(document, document.animations().get(0).name(), frame, node, NodeFields.POSITION);
    }

    @Test
    void aRemovedWaitIsGone() {
        assertThat(FaultyImport.read("stale-value").tracks())
                .isEqualTo("second Sequence(DelayTime(1), MoveBy(1, [100, 0])), first Sequence(MoveBy(1, [100, 0]))");
    }

    @Test
    void aVectorIsMultiplied() {
        assertThat(FaultyImport.read("vector-methods").tracks())
                .isEqualTo("piece Sequence(MoveBy(0.5, [30, 0]), MoveBy(0.5, [-30, 0]))");
    }

    @Test
    void aShakeShakes() {
        Document document = FaultyImport.read("random-merged").document();

        assertThat(IntStream.rangeClosed(1, 6).mapToObj(step -> positionAt(document, 6 * step, "stage")))
                .doesNotHaveDuplicates()
                .allMatch(at -> at.x() >= 400 && at.x() <= 430 && at.y() >= 300 && at.y() <= 330);
    }

    @Test
    void eventsAreNamedThroughTheirWrappers() {
        assertThat(FaultyImport.read("event-twins").tracks())
                .isEqualTo("box Sequence(CallFunc(playCreak), DelayTime(0.5), CallFunc(dropLoot))");
    }

    @Test
    void aTorchBurnsForEver() {
        Snippet read = FaultyImport.read("loops-minus-one");

        assertThat(read.tracks()).isEqualTo("sprite RepeatForever(Animate([[fire1.png, 1], [fire2.png, 1]], 0.25))");
        assertThat(read.notes()).isEmpty();
    }

    @Test
    void soundsAndFormulasKeepTheirMeaning() {
        Snippet read = FaultyImport.read(FaultyImport.BLOCK);

        assertThat(read.animations())
                .contains(
                        "drop: rock Sequence(PlaySound(whoosh.wav), MoveBy(1, [0, -530]), PlaySound(thud.wav))",
                        "hit: _a Sequence(MoveBy(t=0.5, [10, 0]), MoveBy(t=1, [-20, 0]), MoveBy(t=0.25, [10, 0]))");
        Document wider = read.document().withStage(read.document().stage().withSize(new Vec2(2000, 1000)));
        assertThat(FaultyImport.valueAt(wider, "slide", 60, "_banner", NodeFields.POSITION))
                .isEqualTo(new Vec2(1000, 800));
    }
}
