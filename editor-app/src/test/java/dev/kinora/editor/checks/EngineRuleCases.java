package dev.kinora.editor.checks;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.text;
import static dev.kinora.editor.TestDocuments.track;
import static dev.kinora.editor.checks.Actions.REMOVE;
import static dev.kinora.editor.checks.Actions.ease;
import static dev.kinora.editor.checks.Actions.fade;
import static dev.kinora.editor.checks.Actions.fadeIn;
import static dev.kinora.editor.checks.Actions.moveTo;
import static dev.kinora.editor.checks.Actions.on;
import static dev.kinora.editor.checks.Actions.repeat;
import static dev.kinora.editor.checks.Actions.reversed;
import static dev.kinora.editor.checks.Actions.run;
import static dev.kinora.editor.checks.Actions.scale;
import static dev.kinora.editor.checks.Actions.spawn;
import static dev.kinora.editor.checks.Actions.tint;
import static dev.kinora.editor.checks.RuleCases.BY_HAND;
import static dev.kinora.editor.checks.RuleCases.FIXED;
import static dev.kinora.editor.checks.RuleCases.hero;

import dev.kinora.editor.checks.RuleCases.Case;
import dev.kinora.internal.check.Rule;
import java.util.List;
import java.util.stream.Stream;

/** The {@link RuleCases} of documents whose engine is Axmol. */
final class EngineRuleCases {
    private static final String FAMILY = "{'id': 'hero', 'children': [{'id': 'hat'}]}, {'id': 'other'}";
    private static final String METER = "{'id': 'hero', 'cascadeOpacity': true, 'cascadeColor': true, 'opacity': 255,"
            + " 'children': [{'id': 'meter', 'kind': 'progress'}]}";

    private EngineRuleCases() {}

    static List<Case> all() {
        return Stream.of(loops(), progress(), order()).flatMap(List::stream).toList();
    }

    private static Case axmol(Rule rule, String badge, boolean hasFix, String faulty, String near) {
        String engine = "{\"engine\": \"axmol\", ";
        return new Case(rule, badge, hasFix, engine + faulty.substring(1), engine + near.substring(1));
    }

    private static List<Case> loops() {
        String shot = call("shot");
        String spaced = sequence(shot, delay(0.1));
        String pulse = repeat(2, sequence(scale(0.2, 2), scale(0.2, 1)));
        return List.of(
                axmol(
                        Rule.REVERSED_REPEAT_CRASH,
                        "track",
                        FIXED,
                        hero(reversed(repeat(2, sequence(move(1), delay(1))))),
                        hero(repeat(2, sequence(delay(1), reversed(move(1)))))),
                axmol(Rule.REVERSED_REPEAT_CRASH, "track", FIXED, hero(reversed(pulse)), hero(pulse)),
                axmol(
                        Rule.REVERSED_GROUP,
                        "MoveBy",
                        BY_HAND,
                        hero(reversed(repeat(1, move(1)))),
                        hero(repeat(1, reversed(move(1))))),
                axmol(
                        Rule.REPEAT_CRASH,
                        "track",
                        FIXED,
                        hero(ease("SineOut", repeat(2, sequence(move(0.25), move(0.25))))),
                        hero(ease("SineIn", repeat(2, sequence(move(0.25), move(0.25)))))),
                axmol(
                        Rule.EASE_REFIRES,
                        "track",
                        FIXED,
                        hero(ease("BackIn", sequence(shot, move(1)))),
                        hero(sequence(shot, ease("BackIn", move(1))))),
                axmol(Rule.REPEAT_FIRES_FOREVER, "CallFunc", FIXED, hero(repeat(3, shot)), hero(repeat(3, spaced))),
                axmol(
                        Rule.REPEAT_NEVER_ENDS,
                        "track",
                        FIXED,
                        hero(repeat(3, sequence(shot, shot))),
                        hero(sequence(shot, shot))),
                axmol(
                        Rule.REPEAT_FIRES_ONCE,
                        "CallFunc",
                        FIXED,
                        hero(sequence(delay(1), repeat(3, shot))),
                        hero(sequence(delay(1), repeat(1, shot)))),
                axmol(
                        Rule.REPEAT_ZERO_FIRES,
                        "CallFunc",
                        FIXED,
                        hero(sequence(move(1), repeat(0, shot))),
                        hero(sequence(move(1), repeat(0, sequence(delay(1), shot))))),
                axmol(
                        Rule.FOREVER_RUNS_ONCE,
                        "track",
                        FIXED,
                        hero(forever(sequence(shot, delay(0)))),
                        hero(forever(spaced))),
                axmol(
                        Rule.LOOPS_PILE_UP,
                        "MoveBy",
                        BY_HAND,
                        hero(forever(sequence(run(forever(move(1))), delay(1)))),
                        hero(sequence(run(forever(move(1))), delay(1)))));
    }

    private static List<Case> progress() {
        String fading = RuleCases.on(METER, fade(1, 0));
        String dim = METER.replace("255", "100");
        return List.of(
                axmol(Rule.PROGRESS_CASCADE, "TintTo", BY_HAND, RuleCases.on(METER, tint(1, "#f00")), fading),
                axmol(
                        Rule.PROGRESS_FADES_TWICE,
                        "FadeTo",
                        FIXED,
                        fading.replace("\"progress\"", "\"progress\", \"cascadeOpacity\": true"),
                        fading),
                axmol(
                        Rule.PROGRESS_FADE_JUMPS,
                        "FadeTo",
                        BY_HAND,
                        text(dim, track("meter", fade(1, 0))),
                        text(METER, track("hero", fade(1, 0)), track("meter", fade(1, 0)))),
                axmol(
                        Rule.PROGRESS_FADE_JUMPS,
                        "FadeIn",
                        BY_HAND,
                        text(dim, track("meter", fadeIn(1))),
                        text(dim, track("meter", sequence(fade(0, 0), fadeIn(1))))));
    }

    private static List<Case> order() {
        String follow = track("hero", "{'type': 'Follow', 'target': 'other'}");
        String removal = track("hero", sequence(delay(1), REMOVE));
        String stop = track("hero", sequence(delay(1), on("other", "{'type': 'StopAction', 'tag': 1}")));
        String late = track("other", sequence(delay(0.5), moveTo(1)));
        String hit = sequence(delay(1), call("hit"));
        return List.of(
                axmol(
                        Rule.ORDER_FOLLOW,
                        "Follow",
                        FIXED,
                        text(FAMILY, track("other", forever(move(1))), follow),
                        text(FAMILY, track("other", scale(1, 2)), follow)),
                axmol(
                        Rule.ORDER_WRITES,
                        "ScaleTo",
                        FIXED,
                        text(
                                FAMILY,
                                track("other", scale(1, 2)),
                                track("hero", sequence(delay(1), on("other", scale(1, 3))))),
                        text(
                                FAMILY,
                                track("other", scale(1, 2)),
                                track("hero", sequence(delay(1.1), on("other", scale(1, 3)))))),
                axmol(
                        Rule.ORDER_WRITES,
                        "CallFunc",
                        FIXED,
                        text(FAMILY, track("other", hit), track("hero", on("other", hit))),
                        text(FAMILY, track("other", hit), track("hero", hit))),
                axmol(
                        Rule.ORDER_WRITES,
                        "MoveBy",
                        BY_HAND,
                        text(FAMILY, late, track("hero", on("other", move(0.5)))),
                        text(FAMILY, track("other", move(1)), track("hero", spawn(move(1), on("other", move(1)))))),
                axmol(
                        Rule.ORDER_ENDS,
                        "RemoveSelf",
                        FIXED,
                        text(FAMILY, track("hat", hit), removal),
                        text(FAMILY, track("hat", move(0.9)), track("other", hit), removal)),
                axmol(
                        Rule.ORDER_ENDS,
                        "StopAction",
                        BY_HAND,
                        text(FAMILY, "{'target': 'other', 'tag': 1, 'action': " + move(2) + "}", stop),
                        text(FAMILY, track("other", move(2)), stop)),
                axmol(
                        Rule.ORDER_RUN,
                        "MoveBy",
                        FIXED,
                        text(FAMILY, track("hero", sequence(delay(1), on("other", run(forever(move(1))))))),
                        text(FAMILY, track("hero", sequence(delay(1), run(on("other", move(1))))))));
    }
}
