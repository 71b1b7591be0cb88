package dev.kinora.editor.formats.conversion;

import static dev.kinora.engine.EngineProfile.AXMOL;
import static dev.kinora.engine.EngineProfile.COCOS2D_X_3_17;
import static dev.kinora.engine.EngineProfile.COCOS2D_X_4;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.playback.trial.RepeatCrashes;
import dev.kinora.editor.playback.trial.Trial;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Message;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is written for another engine is read back, played by that engine's rules and held against the preview. */
class ConvertedPlaysTest {
    static final Path FAULTS = Path.of("src/test/resources/faults/engines");

    private static final int TREES = Integer.getInteger("conversion.trees", 150);

    private final List<String> faults = new ArrayList<>();
    private int rewritten;
    private int warned;

    static Stream<Arguments> directions() {
        return Stream.of(Arguments.of(COCOS2D_X_3_17, AXMOL), Arguments.of(AXMOL, COCOS2D_X_3_17));
    }

    static Stream<Arguments> everyDirection() {
        return Stream.concat(
                directions(),
                Stream.of(
                        Arguments.of(COCOS2D_X_3_17, COCOS2D_X_4),
                        Arguments.of(COCOS2D_X_4, COCOS2D_X_3_17),
                        Arguments.of(AXMOL, COCOS2D_X_4),
                        Arguments.of(COCOS2D_X_4, AXMOL)));
    }

    @ParameterizedTest
    @MethodSource("directions")
    void theConformanceCases(EngineProfile from, EngineProfile to) throws Exception {
        for (Conformance.TraceCase trace : Conformance.traces()) {
            Document document = DocumentReader.read(Files.readAllBytes(trace.document()));
            EngineConversion conversion = convert(
                    trace.name(), trace.animation().isEmpty() ? document : only(document, trace.animation()), from, to);
            if (!trace.ticks().isEmpty()) {
                Recording preview = atItsTicks(conversion.source(), trace);
                Recording game = atItsTicks(conversion.target(), trace);
                expect(
                        game.miscounted(preview).isEmpty(),
                        trace.name(),
                        "miscounts at its own ticks " + game.miscounted(preview));
            }
        }
        assertThat(faults).isEmpty();
        assertThat(rewritten).as("cases that are rewritten").isBetween(1, 50);
        assertThat(warned).as("cases with a warning").isBetween(1, 20);
    }

    @ParameterizedTest
    @MethodSource("everyDirection")
    void theFaultFiles(EngineProfile from, EngineProfile to) throws Exception {
        for (String name : List.of("zero-length", "reverse-repeat-crash", "progress-fade", "follow-order")) {
            convert(
                    name,
                    DocumentReader.read(Files.readAllBytes(FAULTS.resolve("axmol-" + name + ".kinora.json"))),
                    from,
                    to);
        }
        assertThat(faults).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("directions")
    void generatedTrees(EngineProfile from, EngineProfile to) throws Exception {
        for (int seed = 0; seed < TREES; seed++) {
            Document document = new InstantTrees(seed).document();
            convert(seed + " " + document.animations(), document, from, to);
        }
        assertThat(faults).isEmpty();
        assertThat(rewritten).isGreaterThan(TREES / 10);
    }

    @ParameterizedTest
    @ValueSource(ints = {2000, 3590})
    void anEndlessLoopThatFiresAgainWhereItsRoundsMeet(int seed) throws Exception {
        convert("tree " + seed, new InstantTrees(seed).document(), COCOS2D_X_3_17, AXMOL);
        assertThat(faults).isEmpty();
    }

    /** Each event of a tree is made the other instant, and after the rewrite an event again, which a recording can count. */
    @ParameterizedTest
    @MethodSource("directions")
    void soundsAndStartsOfParticlesFireAsOftenToo(EngineProfile from, EngineProfile to) {
        for (ActionType type : List.of(Catalog.PLAY_SOUND, Catalog.START_PARTICLES)) {
            int neededRewriting = 0;
            for (int seed = 0; seed < TREES / 3; seed++) {
                Document events = new InstantTrees(seed).document().withEngine(from);
                AnimationSpec animation = events.animations().get(0);
                AnimationSpec instants = animation.mapActions(action -> action.is(Catalog.CALL_FUNC)
                        ? ActionSpec.of(type).with(Fields.LABEL, action.get(Fields.NAME))
                        : action);
                Document target = EngineConversion.of(events.withAnimations(List.of(instants)), to, true)
                        .target();
                AnimationSpec exported = target.animations()
                        .get(0)
                        .mapActions(action -> action.is(type)
                                ? ActionSpec.of(Catalog.CALL_FUNC).with(Fields.NAME, action.get(Fields.LABEL))
                                : action);
                int frames = Trial.framesFor(events, animation);
                Recording preview = new Recording(events, animation, frames);

                assertThat(new Recording(target, exported, frames).miscounted(preview))
                        .as("%s in %s", type, instants)
                        .isEmpty();
                neededRewriting += target.animations().get(0).equals(instants) ? 0 : 1;
            }
            assertThat(neededRewriting).isPositive();
        }
    }

    private static Recording atItsTicks(Document document, Conformance.TraceCase trace) {
        return new Recording(
                document,
                document.animations().get(0),
                trace.frames() + 3,
                trace.ticks().stream().map(Float::valueOf).toList());
    }

    private static Document only(Document document, String animation) {
        return document.withAnimations(List.of(document.animation(animation).orElseThrow()));
    }

    private EngineConversion convert(String name, Document document, EngineProfile from, EngineProfile to)
            throws Exception {
        AnimationSpec animation = document.animations().get(0);
        Document source = only(document, animation.name()).withEngine(from);
        EngineConversion conversion = EngineConversion.of(source, to, true);
        Document written =
                DocumentReader.read(DocumentWriter.write(conversion.target()).getBytes(UTF_8));
        AnimationSpec exported = written.animations().get(0);
        int frames = Trial.framesFor(source, animation);
        Recording preview = new Recording(source, animation, frames);
        Recording game = new Recording(written, exported, frames);
        List<Message> warnings = conversion.warnings().stream()
                .filter(warning -> warning.code().startsWith("engine-"))
                .toList();

        assertThat(written.engine()).isEqualTo(to);
        expect(Checker.errors(written).isEmpty(), name, "has errors");
        expect(game.miscounted(preview).isEmpty(), name, "miscounts " + game.miscounted(preview));
        expect(!preview.ends() || game.ends(), name, "does not end");
        expect(RepeatCrashes.in(written, exported, frames).isEmpty(), name, "crashes");
        expect(game.differsFrom(preview) != warnings.isEmpty(), name, "is wrongly warned of: " + warnings);
        rewritten += exported.equals(animation) ? 0 : 1;
        warned += warnings.isEmpty() ? 0 : 1;
        return conversion;
    }

    private void expect(boolean holds, String name, String otherwise) {
        if (!holds) {
            faults.add(name + " " + otherwise);
        }
    }
}
