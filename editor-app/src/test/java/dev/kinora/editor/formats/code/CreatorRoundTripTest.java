package dev.kinora.editor.formats.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.SampleFiles;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.editor.formats.code.reading.CodeReader;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The export for Creator, imported again. */
class CreatorRoundTripTest {
    private static String print(Document document) {
        return CodePrinter.print(Dialects.CREATOR, document, document.animations(), "", false, Margins.USUAL)
                .text();
    }

    private static Imported read(String code) {
        return CodeReader.read(code, SourceLanguage.of(code), "case", Work.unlimited());
    }

    /** An action less what Creator's code does not tell apart, since it plays the same or Creator lacks it. */
    private static ActionSpec plain(ActionSpec tree) {
        return tree.mapAll(given -> {
            ActionSpec action = given.without(Fields.LABEL);
            return switch (action.type().name()) {
                case "FadeIn", "FadeOut" ->
                    action.withType(Catalog.FADE_TO).with(Fields.OPACITY, action.is(Catalog.FADE_IN) ? 255 : 0);
                case "CatmullRomBy" ->
                    action.withType(Catalog.CARDINAL_SPLINE_BY).with(Fields.TENSION, 0.5f);
                case "CatmullRomTo" ->
                    action.withType(Catalog.CARDINAL_SPLINE_TO).with(Fields.TENSION, 0.5f);
                case "RotateBy", "RotateTo" ->
                    action.derivation(Fields.ANGLE).isPresent()
                            ? action.derivedBy(
                                    Fields.ANGLE,
                                    action.derivation(Fields.ANGLE).map(Derivation::asNumber))
                            : action.with(
                                    Fields.ANGLE,
                                    new Vec2(
                                            action.get(Fields.ANGLE).x(),
                                            action.get(Fields.ANGLE).x()));
                case "StartParticles", "StopParticles" -> ActionSpec.delay(0);
                default -> action;
            };
        });
    }

    /** A loop that is not the top of a track never plays, so the export leaves it out. */
    private static ActionSpec withoutDeadLoops(ActionSpec action, boolean stepped) {
        boolean steps = action.is(Catalog.RUN_ACTION)
                || (stepped && (action.is(Catalog.SPEED) || action.is(Catalog.REPEAT_FOREVER)));
        return action.is(Catalog.REPEAT_FOREVER) && !stepped
                ? ActionSpec.delay(0)
                : action.mapChildren(child -> withoutDeadLoops(child, steps));
    }

    private static List<String> linesOf(Document document, Document original) {
        UnaryOperator<ActionSpec> plain = action -> plain(withoutDeadLoops(action, true));
        return DocumentWriter.write(Document.EMPTY
                        .withStage(original.stage())
                        .withNodes(original.nodes())
                        .withMotions(document.motions().all().stream()
                                .sorted(Comparator.comparing(MotionSpec::name))
                                .map(motion ->
                                        MotionSpec.of(motion.name(), motion.parameters(), plain.apply(motion.action())))
                                .toList())
                        .withAnimations(document.animations().stream()
                                .map(animation -> AnimationSpec.of(animation.name(), animation.tracks())
                                        .withParameters(animation.parameters())
                                        .mapTracks(track -> track.mapAction(plain)))
                                .toList()))
                .lines()
                .toList();
    }

    @Test
    void theSamplesAndConformanceCasesComeBack() throws Exception {
        List<Document> documents = new ArrayList<>(new CombinedCases().volumes());
        Stream.concat(SampleFiles.all().stream(), Stream.of(ExportCases.CURVES))
                .forEach(file -> documents.add(ExportCases.read(file).document()));
        Stream.of(ExportCases.awkward(), ExportCases.derived(), ExportCases.motions(), ExportCases.effects())
                .forEach(each -> documents.add(each.document()));
        for (Document original : documents) {
            Imported back = read(print(original));

            assertThat(back.notes()).isEmpty();
            assertThat(Checker.errors(back.document())).isEmpty();
            assertThat(ActionExport.of(back.document()).targets())
                    .isEqualTo(ActionExport.of(original).targets());
            assertThat(linesOf(back.document(), original)).isEqualTo(linesOf(original, original));
        }
    }

    @Test
    void resetGivesTheNodesTheirRest() {
        Document original = ExportCases.controlled();
        Document back = read(print(original)).document();

        for (Property property : Property.values()) {
            if (!Set.of(Property.TEXT, Property.Z, Property.EMITTING, Property.PROGRESS)
                    .contains(property)) {
                assertThat((Object) back.rest("hero").orElseThrow().get(property.field()))
                        .as(property.name())
                        .isEqualTo(original.rest("hero").orElseThrow().get(property.field()));
            }
        }
        assertThat(back.rest("bar").orElseThrow().get(NodeFields.PERCENT)).isEqualTo(25);
    }

    @Test
    void aTrackCanBePastedAlone() {
        Document pasted = read("playback.run(star, repeat(2, ease(easing.quadIn, rotateBy(0.75, -90))));")
                .document();

        assertThat(pasted.animations().get(0).tracks().get(0).action())
                .hasToString("Repeat(2, Ease(QuadraticIn, RotateBy(0.75, Vec2[x=90.0, y=90.0])))");
    }
}
