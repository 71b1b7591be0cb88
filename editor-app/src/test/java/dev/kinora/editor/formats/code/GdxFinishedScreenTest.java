package dev.kinora.editor.formats.code;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.fasterxml.jackson.databind.JsonNode;
import dev.kinora.editor.Javac;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.internal.document.Document;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Text, order and sound in the libGDX export, on the real scene2d. */
class GdxFinishedScreenTest {
    @TempDir
    static Path folder;

    private static URLClassLoader classes;

    private final GdxScene scene = new GdxScene(FinishedScreen.document(), new Assets(folder), "");
    private final List<String> logged = new ArrayList<>();

    @BeforeAll
    static void compile() throws Exception {
        Document document = FinishedScreen.document();
        String source = CodePrinter.print(
                        Dialects.LIBGDX.inFile("Finished", ""),
                        document,
                        document.animations(),
                        "Finished",
                        false,
                        Margins.USUAL)
                .text();
        classes = Javac.compile(folder, Map.of("Finished", source), Javac.classPathOf(Actor.class));
    }

    @AfterAll
    static void close() throws IOException {
        classes.close();
    }

    @BeforeEach
    void listenToTheLog() {
        Gdx.app = (Application)
                GdxScene.implement(Application.class, (proxy, method, call) -> logged.add((String) call[1]));
    }

    @AfterEach
    void stopListening() {
        Gdx.app = null;
    }

    private Object call(String name) throws ReflectiveOperationException {
        return scene.play(Stream.of(classes.loadClass("Finished").getMethods())
                .filter(method -> method.getName().equals(name) && method.getParameterTypes()[0] == Group.class)
                .findFirst()
                .orElseThrow());
    }

    private void tick(int frames) {
        IntStream.range(0, frames).forEach(unused -> scene.tick(1 / 60f));
    }

    private String text(String id) {
        return ((Label) scene.actor(id)).getText().toString();
    }

    private String order(String id) {
        return Stream.of(((Group) scene.actor(id)).getChildren().toArray(Actor[]::new))
                .map(actor -> String.valueOf(actor.getName()))
                .collect(Collectors.joining(" "));
    }

    @Test
    void aCountShowsThePreviewsTextOnEachFrameAndGrowsAboutItsAnchor() throws Exception {
        call("playWin");

        for (String wanted : FinishedScreen.scores()) {
            tick(1);
            assertThat(text("score")).isEqualTo(wanted);
            assertThat(scene.actor("score").getWidth()).isEqualTo(wanted.length() * GdxScene.LETTER_WIDTH);
            assertThat(scene.actor("score").getRight()).isEqualTo(300);
        }
        assertThat(text("title")).isEqualTo("\"完成\"\n%s");
    }

    @Test
    void aCountWritesEveryCaseOfTheTable() throws Exception {
        for (JsonNode count : FinishedScreen.counts()) {
            Object motion = invoke(
                    classes.loadClass("Finished"),
                    null,
                    "countText",
                    count.get("from").floatValue(),
                    count.get("to").floatValue(),
                    count.get("prefix").asText(),
                    count.get("suffix").asText(),
                    count.get("decimals").asInt(),
                    count.get("separator").asText(),
                    1f,
                    0f,
                    0f);
            invoke(motion.getClass(), motion, "start", scene.actor("score"), null);
            invoke(motion.getClass(), motion, "update", count.get("t").floatValue());
            assertThat(text("score")).isEqualTo(count.get("text").asText());
        }
    }

    private static Object invoke(Class<?> type, Object target, String name, Object... arguments)
            throws ReflectiveOperationException {
        Method method = Stream.of(type.getDeclaredMethods())
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .orElseThrow();
        method.setAccessible(true);
        return method.invoke(target, arguments);
    }

    @Test
    void zPlacesAnActorAmongItsSiblingsAndResetPutsItBack() throws Exception {
        call("playWin");
        assertThat(text("title")).isEqualTo("Go");
        assertThat(order("table")).isEqualTo("back b top a");
        tick(10);
        assertThat(order("table")).isEqualTo("back b a top");
        assertThat(order("frame")).as("what draws the parent stays first").isEqualTo("null card");
        tick(6);
        assertThat(order("table")).isEqualTo("a back b top");
        tick(6);
        assertThat(order("table")).isEqualTo("back b a top");

        call("reset");

        assertThat(order("table")).isEqualTo("back a b top");
        assertThat(List.of(text("score"), text("title"))).containsExactly("0", "Ready");
    }

    @Test
    void aSiblingMayBeMissingAndTheGamesOwnCountsAsZero() throws Exception {
        scene.actor("back").remove();
        Actor own = new Actor();
        own.setName("own");
        ((Group) scene.actor("table")).addActorBefore(scene.actor("top"), own);
        call("playWin");
        tick(30);

        assertThat(order("table")).isEqualTo("b own a top");
        assertThat(logged).isEmpty();
    }

    @Test
    void soundsPlayInTheirFramesButNotInFinish() throws Exception {
        call("playWin");
        tick(7);
        assertThat(scene.sounded).isEmpty();
        tick(1);
        assertThat(scene.sounded).containsExactly("sfx/pop.wav 0.5");
        tick(30);
        assertThat(scene.sounded).containsExactly("sfx/pop.wav 0.5", "sfx/chime.ogg 1.0");

        Object again = call("playWin");
        again.getClass().getMethod("finish").invoke(again);

        assertThat(scene.sounded).hasSize(2);
        assertThat(text("score")).isEqualTo("$1,250%");
    }

    @Test
    void aMissingSoundIsLoggedAndTheRestPlays() throws Exception {
        scene.missingSounds.add("sfx/pop.wav");
        call("playWin");
        tick(40);

        assertThat(logged).containsExactly("the sound sfx/pop.wav is missing");
        assertThat(scene.sounded).containsExactly("sfx/chime.ogg 1.0");
    }

    @Test
    void anActorThatIsNoLabelStartsNothing() throws Exception {
        scene.actor("score").setName("other");
        scene.actor("smoke").setName("score");
        call("playQuiet");

        assertThat(logged).containsExactly("the actor score is missing or of the wrong class");
    }
}
