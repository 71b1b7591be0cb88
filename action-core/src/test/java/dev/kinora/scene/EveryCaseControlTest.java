package dev.kinora.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.RunningAnimation;
import dev.kinora.draw.LabelStyle;
import dev.kinora.draw.Pictures;
import dev.kinora.engine.Director;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.Cases;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.model.NodeSnapshot;
import dev.kinora.internal.spec.Property;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Seeking, finishing and resetting agree with playing, for every document that was played in cocos2d-x. */
class EveryCaseControlTest {
    private static final int FRAMES = 90;

    private static final Pictures<String> NAMES = new Pictures<>() {
        @Override
        public String picture(String name) {
            return name;
        }

        @Override
        public String label(LabelStyle style, double scale) {
            return style.text();
        }

        @Override
        public Vec2 sizeOf(String picture) {
            return new Vec2(10 + picture.hashCode() % 7, 10);
        }
    };

    @ParameterizedTest
    @EnumSource(names = {"COCOS2D_X_3_17", "AXMOL"})
    void theyAgreeToTheLastBit(EngineProfile engine, @TempDir Path folder) throws Exception {
        int finished = 0;
        for (Path path : Cases.files()) {
            String text = DocumentWriter.write(Cases.read(path).withEngine(engine));
            finished += check(Files.writeString(folder.resolve(path.getFileName()), text)) ? 1 : 0;
        }
        assertThat(finished).isGreaterThan(300);
    }

    /** Returns whether the case also ended in time for finishing to be compared. */
    private static boolean check(Path path) throws IOException {
        SceneFile file = SceneFile.read(path);
        String name = file.getActions().getAnimationNames().get(0);
        DocumentScene<String> scene = new DocumentScene<>(file, NAMES);
        Director director = new Director();
        director.getScene().addChild(scene.getRoot());
        List<Object> rest = poseOf(scene.getRoot());
        List<String> events = new ArrayList<>();
        RunningAnimation play = scene.getAnimator().play(name).onAnyEvent((event, node) -> events.add(event));
        List<List<Object>> frames = new ArrayList<>();
        for (int frame = 0; frame <= FRAMES; frame++) {
            director.tick(1f / 60);
            frames.add(poseOf(scene.getRoot()));
        }
        boolean ended = !play.isRunning();
        for (int frame : new int[] {45, 0, FRAMES, 17}) {
            play.seek(frame / 60f);
            assertThat(poseOf(scene.getRoot())).as("%s at %d", path, frame).isEqualTo(frames.get(frame));
        }
        scene.getAnimator().reset();
        assertThat(poseOf(scene.getRoot())).as("%s at Rest", path).isEqualTo(rest);
        if (ended) {
            List<String> again = new ArrayList<>();
            scene.getAnimator()
                    .play(name)
                    .onAnyEvent((event, node) -> again.add(event))
                    .finish();
            assertThat(poseOf(scene.getRoot())).as("%s finished", path).isEqualTo(frames.get(FRAMES));
            assertThat(again).as("%s", path).isEqualTo(events);
            assertThat(play.getAnimation().getLength()).as("%s", path).isLessThan(FRAMES / 60f + 0.02f);
        }
        return ended;
    }

    private static List<Object> poseOf(Node node) {
        List<Object> pose = new ArrayList<>(List.of(node, node.getDisplayedOpacity(), node.getDisplayedColor()));
        for (Property property : Property.values()) {
            pose.add(NodeSnapshot.read(node, property));
        }
        node.getChildren().forEach(child -> pose.add(poseOf(child)));
        return pose;
    }
}
