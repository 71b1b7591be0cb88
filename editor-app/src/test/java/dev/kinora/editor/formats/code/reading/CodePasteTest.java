package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.edit.document.ResourceFolder;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.work.Cancelling;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.ParameterValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CodePasteTest {
    private static final Document DOCUMENT =
            TestDocuments.of("{'id': 'a'}, {'id': 'b'}, {'id': 'c'}".replace('\'', '"'));
    private static final String TWO_NODES = "c.runAction(cc.show()); b.runAction(cc.hide())";

    private static CodePaste.Result paste(AnimationSpec animation, String code, double time, String... selected) {
        return new CodePaste(code, Work.unlimited()).into(Timeline.of(DOCUMENT, animation), List.of(selected), time);
    }

    private static String tracks(String code, double time, String... selected) {
        return Snippet.tracksOf(animationOf(paste(DOCUMENT.animations().get(0), code, time, selected)));
    }

    private static AnimationSpec animationOf(CodePaste.Result result) {
        return ((Edit.Done) result.edit()).animation();
    }

    @Test
    void aPastedTweenLeavesAloneWhatTheSelectedNodeHas() {
        Document posed = DOCUMENT.withNodes(DOCUMENT.nodes()
                .update("b", node -> node.with(NodeFields.POSITION, new Vec2(7, 8))));
        CodePaste.Result pasted = new CodePaste("cc.tween(this.node).to(1, {x: 5}).start()", Work.unlimited())
                .into(Timeline.of(posed, posed.animations().get(0)), List.of("b"), 0);

        assertThat(Snippet.tracksOf(posed.withAnimations(List.of(animationOf(pasted)))
                        .animations()
                        .get(0)))
                .isEqualTo("b MoveTo(1, [5, 8])");
    }

    @Test
    void codeIsBriefOnlyIfItIsShortAndSoIsFollowingIt() {
        String call = "a.runAction(cc.moveBy(1, cc.p(1, 0)));";
        String doubling = "var m = cc.show();" + " m = cc.sequence(m, m);".repeat(13) + " a.runAction(m);";
        Timeline timeline = Timeline.of(DOCUMENT, DOCUMENT.animations().get(0));
        assertThat(Work.brief().attempt(work -> new CodePaste(call, work).into(timeline, List.of(), 0)))
                .isPresent();
        assertThat(Work.brief().attempt(work -> new CodePaste(call.repeat(1000), work)))
                .isEmpty();
        assertThat(Work.brief().attempt(work -> new CodePaste(doubling, work).into(timeline, List.of(), 0)))
                .isEmpty();
        assertThat(Cancelling.after(50).attempt(work -> new CodePaste(call.repeat(100), work)))
                .isEmpty();
    }

    @Test
    void theCodesNodesFindTheirPlaces() {
        assertThat(tracks("c.runAction(cc.show())", 0, "a", "b")).isEqualTo("a Show, b Show");
        assertThat(tracks("c.runAction(cc.show())", 0, "c", "b")).isEqualTo("c Show, b Show");
        assertThat(tracks("c.runAction(cc.show())", 0)).isEqualTo("c Show");
        assertThat(tracks(TWO_NODES, 0, "a")).isEqualTo("c Show, b Hide");
        assertThat(tracks(TWO_NODES, 0, "b", "c")).isEqualTo("c Show, b Hide");
        assertThat(tracks(TWO_NODES, 0, "a", "c")).isEqualTo("a Show, c Hide");
        assertThat(tracks("x.runAction(cc.show()); y.runAction(cc.follow(b))", 0, "a"))
                .isEqualTo("a Show, a Follow(b)");
        assertThat(paste(DOCUMENT.animations().get(0), "cc.show()", 0).edit())
                .isEqualTo(Edit.Refused.because("paste-needs-node"));
    }

    @Test
    void variablesMatchAsInAnImport() {
        assertThat(tracks("m_pC->runAction(Show::create()); _b->runAction(Hide::create());", 0))
                .isEqualTo("c Show, b Hide");
    }

    @Test
    void framesAreFoundInTheDocumentsResources(@TempDir Path folder) throws IOException {
        Files.createFile(Files.createDirectories(folder.resolve("res/hero")).resolve("w1.png"));
        Document document = ResourceFolder.set(TestDocuments.of("{\"id\": \"a\", \"kind\": \"rect\"}"), folder, "res");
        CodePaste code = new CodePaste(
                "a.runAction(cc.animate(new cc.Animation([c.getSpriteFrame('w1.png'), c.getSpriteFrame('w2.png')], 1)))",
                Work.unlimited());

        code.findArt(document, folder);

        AnimationSpec pasted = animationOf(
                code.into(Timeline.of(document, document.animations().get(0)), List.of(), 0));
        assertThat(Snippet.tracksOf(pasted)).contains("res/hero/w1.png", "res/w2.png");
    }

    @Test
    void laterThanTheStartTheCodeKeepsItsWaitsLoopsAndTags() {
        assertThat(tracks("cc.sequence(cc.delayTime(1), cc.show())", 2, "a"))
                .isEqualTo("a Sequence(DelayTime(2), DelayTime(1), Show)");
        assertThat(tracks("n.runAction(cc.fadeIn(1).repeatForever()).setTag(4)", 2, "a"))
                .isEqualTo("a#4 Sequence(DelayTime(2), RunAction(4, RepeatForever(FadeIn(1))))");
    }

    @Test
    void aParameterOfTheSameNameIsSharedOnlyIfItHasTheSameValue() {
        AnimationSpec before = DOCUMENT.animations()
                .get(0)
                .withParameters(Map.of("t", ParameterValue.of(0.5f), "to", ParameterValue.of(3)));

        AnimationSpec after = animationOf(paste(before, "cc.moveTo(t, to)", 0, "a"));

        assertThat(Snippet.tracksOf(after)).isEqualTo("a MoveTo(t=0.5, to2=[720, 440])");
        assertThat(after.parameters()).containsOnlyKeys("t", "to", "to2").containsEntry("to", ParameterValue.of(3));
    }
}
