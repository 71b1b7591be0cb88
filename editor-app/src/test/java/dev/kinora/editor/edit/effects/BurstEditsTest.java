package dev.kinora.editor.edit.effects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Burst;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.emitters.EmitterSpan;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each edit is judged by the frames on which the result is played to start and stop. */
class BurstEditsTest {
    private static final ParticleEffect ENDLESS = ParticleEffect.NONE
            .with(EffectKey.MAX_PARTICLES, 10)
            .with(EffectKey.LIFESPAN, 0.5f)
            .with(EffectKey.DURATION, -1);
    private static final int NEVER = EmitterSpan.LATER;

    private final Assets assets = new Assets(Path.of(""));
    private Document document = Document.EMPTY
            .withNodes(
                    new NodeTree(List.of(NodeSpec.of("fx", NodeKind.PARTICLES).with(NodeFields.EFFECT, "x.plist"))))
            .withAnimations(List.of(AnimationSpec.of("main", List.of())));

    @BeforeEach
    void playAnEndlessEffect() throws AssetException {
        assets.showEffect("x.plist", ENDLESS);
    }

    private Timeline timeline() {
        return Timeline.of(document, document.animations().get(0));
    }

    private List<EmitterSpan> spans() {
        return new FrameCache(assets).framesOf(document, timeline().animation()).emitterSpans(0, 900);
    }

    private List<Burst> bursts() {
        return Burst.allOf(timeline(), "fx", assets.effect("x.plist"), spans());
    }

    private double at(int frame) {
        return timeline().clock().timeOf(frame);
    }

    private void expect(BurstEdits.Change change, Integer... startsAndStops) {
        document = change.applyToNodes(document).withAnimations(List.of(((Edit.Done) change.edit()).animation()));
        assertThat(spans().stream().flatMap(span -> Stream.of(span.start(), span.stop())))
                .containsExactly(startsAndStops);
        assertThat(bursts()).noneMatch(Burst::isGhost);
    }

    @Test
    void aBurstFromRestIsMovedResizedCopiedAndRemoved() {
        expect(BurstEdits.setStop(timeline(), bursts().get(0), at(40)), 0, 40);
        expect(BurstEdits.move(timeline(), bursts().get(0), at(60), List.of()), 60, 100);
        expect(BurstEdits.setStart(timeline(), bursts().get(0), at(30)), 30, 100);
        expect(BurstEdits.copy(timeline(), bursts().get(0), at(200)), 30, 100, 200, 270);
        expect(BurstEdits.move(timeline(), bursts().get(0), at(300), List.of()), 200, 270, 300, 370);
        expect(BurstEdits.remove(timeline(), bursts().get(0)), 300, 370);
        expect(BurstEdits.add(timeline(), "fx", at(10), true), 10, 70, 300, 370);
        assertThat(timeline().tracks()).hasSize(1);
    }

    @Test
    void anEndNeverPassesTheOtherNorStopsTheNextBurst() {
        expect(BurstEdits.move(timeline(), bursts().get(0), at(20), List.of()), 20, NEVER);
        expect(BurstEdits.setStop(timeline(), bursts().get(0), 0), 20, 21);
        expect(BurstEdits.setStart(timeline(), bursts().get(0), at(90)), 20, 21);
        expect(BurstEdits.add(timeline(), "fx", at(100), true), 20, 21, 100, 160);
        expect(BurstEdits.setStop(timeline(), bursts().get(0), at(130)), 20, 100, 100, 160);
    }

    @Test
    void aFiniteEffectLosesItsStopPastItsOwnEnd() throws AssetException {
        assets.showEffect("x.plist", ENDLESS.with(EffectKey.DURATION, 0.51f));
        expect(BurstEdits.setStop(timeline(), bursts().get(0), at(10)), 0, 10);
        expect(BurstEdits.setStop(timeline(), bursts().get(0), at(90)), 0, 30);
        assertThat(timeline().tracks()).isEmpty();
        expect(BurstEdits.remove(timeline(), bursts().get(0)));
    }

    @Test
    void theLaterPassesOfALoopAreGhosts() {
        ActionSpec pass = ActionSpec.sequence(List.of(ActionSpec.of(Catalog.START_PARTICLES), ActionSpec.delay(6)));
        Track loop = Track.of("fx", ActionSpec.of(Catalog.REPEAT_FOREVER).with(Fields.ACTION, pass));
        document = document.withAnimations(List.of(AnimationSpec.of("main", List.of(loop))));

        assertThat(bursts()).extracting(Burst::isGhost).containsExactly(false, true, true);
    }
}
