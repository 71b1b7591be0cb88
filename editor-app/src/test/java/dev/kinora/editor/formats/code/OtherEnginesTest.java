package dev.kinora.editor.formats.code;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.Listing;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.text.Message;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the libGDX and Creator exports read, and what they say that they lose. */
class OtherEnginesTest {
    private static final String NODES = """
            {'id': 'hero', 'kind': 'rect', 'cascadeColor': true, 'children': [{'id': 'hat', 'kind': 'rect', 'visible': false}]},
            {'id': 'team', 'cascadeOpacity': true, 'children': [{'id': 'mate', 'kind': 'rect'}]},
            {'id': 'ring', 'kind': 'progress'}, {'id': 'fx', 'kind': 'particles', 'effect': 'fx.plist'}""";
    private static final String TURN = "{'type': 'RotateBy', 'duration': 1, 'angle': 90}";

    private static Listing print(Dialect dialect, Document document) {
        return CodePrinter.print(dialect, document, document.animations(), "intro", false, Margins.USUAL);
    }

    private static String ease(String action) {
        return "{'type': 'Ease', 'curve': 'CubicOut', 'action': " + action + "}";
    }

    private static Document walk() {
        return TestDocuments.of(
                NODES,
                track(
                        "mate",
                        sequence(
                                ease(move(0.5)),
                                TURN,
                                "{'type': 'FadeTo', 'duration': 2, 'opacity': 128}",
                                call("done"))));
    }

    @Test
    void javaHasTheSignsRangesAndArgumentOrderOfScene2d() {
        assertThat(print(Dialects.LIBGDX, walk()).text()).contains("""
                .run(mate, sequence(
                            ease(Interpolation.pow3Out, moveBy(60, 0, 0.5f)),
                            rotateBy(-90, 1),
                            alpha(0.502f, 2),
                            fireEvent("done", onEvent)));
                """);
    }

    @Test
    void typeScriptHasTheSignsAndCurvesOfCreator() {
        assertThat(print(Dialects.CREATOR, walk()).text()).contains("""
                .run(mate, sequence(
                        ease(easing.cubicOut, moveBy(0.5, v2(60, 0))),
                        rotateBy(1, -90),
                        fadeTo(2, 128),
                        fireEvent("done", onEvent)));
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            hero | 'FadeOut', 'duration': 1                     | fades-children    | fades-children
            team | 'FadeOut', 'duration': 1                     |                   |
            hero | 'TintTo', 'duration': 1, 'color': '#ff0000'  | tints-no-children | tints-no-children
            team | 'TintTo', 'duration': 1, 'color': '#ff0000'  |                   |
            mate | 'RotateTo', 'duration': 1, 'angle': [10, 20] | one-angle         | one-angle
            mate | 'SkewBy', 'duration': 1, 'skew': [10, 20]    | gdx-skew          |
            ring | 'ProgressTo', 'duration': 1, 'to': 50        | gdx-radial        |
            hero | 'Show'                                       |                   | creator-visibility
            mate | 'Show'                                       |                   |
            hat  | 'SetZ', 'z': -1                              | z-behind-parent   | z-behind-parent
            hat  | 'SetZ', 'z': 1                               |                   |
            mate | 'SetZ', 'z': -1                              |                   |
            fx   | 'StartParticles'                             | no-emitters       | no-emitters
            fx   | 'StopParticles'                              | no-emitters       | no-emitters
            mate | 'PlaySound', 'sound': 'pop.wav'              |                   |
            mate | 'MoveBy'                                     | faulty-action     | faulty-action
            mate | 'ReverseTime', 'action': SEQUENCE            |                   |
            mate | 'Ease', 'curve': 'SineIn', 'action': SEQUENCE |                  |
            """)
    void saysOnItsBlockWhatIsLost(String node, String fields, String inLibGdx, String inCreator) {
        String group = sequence(move(1), TURN);
        Document document = TestDocuments.of(NODES, track(node, "{'type': " + fields.replace("SEQUENCE", group) + "}"));
        ActionSpec block = document.animations().get(0).tracks().get(0).action();

        assertThat(print(Dialects.LIBGDX, document).caveats())
                .isEqualTo(Stream.ofNullable(inLibGdx)
                        .map(code ->
                                Exports.TEXT.warning(code, block.type().name()).onBlock(block.id()))
                        .toList());
        assertThat(print(Dialects.CREATOR, document).caveats())
                .isEqualTo(Stream.ofNullable(inCreator)
                        .map(code ->
                                Exports.TEXT.warning(code, block.type().name()).onBlock(block.id()))
                        .toList());
    }

    @Test
    void libGdxSaysWhenATrackIsTooLongOrAnAnchorUnknown() {
        Document endless = TestDocuments.of(
                NODES, track("mate", sequence(Collections.nCopies(4000, move(1)).toArray(String[]::new))));
        Document resizing =
                TestDocuments.of(NODES, track("mate", "{'type': 'ResizeBy', 'duration': 1, 'delta': [1, 2]}"));

        assertThat(print(Dialects.LIBGDX, endless).caveats())
                .extracting(Message::code)
                .containsExactly("gdx-too-long");
        assertThat(print(Dialects.LIBGDX, ActionExport.of(resizing)).caveats())
                .extracting(Message::code)
                .containsExactly("gdx-anchor");
    }

    @Test
    void saysWhenTheOrderOfSiblingsIsUnknownOrHidesATwin() {
        String raise = track("n", "{'type': 'SetZ', 'z': 1}");
        Document alone = TestDocuments.of("{'id': 'n'}", raise);
        Document twins = TestDocuments.of("{'id': 'n', 'name': 'card'}, {'id': 'm', 'name': 'card'}", raise);

        for (Dialect dialect : List.of(Dialects.LIBGDX, Dialects.CREATOR)) {
            assertThat(print(dialect, ActionExport.of(alone)).caveats())
                    .extracting(Message::code)
                    .containsExactly("z-of-siblings");
            assertThat(print(dialect, twins).caveats())
                    .extracting(Message::code)
                    .containsExactly("twin-names");
        }
    }

    @Test
    void aFileWithoutSoundHasNothingOfAudio() {
        Document sounding = FinishedScreen.document();
        Document quiet =
                sounding.withAnimations(List.of(sounding.animation("quiet").orElseThrow()));

        for (Dialect dialect : List.of(Dialects.LIBGDX, Dialects.CREATOR, Dialects.LUA, Dialects.JS)) {
            assertThat(print(dialect, quiet).text())
                    .doesNotContainIgnoringCase("sound")
                    .doesNotContainIgnoringCase("audio");
        }
    }

    @Test
    void everyBlockHasItsLinesAndEveryCaveatItsWords() {
        Document document = ExportCases.awkward().document();
        List<Long> blocks = document.animations().stream()
                .flatMap(animation -> CombinedCases.actionsOf(animation).stream())
                .map(ActionSpec::id)
                .toList();

        for (Dialect dialect : List.of(Dialects.LIBGDX, Dialects.CREATOR)) {
            Listing listing = print(dialect, document);
            assertThat(listing.spans()).extracting(Listing.Span::block).containsAll(blocks);
            assertThat(listing.caveats())
                    .isNotEmpty()
                    .allSatisfy(note -> assertThat(note.text(Locale.ROOT)).doesNotContain("{"));
        }
    }
}
