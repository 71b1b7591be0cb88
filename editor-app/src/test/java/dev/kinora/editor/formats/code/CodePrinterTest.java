package dev.kinora.editor.formats.code;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.Listing;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class CodePrinterTest {
    private static final List<Dialect> DIALECTS = List.of(Dialects.CPP, Dialects.LUA, Dialects.JS);
    private static final String HERO = "{'id': 'hero', 'kind': 'rect', 'size': [9, 9], 'children': [{'id': 'hat'}]}";

    private static Listing print(Dialect dialect, Document document, boolean withNodes) {
        return CodePrinter.print(dialect, document, document.animations(), "title screen", withNodes, Margins.USUAL);
    }

    private static String ease(String curve, String action) {
        return "{'type': 'Ease', 'curve': " + curve + ", 'action': " + action + "}";
    }

    @Test
    void writesWhatAProgrammerWouldWithNoHelperThatItDoesNotCall() {
        Document document = TestDocuments.of(
                HERO,
                track("hat", sequence(ease("'CubicOut'", move(0.5)), "{'type': 'Hide', 'label': 'gone'}")),
                track("hero", move(1)));

        String code = print(Dialects.CPP, document, false).text();

        assertThat(code).doesNotContain("showNow", "nthChild", "OnEvent", "Events", "LoadingBar");
        assertThat(code.substring(code.indexOf("inline Nodes findNodes"))).isEqualTo("""
                inline Nodes findNodes(Nodes nodes)
                {
                    if (!nodes.hero) nodes.hero = findChild(nodes.root, {"hero"});
                    if (!nodes.hat) nodes.hat = findChild(nodes.hero, {"hat"});
                    return nodes;
                }

                // Plays "main".
                inline Playback playMain(const Nodes& given)
                {
                    auto nodes = findNodes(given);
                    Playback playback;
                    auto hero = playback.need(nodes.hero, "hero");
                    auto hat = playback.need(nodes.hat, "hero/hat");
                    if (playback.failed()) return playback;

                    playback.run(hat, Sequence::create(
                        EaseCubicActionOut::create(MoveBy::create(0.5f, Vec2(60, 0))),
                        Hide::create(), // gone
                        nullptr));

                    playback.run(hero, MoveBy::create(1.0f, Vec2(60, 0)));

                    return playback;
                }

                // Stops this file's animations on these nodes, and puts what they change back to Rest.
                inline void reset(const Nodes& given)
                {
                    auto nodes = findNodes(given);
                    if (isFound(nodes.hero, "hero")) {
                        Playback::stopAllOn(nodes.hero);
                        nodes.hero->setPosition(Vec2(0, 0));
                    }
                    if (isFound(nodes.hat, "hero/hat")) {
                        Playback::stopAllOn(nodes.hat);
                        nodes.hat->setPosition(Vec2(0, 0));
                        nodes.hat->setVisible(true);
                    }
                }

                } // namespace TitleScreenAnimations

                #endif
                """);
    }

    @Test
    void keepsInACommentEachNameThatCannotBeAnIdentifier() {
        String code =
                print(Dialects.LUA, ExportCases.awkward().document(), false).text();

        assertThat(code)
                .contains(
                        "-- classNode stands for \"class\".",
                        "-- node2 stands for \"宝石\".",
                        "-- forEver stands for \"for ever\".",
                        "-- Plays \"进场\".");
    }

    @Test
    void everyFieldOfANodeReachesTheCodeOrACaveat() {
        // A root node stands alone at the top, so CreatedNodesTest has its case.
        Set<Field<?>> seen = new HashSet<>(Set.of(NodeFields.ID, NodeFields.ROOT));
        seen.addAll(fieldsThatReachTheCode(ExportCases.awkward().document()));
        seen.addAll(fieldsThatReachTheCode(ExportCases.effects().document()));

        assertThat(seen).containsAll(NodeFields.ALL);
    }

    private static Set<Field<?>> fieldsThatReachTheCode(Document document) {
        Set<Field<?>> seen = new HashSet<>();
        for (NodeSpec node : document.nodes().all()) {
            // A nameless node takes its id for a name, so the id alone cannot be left out.
            for (Field<?> field :
                    NodeFields.ALL.stream().skip(1).filter(node::has).toList()) {
                seen.add(field);
                Document without = document.updateNode(node.id(), same -> same.without(field));
                for (Dialect dialect : DIALECTS) {
                    assertThat(print(dialect, without, true))
                            .as("%s of %s", field, node.id())
                            .isNotEqualTo(print(dialect, document, true));
                }
            }
        }
        return seen;
    }

    @Test
    void anAnimationCalledSoundKeepsItsFunctionInAFileWithoutSounds() {
        Document document = TestDocuments.of(HERO, track("hero", move(1)));
        Document named = document.withAnimations(
                List.of(AnimationSpec.of("sound", document.animations().get(0).tracks())));

        assertThat(print(Dialects.CPP, named, true).text())
                .contains("Playback playSound(const Nodes&")
                .doesNotContain("Audio");
    }

    @Test
    void turnsCascadingOnWhereAFadeMustReachChildren() {
        String panel = "{'id': 'panel', 'cascadeOpacity': true, 'cascadeColor': true, 'children': [{'id': 'title'}]}";

        String code = print(
                        Dialects.JS,
                        TestDocuments.of(panel, track("panel", "{'type': 'FadeIn', 'duration': 1}")),
                        false)
                .text();

        assertThat(code).contains("panel.setCascadeOpacityEnabled(true);").doesNotContain("setCascadeColorEnabled");
    }

    @Test
    void knowsTheLinesOfEveryBlockAtAnyWidth() {
        Document document = TestDocuments.of(HERO, track("hero", sequence(ease("'BackOut'", move(1)), call("landed"))));
        List<ActionSpec> steps =
                document.animations().get(0).tracks().get(0).action().children();

        for (Margins margins : List.of(Margins.USUAL, new Margins(36, 2))) {
            Listing listing = CodePrinter.print(Dialects.CPP, document, document.animations(), "", false, margins);

            assertThat(linesOf(listing, steps.get(0)))
                    .contains("EaseBackOut", "MoveBy")
                    .doesNotContain("landed");
            assertThat(linesOf(listing, steps.get(1))).isEqualToIgnoringWhitespace("fireEvent(\"landed\", onEvent),");
        }
    }

    private static String linesOf(Listing listing, ActionSpec action) {
        Listing.Span span = listing.spans().stream()
                .filter(candidate -> candidate.block() == action.id())
                .findFirst()
                .orElseThrow();
        return String.join("\n", listing.lines().subList(span.first(), span.last() + 1));
    }

    @Test
    void saysWhatATargetDoesOtherwise() {
        String resize = "{'type': 'ResizeTo', 'duration': 1, 'size': [5, 5]}";
        String deep = move(1);
        for (int level = 0; level < 100; level++) {
            deep = sequence(move(1), deep);
        }
        Document document = TestDocuments.of(
                HERO + ", {'id': 'twin', 'name': 'hero', 'z': -1}",
                track("twin", "{'type': 'Wobble', 'duration': 2}"),
                track("hero", ease("'BackIn'", resize)),
                track("hero", ease("'BackOut'", resize)),
                track(
                        "hero",
                        ease("'CubicBezier', 'points': [0, 0, 1, 1]", "{'type': 'Blink', 'duration': 1, 'times': 2}")),
                track("hat", deep));

        Function<Dialect, List<String>> codes = dialect -> print(dialect, document, false).caveats().stream()
                .map(Message::code)
                .toList();

        List<String> shared = List.of("twin-names", "twin-names", "faulty-action");
        assertThat(codes.apply(Dialects.CPP)).isEqualTo(shared);
        assertThat(codes.apply(Dialects.LUA)).hasSize(6).endsWith("lua-undershoot", "lua-restore", "too-complex");
        assertThat(codes.apply(Dialects.JS)).isEqualTo(shared);
        assertThat(print(Dialects.CPP, document, false).text())
                .contains("playback.run(twin, DelayTime::create(2.0f));");
    }
}
