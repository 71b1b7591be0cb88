package dev.kinora.editor.formats.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.draw.BlendFactor;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FiredEvent;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.BlendSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.NodeFields;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The blocks that keys become. {@link RandomCsdTest} checks the motion. */
class CsdKeysTest extends CsdTestBase {
    private static final String HERO = sprite("hero", 1, "a.png");
    private static final String WALK = timeline(1, "Position", key(0, ""), key(60, "X='60'"));

    @BeforeEach
    void drawPictures() throws IOException {
        png("a.png", 4, 4);
        png("b.png", 4, 4);
    }

    private static String eased(int frame, String attributes, int type) {
        return "<Frame FrameIndex='%d' %s><EasingData Type='%d'/></Frame>".formatted(frame, attributes, type);
    }

    private static String shows(int frame, String picture) {
        return "<TextureFrame FrameIndex='%d'>%s</TextureFrame>".formatted(frame, picture("TextureFile", picture));
    }

    private static List<Track> tracks(Imported imported, int animation) {
        return imported.document().animations().get(animation).tracks();
    }

    /** The lanes of the first track as the timeline reads them, each as the types of its items. */
    private static List<String> lanes(Imported imported) {
        ActionSpec action = tracks(imported, 0).get(0).action();
        return (action.is(Catalog.SPAWN) ? action.children() : List.of(action))
                .stream()
                        .map(lane -> (lane.is(Catalog.SEQUENCE) ? lane.children() : List.of(lane))
                                .stream()
                                        .map(item -> item.is(Catalog.EASE)
                                                ? item.get(Fields.CURVE)
                                                : item.type().name())
                                        .collect(Collectors.joining(" ")))
                        .toList();
    }

    @Test
    void aNodeHasOneTrackWithALaneForEachPropertyThatChanges() throws Exception {
        Imported imported = imported(file(
                timeline(1, "FrameEvent", key(0, "Value=''"), key(30, "Value='hit'"))
                        + timeline(1, "Scale", key(0, "X='1' Y='1'"), key(9, "X='1.0001' Y='1'"))
                        + timeline(1, "RotationSkew", key(0, ""), key(60, "X='720' Y='720'"))
                        + timeline(
                                1,
                                "Position",
                                eased(10, "X='5'", 26),
                                key(20, "X='50'"),
                                key(25, "X='50'"),
                                key(30, "")),
                HERO));
        assertThat(tracks(imported, 0)).hasSize(1);
        assertThat(lanes(imported))
                .containsExactly("Place DelayTime BackOut DelayTime MoveTo", "RotateTo RotateBy", "DelayTime CallFunc");
        assertThat(play(imported, 0).pose(60).rotation(1).x()).isCloseTo(720, within(0.01f));
        assertThat(Checker.check(imported.document(), PictureCheck.TRUSTING)).isEmpty();
    }

    @Test
    void stepsComeOnTheirFrameThoughTheEnginesClockIsBehind() throws Exception {
        Imported imported = imported(file(
                timeline(1, "VisibleForFrame", key(0, ""), key(120, "Value='False'"))
                        + timeline(1, "Alpha", key(0, "Value='9' Tween='False'"), key(240, "Value='200'"))
                        + timeline(1, "FileData", shows(0, "a.png"), shows(600, "b.png"))
                        + timeline(1, "FrameEvent", key(3600, "Value='late'")),
                HERO));
        AnimationFrames played = play(imported, 0);
        assertThat(List.of(played.pose(119).isVisible(1), played.pose(120).isVisible(1)))
                .containsExactly(true, false);
        assertThat(List.of(played.pose(239).opacity(1), played.pose(240).opacity(1)))
                .containsExactly(9, 200);
        assertThat(List.of(played.pose(599).image(1), played.pose(600).image(1)))
                .containsExactly("a.png", "b.png");
        assertThat(played.events(0, 4000)).extracting(FiredEvent::frame).containsExactly(3600);
        assertThat(Checker.check(imported.document(), PictureCheck.TRUSTING)).isEmpty();
    }

    @Test
    void aCurveThatStopsShortIsFollowedByAJumpToItsKey() throws Exception {
        Imported imported = imported(file(timeline(1, "Position", eased(0, "", 16), key(30, "X='1000'")), HERO));
        assertThat(lanes(imported)).containsExactly("Place ExponentialIn Place DelayTime");
        assertThat(play(imported, 0).pose(30).position(1)).isEqualTo(new Vec2(1000, 0));
    }

    @Test
    void picturesAreOneAnimateInTheLongestUnitThatFits() throws Exception {
        Imported imported =
                imported(file(timeline(1, "FileData", shows(0, "a.png"), shows(6, "b.png"), shows(18, "a.png")), HERO));
        ActionSpec animate = tracks(imported, 0).get(0).action().children().get(0);
        assertThat(animate.get(Fields.FRAMES))
                .containsExactly(new FrameSpec("a.png", 1), new FrameSpec("b.png", 2), new FrameSpec("a.png", 1));
        assertThat(animate.get(Fields.DELAY)).isCloseTo(0.1f, within(1e-4f));
    }

    @Test
    void eachRangeSetsWhatAnotherChangesAndLastsItsLength() throws Exception {
        Imported imported = imported(file(
                "Duration='60' Speed='0.5'",
                WALK,
                range("walk", 0, 60) + range("rest", 60, 75) + range("pose", 30, 30),
                HERO));
        assertThat(imported.document().animations())
                .extracting(AnimationSpec::name)
                .containsExactly("walk", "rest", "pose");
        assertThat(play(imported, 1).pose(0).position(1).x()).isEqualTo(60);
        assertThat(play(imported, 1).lastFrame()).isEqualTo(30);
        assertThat(tracks(imported, 2).get(0).action())
                .isEqualTo(ActionSpec.of(Catalog.PLACE).with(Fields.POSITION, new Vec2(30, 0)));
        assertThat(imported.notes()).isEmpty();
    }

    @Test
    void keysOutsideEveryRangeAreKeptInAnExtraAnimation() throws Exception {
        Imported imported =
                imported(file("Duration='60'", WALK, range("timeline", 0, 20) + range("timeline", 9, 3), HERO));
        assertThat(imported.document().animations())
                .extracting(AnimationSpec::name)
                .containsExactly("timeline", "timeline2", "timeline3");
        assertThat(play(imported, 2).pose(60).position(1).x()).isCloseTo(60, within(0.01f));
        assertThat(notes(imported)).containsExactly("renamed-range", "odd-range", "outside-ranges");
    }

    @Test
    void partOfACurveBecomesABlockAFrame() throws Exception {
        Imported imported = imported(file(
                "Duration='6'",
                timeline(1, "Position", eased(0, "", 4), key(6, "X='36'")),
                range("end", 3, 6) + range("all", 0, 6),
                HERO));
        assertThat(tracks(imported, 0).get(0).action().children())
                .extracting(block -> block.get(Fields.POSITION).x())
                .containsExactly(9f, 16f, 25f, 36f);
        assertThat(notes(imported)).containsExactly("hero cut-curve");
    }

    @Test
    void theOldFormHasOpacityInItsColourKeysAndMayBeOutOfOrder() throws Exception {
        String white = "<ColorFrame FrameIndex='%d' Alpha='%d'><Color R='255' G='255' B='255'/></ColorFrame>";
        String keys = white.formatted(30, 100) + white.formatted(-1, 7) + white.formatted(0, 0);
        Imported old = imported(file("<Timeline ActionTag='1' FrameType='ColorFrame'>" + keys + "</Timeline>", HERO)
                .replace("GameFile", "GameProjectFile")
                .replace("AbstractNodeData", "NodeObjectData"));
        assertThat(lanes(old)).containsExactly("FadeTo FadeTo DelayTime");
        assertThat(play(old, 0).pose(40).opacity(1)).isEqualTo(100);
        assertThat(notes(old)).containsExactly("hero negative-frame");
        assertThat(play(imported(file(timeline(1, "CColor", keys), HERO)), 0)
                        .pose(40)
                        .opacity(1))
                .isEqualTo(255);
    }

    @Test
    void keysThatNoActionCanPlayGoOnTheNodeAndAreReportedIfTheyChange() throws Exception {
        for (boolean changing : List.of(false, true)) {
            Imported imported = imported(file(
                    timeline(1, "AnchorPoint", key(0, "X='1'"), key(9, changing ? "" : "X='1'"))
                            + timeline(1, "ZOrder", key(0, "Value='3'"), key(9, changing ? "" : "Value='3'"))
                            + timeline(
                                    1,
                                    "BlendFunc",
                                    key(0, "Src='1' Dst='1'"),
                                    key(9, changing ? "Src='770' Dst='1'" : "Src='1' Dst='1'")),
                    HERO));
            assertThat(Stream.of(NodeFields.ANCHOR, NodeFields.Z, NodeFields.BLEND)
                            .<Object>map(find(imported, "hero")::get))
                    .containsExactly(new Vec2(1, 0), 3, BlendSpec.pair(BlendFactor.ONE, BlendFactor.ONE));
            assertThat(notes(imported))
                    .isEqualTo(changing ? List.of("hero changing-anchor", "hero changing-blend") : List.of());
        }
    }

    @Test
    void zKeysChangeTheOrderOnTheirFrames() throws Exception {
        Imported imported = imported(
                file(timeline(1, "ZOrder", key(0, "Value='3'"), key(9, "Value='-2'"), key(20, "Value='3'")), HERO));
        assertThat(Stream.of(0, 8, 9, 19, 20).map(play(imported, 0)::pose).map(pose -> pose.z(1)))
                .containsExactly(3, 3, -2, -2, 3);
        assertThat(notes(imported)).isEmpty();
    }

    @Test
    void noKeyIsLeftOutInSilence() throws Exception {
        Imported imported = imported(file(
                "Duration='60' Speed='0'",
                WALK
                        + WALK
                        + timeline(1, "Glow", key(0, ""))
                        + timeline(1, "Scale", eased(0, "", 99))
                        + timeline(1, "FileData", shows(0, ""))
                        + timeline(2, "FileData", shows(0, "b.png"))
                        + timeline(404, "Scale", key(0, "")),
                "",
                sprite("copy", 1, "a.png") + HERO + node("ImageView", "view", "ActionTag='2'", "")));
        assertThat(notes(imported))
                .containsExactly(
                        "no-speed",
                        "no-such-node",
                        "copy twin-tag",
                        "hero twin-timeline",
                        "hero unknown-timeline",
                        "hero unknown-easing",
                        "hero empty-picture-key",
                        "view not-a-sprite");
        assertThat(tracks(imported, 0)).extracting(Track::target).containsExactly("hero");
    }

    @Test
    void eachCopyOfANestedFileHasItsOwnKeysAndSpeed() throws Exception {
        write(
                "inner.csd",
                file(
                        "Duration='60' Speed='0.1'",
                        timeline(1, "Position", key(0, "X='6'"), key(60, "X='66'")),
                        "",
                        HERO));
        String start = key(0, "InnerActionType='NoLoopAction' CurrentAniamtionName='-- ALL --'");
        Imported imported = imported(file(
                timeline(1, "ActionValue", start)
                        + timeline(2, "ActionValue", start)
                        + timeline(
                                4, "ActionValue", key(0, "InnerActionType='LoopAction' CurrentAniamtionName='gone'")),
                nest("slow", 1, "inner.csd", "InnerActionSpeed='0.5'")
                        + nest("fast", 2, "inner.csd", "InnerActionSpeed='2'")
                        + nest("idle", 3, "inner.csd", "")
                        + nest("astray", 4, "inner.csd", "")));
        Pose pose = play(imported, 0).pose(20);
        assertThat(Stream.of("slow", "fast", "idle", "astray")
                        .map(host -> Math.round(pose.position(pose.nodes().indexOf(host + ".hero"))
                                .x())))
                .containsExactly(16, 46, 6, 6);
        assertThat(tracks(imported, 0)).extracting(Track::target).containsExactly("slow.hero", "fast.hero");
        assertThat(notes(imported)).containsExactly("slow cut-short", "idle not-played", "astray no-such-range");
    }
}
