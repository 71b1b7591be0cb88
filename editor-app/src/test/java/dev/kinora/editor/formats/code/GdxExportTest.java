package dev.kinora.editor.formats.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import dev.kinora.editor.IntoMotions;
import dev.kinora.editor.Javac;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles the libGDX export as Java 8, and plays it on the real scene2d. */
class GdxExportTest {
    /** scene2d steps actors in the order of their tree, and the engine in that of their tracks. That shifts these. */
    private static final Set<String> A_FRAME_APART = Set.of(
            "actions-follow",
            "actions-follow-bounds",
            "actions-follow-narrow",
            "manager-node-order",
            "manager-follow-ends",
            "manager-remove-child-earlier-cleanup",
            "manager-remove-parent-cleanup",
            "manager-remove-self-keep",
            "manager-remove-child-earlier-keep",
            "manager-remove-parent-keep",
            "random-035",
            "random-060",
            "running-public-00",
            "running-public-02",
            "running-public-03");

    /** In these it changes which of two tracks wins, and the export must say so. */
    private static final Set<String> REORDERED =
            Set.of("random-005", "random-011", "random-014", "random-039", "running-public-06", "running-public-09");

    @TempDir
    static Path folder;

    private static CombinedCases anthology;
    private static URLClassLoader classes;
    private static final Map<String, String> sources = new HashMap<>();
    private static final Map<String, Method> functions = new HashMap<>();

    @BeforeAll
    static void compileEverything() throws Exception {
        anthology = new CombinedCases();
        List<Document> volumes = anthology.volumes();
        List<Document> small = anthology.smallestUses();
        IntStream.range(0, volumes.size()).forEach(index -> print("Volume" + index, volumes.get(index)));
        IntStream.range(0, small.size()).forEach(index -> print("Small" + index, small.get(index)));
        print("Awkward", ExportCases.awkward().document());
        print("Motion", ExportCases.awkward().document());
        print("Crowd", crowd());
        print("Derived", ExportCases.derived().document());
        print(
                "Keywords",
                TestDocuments.of(
                        "{'id': 'final'}, {'id': 'pictures'}",
                        TestDocuments.track("final", TestDocuments.call("\\\\u000a")),
                        TestDocuments.track("pictures", TestDocuments.move(1))));
        print("Empty", Document.EMPTY);
        print("Popup", ExportCases.controlled());
        print("Effects", ExportCases.effects().document());
        print("Nodes", manyNodes());
        print("Shared", ExportCases.motions().document());
        print("EffectMotions", IntoMotions.wholeTracks(ExportCases.effects().document()));
        print("AwkwardMotions", IntoMotions.wholeTracks(ExportCases.awkward().document()));
        print("DerivedMotions", IntoMotions.wholeTracks(ExportCases.derived().document()));
        Map<String, String> game = new HashMap<>(sources);
        game.put("PlaybackChecks", Files.readString(Toolchain.STAND_INS.resolve("libgdx/PlaybackChecks.java.txt")));
        String libraries = Javac.classPathOf(Actor.class, Assertions.class);
        classes = Javac.compile(folder, game, libraries, "--release", "8", "-Xlint:all,-options", "-Werror");
        for (int index = 0; index < volumes.size(); index++) {
            for (Method function : classes.loadClass("game.Volume" + index).getMethods()) {
                if (function.getParameterCount() == 0 || function.getParameterTypes()[0] != Group.class) {
                    continue;
                }
                functions.merge(
                        function.getName(),
                        function,
                        BinaryOperator.minBy(Comparator.comparingInt(Method::getParameterCount)));
            }
        }
    }

    @AfterAll
    static void forget() throws IOException {
        sources.clear();
        functions.clear();
        anthology = null;
        classes.close();
    }

    private static void print(String name, Document document) {
        sources.put(
                name,
                CodePrinter.print(
                                Dialects.LIBGDX.inFile(name, "game"),
                                document,
                                document.animations(),
                                name,
                                false,
                                Margins.USUAL)
                        .text());
    }

    /** More than one Java method can hold. */
    private static Document crowd() {
        String steps = TestDocuments.sequence(
                Collections.nCopies(200, TestDocuments.move(0.01)).toArray(String[]::new));
        return TestDocuments.of(
                "{'id': 'n'}",
                Collections.nCopies(30, TestDocuments.track("n", steps)).toArray(String[]::new));
    }

    /** More than one method finds or resets. */
    private static Document manyNodes() {
        List<String> ids =
                IntStream.range(0, 450).mapToObj(number -> "n" + number).toList();
        return TestDocuments.of(
                ids.stream().map(id -> "{'id': '" + id + "'}").collect(Collectors.joining(",")),
                ids.stream()
                        .map(id -> TestDocuments.track(id, "{'type': 'Hide'}"))
                        .toArray(String[]::new));
    }

    static Stream<String> checks() throws ClassNotFoundException {
        return Stream.of(classes.loadClass("game.PlaybackChecks").getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()))
                .map(Method::getName)
                .sorted();
    }

    @ParameterizedTest
    @MethodSource("checks")
    void aGameControlsItsPlays(String check) throws ReflectiveOperationException {
        GdxScene scene = new GdxScene(ExportCases.controlled(), new Assets(folder), "");
        Function<String, Map<String, Object>> columns = scene::columns;
        Function<String, Drawable> pictures = scene::picture;
        Class<?> checks = classes.loadClass("game.PlaybackChecks");

        checks.getMethod(check)
                .invoke(checks.getConstructors()[0].newInstance(scene.actor("popup"), columns, pictures));
    }

    static List<CombinedCases.Entry> entries() {
        return anthology.entries();
    }

    @ParameterizedTest
    @MethodSource("entries")
    void playsTheTrace(CombinedCases.Entry entry) throws Exception {
        GdxScene scene = new GdxScene(entry.document(), new Assets(entry.file().getParent()), entry.key());
        scene.play(functions.get("play" + entry.key()));
        GdxTrace played = new GdxTrace(entry, scene);

        if (REORDERED.contains(entry.name())) {
            assertThat(played.difference(1)).isPresent();
            assertThat(CodePrinter.print(
                                    Dialects.LIBGDX,
                                    entry.document(),
                                    List.of(entry.animation()),
                                    "",
                                    false,
                                    Margins.USUAL)
                            .caveats())
                    .extracting(Message::code)
                    .contains("gdx-order");
        } else {
            assertThat(played.difference(A_FRAME_APART.contains(entry.name()) ? 1 : 0))
                    .isEmpty();
        }
    }

    @Test
    void finishingEndsAsPlayingDoesInEveryCaseThatEnds() throws ReflectiveOperationException {
        List<String> ended = new ArrayList<>();
        List<String> differing = new ArrayList<>();
        for (CombinedCases.Entry entry : entries()) {
            Assets assets = new Assets(entry.file().getParent());
            GdxScene played = new GdxScene(entry.document(), assets, entry.key());
            Object handle = played.play(functions.get("play" + entry.key()));
            IntStream.range(0, 400).forEach(unused -> played.tick(1 / 60f));
            if (handle.getClass().getMethod("isRunning").invoke(handle).equals(false)) {
                GdxScene finished = new GdxScene(entry.document(), assets, entry.key());
                handle.getClass().getMethod("finish").invoke(finished.play(functions.get("play" + entry.key())));
                (finished.outcome().equals(played.outcome()) ? ended : differing).add(entry.name());
            }
        }

        assertThat(differing).isEmpty();
        assertThat(ended).hasSizeGreaterThan(entries().size() / 2);
    }

    @Test
    void takesParametersAsArguments() throws ReflectiveOperationException {
        GdxScene scene = new GdxScene(ExportCases.awkward().document(), new Assets(folder), "");
        scene.actor("target").setPosition(0, 0);

        scene.play(
                classes.loadClass("game.Awkward").getMethod("play", scene.root.getClass(), Vector2.class, float.class),
                new Vector2(50, 60),
                2f);
        scene.tick(1);
        scene.tick(1);

        assertThat(scene.actor("target").getX()).isCloseTo(25, within(0.01f));
        assertThat(scene.actor("target").getY()).isCloseTo(30, within(0.01f));
    }

    @Test
    void derivesValuesFromTheViewportAndTheArguments() throws ReflectiveOperationException {
        GdxScene scene = new GdxScene(ExportCases.derived().document(), new Assets(folder), "");
        scene.putOnStage(8, 12, 1136, 700);
        scene.play(
                Stream.of(classes.loadClass("game.Derived").getMethods())
                        .filter(method ->
                                method.getParameterCount() == 5 && method.getParameterTypes()[0] == Group.class)
                        .findFirst()
                        .orElseThrow(),
                11f,
                new Vector2(31, 41),
                3f);
        IntStream.range(0, 300).forEach(unused -> scene.tick(1 / 60f));
        ExportCases.endOfDerived()
                .forEach((id, wanted) -> assertThat(Stream.of("x", "y", "rotationX", "scaleX", "scaleY", "opacity")
                                .map(scene.columns(id)::get))
                        .zipSatisfy(
                                wanted,
                                (found, value) -> assertThat((Float) found).isCloseTo(value, within(0.01f))));
    }

    @Test
    void aGameRunsAMotionOnItsOwnActorAsAnAnimationWould() throws ReflectiveOperationException {
        Class<?> shared = classes.loadClass("game.Shared");
        GdxScene animated = new GdxScene(ExportCases.motions().document(), new Assets(folder), "");
        GdxScene own = new GdxScene(ExportCases.motions().document(), new Assets(folder), "");

        animated.play(shared.getMethod("playAsTheGame", Group.class, classes.loadClass("game.Shared$OnEvent")));
        own.play(
                shared.getMethod("runSlideIn", Actor.class, Vector2.class, int.class, float.class),
                own.actor("ok"),
                new Vector2(5, 6),
                1,
                1.7f);

        for (int frame = 0; frame < 80; frame++) {
            assertThat(own.columns("ok")).isEqualTo(animated.columns("ok"));
            own.tick(1 / 60f);
            animated.tick(1 / 60f);
        }
        assertThat((Float) own.columns("ok").get("rotationX")).isCloseTo(15, within(0.01f));
    }

    @Test
    void playsAnAnimationThatIsTooLargeForOneMethod() throws ReflectiveOperationException {
        GdxScene scene = new GdxScene(crowd(), new Assets(folder), "");

        scene.play(classes.loadClass("game.Crowd").getMethod("playMain", scene.root.getClass()));
        IntStream.range(0, 3).forEach(unused -> scene.tick(2));

        assertThat(scene.actor("n").getX()).isEqualTo(30 * 200 * 60);
    }

    @Test
    void hasNoHelperOrImportThatItDoesNotUse() {
        Pattern declaration = Pattern.compile("(?m)^import .*\\.(\\w+);|^    private static .*?(\\w+)(?:\\(| =)");
        sources.forEach((name, source) -> {
            String code = source.replaceAll("(?m)^ */[*/].*", "");
            Map<String, Long> uses =
                    Stream.of(code.split("\\W+")).collect(Collectors.groupingBy(word -> word, Collectors.counting()));
            for (MatchResult match : declaration.matcher(code).results().toList()) {
                String word =
                        Objects.requireNonNullElse(match.group(1), "") + Objects.requireNonNullElse(match.group(2), "");
                assertThat(uses.get(word)).as("%s in %s", word, name).isGreaterThan(1);
            }
        });
    }
}
