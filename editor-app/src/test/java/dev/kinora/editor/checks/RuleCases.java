package dev.kinora.editor.checks;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.text;
import static dev.kinora.editor.TestDocuments.track;
import static dev.kinora.editor.checks.Actions.HIDE;
import static dev.kinora.editor.checks.Actions.REMOVE;
import static dev.kinora.editor.checks.Actions.animate;
import static dev.kinora.editor.checks.Actions.blink;
import static dev.kinora.editor.checks.Actions.ease;
import static dev.kinora.editor.checks.Actions.fade;
import static dev.kinora.editor.checks.Actions.fadeIn;
import static dev.kinora.editor.checks.Actions.moveTo;
import static dev.kinora.editor.checks.Actions.repeat;
import static dev.kinora.editor.checks.Actions.reversed;
import static dev.kinora.editor.checks.Actions.rotateTo;
import static dev.kinora.editor.checks.Actions.run;
import static dev.kinora.editor.checks.Actions.scale;
import static dev.kinora.editor.checks.Actions.spawn;
import static dev.kinora.editor.checks.Actions.spline;
import static dev.kinora.editor.checks.Actions.timed;
import static dev.kinora.editor.checks.Actions.tint;
import static dev.kinora.editor.checks.Actions.wrap;

import dev.kinora.editor.assets.files.Remedy;
import dev.kinora.editor.files.FileFaults;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.text.Message;
import dev.kinora.particles.ParticleEffect;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** For each rule, a document that trips it and nothing else, and a near one that is clean. */
final class RuleCases {
    /** Every picture is 32 pixels square, but for one that is not there. */
    private static final String SCORE = "{'id': 'hero', 'kind': 'label'}";

    static final PictureCheck PICTURES = new PictureCheck() {
        @Override
        public Optional<Message> fault(String image) {
            return image.equals("gone.png") ? Optional.of(FileFaults.CAUSES.error("no-file")) : Optional.empty();
        }

        @Override
        public Optional<Message> fontFault(String font) {
            return fault(font.replace(".fnt", ".png"));
        }

        @Override
        public Optional<Message> soundFault(String sound) {
            return fault(sound.replace(".wav", ".png"));
        }

        @Override
        public Optional<Message> soundWayOut(String sound) {
            return Optional.of(Remedy.RELINK.advice());
        }

        @Override
        public Optional<Message> fontCaveat(String font, String text) {
            return text.contains("!")
                    ? Optional.of(FileFaults.CAUSES.error("font.lacks-characters", font, "!"))
                    : Optional.empty();
        }

        @Override
        public Optional<Message> wayOut(String path) {
            return Optional.of(Remedy.RELINK.advice());
        }

        @Override
        public List<Message> flaws(String path) {
            return path.equals("torn.png") ? List.of(FileFaults.CAUSES.warning("left-out", "a tag")) : List.of();
        }

        @Override
        public Optional<ParticleEffect> knownEffect(String path) {
            return Optional.of(ParticleRuleCases.effect(path));
        }

        @Override
        public Optional<Message> effectFault(String path) {
            return fault(path.replace(".plist", ".png"));
        }

        @Override
        public Optional<Message> effectWayOut(String path) {
            return wayOut(path);
        }

        @Override
        public Optional<Message> textureFault(String effectPath) {
            return Optional.of(FileFaults.CAUSES.error("effect.no-texture"))
                    .filter(fault -> effectPath.equals("bare.plist"));
        }

        @Override
        public Optional<Vec2> knownSize(String image) {
            return Optional.of(new Vec2(32, 32));
        }
    };

    private static final String SCENE = "{'id': 'hero', 'kind': 'rect', 'size': [32, 32]}, {'id': 'other'}";
    private static final String TWO_MOVES = sequence(move(0.5), move(0.5));
    static final boolean FIXED = true;
    static final boolean BY_HAND = false;

    private RuleCases() {}

    /** {@code badge} is the type of the action that carries it, or {@code track}, or empty. */
    record Case(Rule rule, String badge, boolean hasFix, String faulty, String near) {
        @Override
        public String toString() {
            return rule.code() + " on " + badge;
        }
    }

    static Document read(String text) {
        try {
            return DocumentReader.read(text.getBytes(StandardCharsets.UTF_8));
        } catch (UnreadableFileException e) {
            throw new AssertionError(e);
        }
    }

    static String hero(String... actions) {
        return on(SCENE, actions);
    }

    static String on(String nodes, String... actions) {
        return text(
                nodes,
                Arrays.stream(actions).map(action -> track("hero", action)).toArray(String[]::new));
    }

    static List<Case> all() {
        return Stream.of(
                        errors(),
                        eases(),
                        nesting(),
                        overlaps(),
                        values(),
                        scenes(),
                        EngineRuleCases.all(),
                        ParticleRuleCases.all(),
                        MotionRuleCases.all())
                .flatMap(List::stream)
                .toList();
    }

    /** A case whose near document differs by one piece of text. */
    private static Case swap(Rule rule, String badge, boolean hasFix, String faulty, String wrong, String right) {
        return new Case(
                rule, badge, hasFix, faulty, faulty.replace(wrong.replace('\'', '"'), right.replace('\'', '"')));
    }

    private static String count(String to) {
        return "{'type': 'CountText', 'duration': 1, 'from': 0, 'to': " + to + "}";
    }

    private static String withParameters(String declared, String action) {
        return hero(action).replace("\"tracks\"", "\"parameters\": " + declared.replace('\'', '"') + ", \"tracks\"");
    }

    private static List<Case> errors() {
        String toGoal = timed("MoveTo", 1, "'position': {'parameter': 'goal'}");
        String twoAnimations = "{\"kinora\": 1, \"animations\": [{\"name\": \"in\"}, {\"name\": \"in\" }]}";
        return List.of(
                swap(Rule.UNKNOWN_TYPE, "MoevBy", FIXED, hero(move(1).replace("MoveBy", "MoevBy")), "Moev", "Move"),
                swap(Rule.UNKNOWN_TYPE, "Sequense", FIXED, hero(TWO_MOVES.replace("ence", "ense")), "ense", "ence"),
                new Case(
                        Rule.CURVE_AS_TYPE,
                        "EaseBackOut",
                        FIXED,
                        hero(wrap("EaseBackOut", "", move(1))),
                        hero(ease("BackOut", move(1)))),
                swap(
                        Rule.UNKNOWN_CURVE,
                        "MoveBy",
                        FIXED,
                        hero(wrap("Ease", "'curve': 'elastic-out', 'period': 0.4", move(1))),
                        "elastic-out",
                        "ElasticOut"),
                swap(
                        Rule.UNKNOWN_KIND,
                        "",
                        FIXED,
                        on("{'id': 'hero', 'kind': 'sprit'}", animate("'delay': 1")),
                        "sprit",
                        "sprite"),
                swap(Rule.UNKNOWN_CHOICE, "", FIXED, on("{'id': 'hero', 'blend': 'Add'}"), "Add", "add"),
                new Case(Rule.MISSING_FIELD, "MoveBy", BY_HAND, hero(timed("MoveBy", 1, "")), hero(move(1))),
                new Case(
                        Rule.MISSING_FIELD,
                        "MoveBy",
                        BY_HAND,
                        hero(ease("In", move(1))),
                        hero(ease("SineIn", move(1)))),
                swap(Rule.MISSING_TARGET, "track", FIXED, text(SCENE, track("her0", move(1))), "her0", "hero"),
                swap(Rule.MISSING_TARGET, "track", FIXED, text(SCENE, track("villain", TWO_MOVES)), "villain", "hero"),
                swap(
                        Rule.MISSING_TARGET,
                        "MoveBy",
                        FIXED,
                        hero(wrap("TargetedAction", "'target': 'villain'", move(1))),
                        "villain",
                        "other"),
                swap(Rule.BAD_VALUE, "MoveBy", BY_HAND, hero(timed("MoveBy", 1, "'delta': [60]")), "[60]", "[60, 0]"),
                swap(
                        Rule.BAD_VALUE,
                        "DelayTime",
                        BY_HAND,
                        hero("{'type': 'DelayTime', 'label': 'wait', 'duration': 1e99}"),
                        "1e99",
                        "1e9"),
                swap(Rule.BAD_VALUE, "Blink", BY_HAND, hero(timed("Blink", 1, "'times': -1")), "-1", "0"),
                swap(
                        Rule.TWIN_ID,
                        "",
                        FIXED,
                        on("{'id': 'hero', 'children': [{'id':'hero'}]}"),
                        "'id':'hero'",
                        "'id': 'hat', 'name': 'hero'"),
                swap(
                        Rule.MISPLACED_ROOT,
                        "",
                        FIXED,
                        on("{'id': 'hero', 'children': [{'id': 'hat', 'root': true}]}"),
                        "true",
                        "false"),
                swap(Rule.TWIN_ANIMATION, "", FIXED, twoAnimations, "'in' ", "'out'"),
                swap(
                        Rule.UNDECLARED_PARAMETER,
                        "MoveTo",
                        FIXED,
                        withParameters("{'gaol': [1, 2]}", toGoal),
                        "gaol",
                        "goal"),
                swap(
                        Rule.BAD_PARAMETER,
                        "FadeTo",
                        BY_HAND,
                        withParameters(
                                "{'dim': 300}", "{'type': 'FadeTo', 'duration': 1, 'opacity': {'parameter': 'dim'}}"),
                        "300",
                        "30"),
                swap(
                        Rule.BAD_DERIVED_VALUE,
                        "FadeTo",
                        BY_HAND,
                        withParameters(
                                "{'dim': 100}",
                                "{'type': 'FadeTo', 'duration': 1, 'opacity': {'parameter': 'dim', 'times': 3}}"),
                        ": 3",
                        ": 2"),
                new Case(
                        Rule.EMPTY_LIST,
                        "Spawn",
                        FIXED,
                        hero(sequence(move(1), spawn())),
                        hero(sequence(move(1), spawn(move(1))))),
                new Case(
                        Rule.EMPTY_LIST,
                        "CatmullRomBy",
                        FIXED,
                        hero(spline("CatmullRomBy", "")),
                        hero(spline("CatmullRomBy", "[0, 0], [9, 9]"))),
                swap(Rule.EMPTY_ANIMATE, "Animate", FIXED, hero(animate("'delay': 0")), "'delay': 0", "'delay': 0.1"),
                swap(Rule.RESERVED_TAG, "StopAction", BY_HAND, hero("{'type': 'StopAction', 'tag': -1}"), "-1", "-2"),
                swap(
                        Rule.FOLDED_CURVE,
                        "MoveBy",
                        BY_HAND,
                        hero(wrap("Ease", "'curve': 'CubicBezier', 'points': [0, 0, 1.5, 1]", move(1))),
                        "1.5, 1",
                        "1, 1.5"),
                swap(Rule.INFINITE_DURATION, "track", BY_HAND, hero(sequence(move(3e38), move(3e38))), "E38", "E3"),
                new Case(
                        Rule.ROOT_ONLY,
                        "MoveBy",
                        FIXED,
                        hero(sequence(delay(1), wrap("Speed", "'speed': 2", move(1)))),
                        hero(wrap("Speed", "'speed': 2", forever(move(1))))),
                new Case(
                        Rule.ROOT_ONLY,
                        "MoveBy",
                        FIXED,
                        hero(forever(wrap("Speed", "'speed': 2", move(1)))),
                        hero(run("{'type': 'Follow', 'target': 'other'}"))),
                new Case(
                        Rule.NEEDS_INTERVAL,
                        "Hide",
                        FIXED,
                        hero(ease("SineIn", HIDE)),
                        hero(ease("SineIn", sequence(HIDE, delay(1))))),
                swap(
                        Rule.WRONG_KIND,
                        "FlipX",
                        FIXED,
                        text(SCENE, track("other", "{'type': 'FlipX', 'flip': true}")),
                        "'target': 'other'",
                        "'target': 'hero'"),
                new Case(
                        Rule.RUNAWAY,
                        "MoveBy",
                        BY_HAND,
                        hero(ease("SineIn", repeat(9999, repeat(9999, move(1))))),
                        hero(repeat(9999, repeat(9999, move(1))))),
                swap(Rule.UNKNOWN_FIELD, "", FIXED, on("{'id': 'hero', 'colour': '#f00'}"), "colour", "meta"),
                swap(
                        Rule.UNKNOWN_FIELD,
                        "MoveBy",
                        BY_HAND,
                        hero(timed("MoveBy", 1, "'delta': [1, 1], 'note': 1")),
                        "note",
                        "editor"),
                swap(
                        Rule.MISSING_PICTURE,
                        "Animate",
                        BY_HAND,
                        hero(animate("'delay': 1").replace("b.png", "gone.png")),
                        "gone",
                        "b"),
                swap(
                        Rule.MISSING_FONT,
                        "",
                        BY_HAND,
                        on("{'id': 'hero', 'kind': 'label', 'font': 'gone.fnt'}"),
                        "gone",
                        "a"),
                swap(
                        Rule.MISSING_SOUND,
                        "PlaySound",
                        BY_HAND,
                        hero("{'type': 'PlaySound', 'sound': 'gone.wav'}"),
                        "gone",
                        "a"),
                swap(
                        Rule.FONT_DIFFERS,
                        "",
                        BY_HAND,
                        on("{'id': 'hero', 'kind': 'label', 'font': 'a.fnt', 'text': 'Go!'}"),
                        "!",
                        ""),
                swap(
                        Rule.FLAWED_ART,
                        "",
                        BY_HAND,
                        on("{'id': 'hero', 'kind': 'sprite', 'image': 'torn.png'}"),
                        "torn",
                        "a"),
                new Case(Rule.NEGATIVE_DURATION, "MoveBy", BY_HAND, hero(move(-1)), hero(move(0))));
    }

    private static List<Case> eases() {
        String called = sequence(move(1), call("hit"));
        return List.of(
                swap(
                        Rule.REPEAT_CRASH,
                        "track",
                        FIXED,
                        hero(ease("BackOut", repeat(2, TWO_MOVES))),
                        "BackOut",
                        "SineIn"),
                swap(
                        Rule.REPEAT_CRASH,
                        "track",
                        FIXED,
                        hero(ease("QuinticOut", repeat(3, TWO_MOVES))),
                        "QuinticOut",
                        "QuinticIn"),
                swap(Rule.EASE_REFIRES, "track", FIXED, hero(ease("ElasticOut", called)), "ElasticOut", "CubicOut"),
                new Case(
                        Rule.EASE_REFIRES,
                        "track",
                        FIXED,
                        hero(ease("BackIn", sequence(call("go"), move(1)))),
                        hero(sequence(call("go"), ease("BackIn", move(1))))),
                new Case(
                        Rule.EASE_RESTARTS,
                        "Sequence",
                        FIXED,
                        hero(sequence(delay(1), ease("BounceOut", TWO_MOVES))),
                        hero(ease("BounceOut", move(1)))),
                new Case(
                        Rule.EASE_RESTARTS,
                        "MoveBy",
                        FIXED,
                        hero(ease("BackOut", repeat(2, move(1)))),
                        hero(repeat(2, ease("BackOut", move(1))))),
                new Case(
                        Rule.OVERSHOOT_GROUP,
                        "track",
                        FIXED,
                        hero(ease("BackOut", sequence(fade(1, 0), move(1)))),
                        hero(ease("BackOut", spawn(move(1), scale(1, 2))))),
                new Case(
                        Rule.OVERSHOOT_WRAPS,
                        "FadeTo",
                        FIXED,
                        hero(ease("BackOut", fade(1, 0))),
                        hero(ease("BackOut", fade(1, 100)))),
                new Case(
                        Rule.OVERSHOOT_WRAPS,
                        "TintTo",
                        FIXED,
                        hero(ease("BackIn", spawn(move(1), tint(1, "#808080")))),
                        hero(ease("BounceIn", tint(1, "#000000")))),
                swap(
                        Rule.OVERSHOOT_NAN,
                        "MoveBy",
                        FIXED,
                        hero(ease("BackOut", ease("CircleIn", move(1)))),
                        "CircleIn",
                        "SineIn"),
                swap(
                        Rule.OVERSHOOT_NAN,
                        "MoveBy",
                        FIXED,
                        hero(ease("BackIn", wrap("Ease", "'curve': 'In', 'rate': 2.5", move(1)))),
                        "2.5",
                        "2"),
                swap(
                        Rule.CURVE_NAN,
                        "MoveBy",
                        BY_HAND,
                        hero(wrap("Ease", "'curve': 'ElasticOut', 'period': 0", move(1))),
                        "ElasticOut",
                        "ElasticInOut"),
                swap(
                        Rule.ANIMATE_UNDERSHOOT,
                        "Animate",
                        FIXED,
                        hero(ease("BackIn", animate("'delay': 0.1, 'loops': 11"))),
                        "11",
                        "9"),
                swap(
                        Rule.EASE_SKIPS_END,
                        "track",
                        FIXED,
                        hero(ease("ExponentialIn", called)),
                        "ExponentialIn",
                        "ExponentialOut"),
                new Case(
                        Rule.EASE_DRIFTS,
                        "MoveBy",
                        FIXED,
                        hero(forever(ease("ExponentialIn", move(1)))),
                        hero(forever(ease("ExponentialIn", moveTo(1))))),
                swap(
                        Rule.BEZIER_OFF_ENDS,
                        "MoveBy",
                        FIXED,
                        hero(wrap("Ease", "'curve': 'Bezier', 'points': [0.25, 0.1, 0.3, 1]", move(1))),
                        "0.25",
                        "0"));
    }

    private static List<Case> nesting() {
        String tagged = wrap("RunAction", "'tag': 1", forever(move(1)));
        return List.of(
                new Case(
                        Rule.FOREVER_INSIDE,
                        "MoveBy",
                        FIXED,
                        hero(sequence(scale(1, 2), forever(move(1)))),
                        hero(sequence(scale(1, 2), run(forever(move(1)))))),
                new Case(
                        Rule.FOREVER_INSIDE,
                        "MoveBy",
                        FIXED,
                        hero(ease("SineIn", forever(move(1)))),
                        hero(forever(ease("SineIn", move(1))))),
                swap(
                        Rule.FOREVER_LOSES_ROUNDS,
                        "track",
                        BY_HAND,
                        hero(forever(sequence(delay(0.005), call("tick")))),
                        "0.005",
                        "0.0166"),
                new Case(
                        Rule.LOOPS_PILE_UP,
                        "MoveBy",
                        BY_HAND,
                        hero(forever(sequence(tagged, delay(1)))),
                        hero(forever(sequence(tagged, delay(1), "{'type': 'StopAction', 'tag': 1}")))),
                new Case(
                        Rule.REPEAT_INSTANT,
                        "CallFunc",
                        BY_HAND,
                        hero(repeat(3, call("shot"))),
                        hero(repeat(3, sequence(call("shot"), delay(0.1))))),
                new Case(
                        Rule.REPEAT_INSTANT,
                        "CallFunc",
                        BY_HAND,
                        hero(repeat(3, Actions.on("other", call("shot")))),
                        hero(Actions.on("other", call("shot")))),
                new Case(
                        Rule.FIRES_TWICE,
                        "Spawn",
                        BY_HAND,
                        hero(sequence(move(1), spawn(call("a"), call("b")))),
                        hero(sequence(move(1), sequence(call("a"), call("b"))))),
                new Case(
                        Rule.ZERO_DURATIONS,
                        "FadeTo",
                        BY_HAND,
                        hero(sequence(scale(0, 0), fade(0, 0), move(1))),
                        hero(sequence(HIDE, scale(0, 0), move(1)))),
                new Case(
                        Rule.ZERO_LENGTH_LATE,
                        "ScaleTo",
                        BY_HAND,
                        hero(sequence(delay(1), scale(0, 2), move(1))),
                        hero(sequence(scale(0, 2), delay(1), move(1)))),
                new Case(
                        Rule.REVERSED_GROUP,
                        "track",
                        BY_HAND,
                        hero(reversed(TWO_MOVES)),
                        hero(reversed(spawn(move(1), scale(1, 2))))),
                new Case(
                        Rule.REVERSED_ANIMATE,
                        "Animate",
                        BY_HAND,
                        hero(reversed(animate("'delay': 1"))),
                        hero(reversed(reversed(animate("'delay': 1"))))));
    }

    private static List<Case> overlaps() {
        String later = sequence(delay(1), scale(1, 3));
        String pulse = forever(sequence(scale(0.5, 2), delay(0.5)));
        String path = spline("CatmullRomBy", "[0, 0], [50, 50], [100, 0]");
        String stopped = sequence(delay(1), "{'type': 'StopAction', 'tag': 1}", scale(1, 3));
        return List.of(
                new Case(
                        Rule.OVERLAP,
                        "ScaleTo",
                        FIXED,
                        hero(spawn(scale(2, 2), later)),
                        hero(spawn(scale(1, 2), later))),
                new Case(
                        Rule.OVERLAP,
                        "ScaleTo",
                        FIXED,
                        hero(pulse, sequence(delay(7.1), scale(0.2, 3))),
                        hero(pulse, sequence(delay(7.6), scale(0.2, 3)))),
                new Case(
                        Rule.OVERLAP,
                        "ScaleTo",
                        BY_HAND,
                        hero(run(scale(2, 2)), stopped),
                        hero(wrap("RunAction", "'tag': 1", scale(2, 2)), stopped)),
                new Case(Rule.HANDOVER, "ScaleTo", FIXED, hero(later, scale(1, 2)), hero(scale(1, 2), later)),
                new Case(
                        Rule.HANDOVER,
                        "ScaleTo",
                        FIXED,
                        hero(spawn(scale(0, 0), scale(1, 1))),
                        hero(sequence(scale(0, 0), scale(1, 1)))),
                new Case(Rule.MOVES_ADD_UP, "MoveTo", FIXED, hero(moveTo(1), move(1)), hero(move(1), move(1))),
                new Case(
                        Rule.MOVES_ADD_UP,
                        "MoveTo",
                        FIXED,
                        hero(moveTo(1), sequence(delay(0.5), "{'type': 'Place', 'position': [1, 1]}")),
                        hero(sequence("{'type': 'Place', 'position': [1, 1]}", moveTo(1)))),
                new Case(Rule.SPLINE_DROPS_MOVE, "CatmullRomBy", FIXED, hero(path, move(0.5)), hero(path, move(2))),
                new Case(
                        Rule.BLINK_UNDOES,
                        "Hide",
                        FIXED,
                        hero(blink(1), sequence(delay(0.5), HIDE)),
                        hero(blink(1), sequence(delay(1.5), HIDE))));
    }

    private static List<Case> values() {
        String darken = timed("TintBy", 1, "'delta': [-60, 0, 0]");
        return List.of(
                new Case(Rule.TINT_WRAPS, "TintBy", BY_HAND, hero(repeat(5, darken)), hero(repeat(4, darken))),
                new Case(
                        Rule.TINT_WRAPS,
                        "TintBy",
                        BY_HAND,
                        hero(forever(darken)),
                        hero(forever(sequence(darken, darken.replace("-", ""))))),
                swap(Rule.COUNT_INEXACT, "CountText", BY_HAND, on(SCORE, count("123456789")), "123456789", "12345678"),
                swap(
                        Rule.COUNT_STOPS_SHORT,
                        "CountText",
                        BY_HAND,
                        on(SCORE, "{'type': 'Ease', 'curve': 'ExponentialIn', 'action': " + count("5000") + "}"),
                        "ExponentialIn",
                        "QuinticIn"),
                swap(
                        Rule.FONT_DIFFERS,
                        "SetText",
                        BY_HAND,
                        on("{'id': 'hero', 'kind': 'label', 'font': 'a.fnt'}", "{'type': 'SetText', 'text': 'Go!'}"),
                        "!",
                        ""),
                swap(
                        Rule.WRONG_KIND,
                        "CountText",
                        FIXED,
                        on("{'id': 'hero', 'kind': 'rect'}", count("9")),
                        "rect",
                        "label"),
                new Case(
                        Rule.OVERLAP,
                        "CountText",
                        FIXED,
                        on(SCORE, count("9"), count("5")),
                        on(SCORE, sequence(count("9"), count("5")))),
                new Case(
                        Rule.ROTATE_SHORT_WAY,
                        "RotateTo",
                        FIXED,
                        hero(rotateTo(270)),
                        hero(sequence(rotateTo(135), rotateTo(270)))),
                new Case(
                        Rule.ROTATE_SHORT_WAY,
                        "RotateTo",
                        FIXED,
                        hero(forever(rotateTo(360))),
                        hero(forever(sequence(rotateTo(180), rotateTo(360))))),
                new Case(Rule.FADE_IN_OPAQUE, "FadeIn", FIXED, hero(fadeIn(1)), hero(sequence(fade(0, 0), fadeIn(1)))),
                new Case(
                        Rule.FADE_IN_OPAQUE,
                        "FadeIn",
                        FIXED,
                        hero(sequence(move(1), fadeIn(1))),
                        hero(forever(sequence(fadeIn(1), fade(1, 0))))),
                new Case(
                        Rule.SPLINE_JUMPS,
                        "CatmullRomTo",
                        FIXED,
                        hero(spline("CatmullRomTo", "[60, 0], [90, 90]")),
                        hero(sequence(move(1), spline("CatmullRomTo", "[60, 0], [90, 90]")))),
                new Case(
                        Rule.SPLINE_NAN,
                        "CatmullRomBy",
                        BY_HAND,
                        hero(spline("CatmullRomBy", "[0, 0]")),
                        hero(spline("CatmullRomBy", "[0, 0], [1, 1]"))));
    }

    private static List<Case> scenes() {
        String family =
                "{'id': 'hero', 'cascadeOpacity': true, 'children': [{'id': 'arm', 'children': [{'id': 'hand', 'kind': 'rect'}]}]}";
        String meter = "{'id': 'hero', 'cascadeColor': true, 'children': [{'id': 'meter', 'kind': 'progress'}]}";
        String keep = sequence(delay(1), "{'type': 'RemoveSelf', 'cleanup': false}");
        String follow = track("hero", "{'type': 'Follow', 'target': 'other'}");
        return List.of(
                new Case(
                        Rule.AFTER_REMOVAL,
                        "MoveBy",
                        FIXED,
                        hero(sequence(delay(1), REMOVE, move(1))),
                        hero(sequence(move(1), REMOVE, call("gone")))),
                new Case(
                        Rule.AFTER_REMOVAL,
                        "CallFunc",
                        FIXED,
                        hero(sequence(delay(1), REMOVE), sequence(delay(1), call("gone"))),
                        hero(sequence(delay(1), call("gone")), sequence(delay(1), REMOVE))),
                swap(
                        Rule.AFTER_REMOVAL,
                        "MoveBy",
                        FIXED,
                        text(
                                family,
                                track("hero", sequence(delay(1), REMOVE)),
                                track("hand", sequence(delay(2), move(1)))),
                        "2.0",
                        "0.5"),
                new Case(
                        Rule.REMOVAL_KEEPS_ACTIONS,
                        "RemoveSelf",
                        FIXED,
                        hero(forever(move(1)), keep),
                        hero(move(1), keep)),
                new Case(
                        Rule.NOT_RESTORED,
                        "Blink",
                        BY_HAND,
                        hero(blink(2), sequence(delay(1), REMOVE)),
                        hero(sequence(blink(1), REMOVE))),
                swap(
                        Rule.NO_CASCADE,
                        "FadeTo",
                        FIXED,
                        on(family, fade(1, 0)),
                        "'arm',",
                        "'arm', 'cascadeOpacity': true,"),
                new Case(
                        Rule.NO_CASCADE,
                        "TintTo",
                        FIXED,
                        on(family, tint(1, "#f00")),
                        text(family, track("hero", tint(1, "#f00")), track("hand", tint(1, "#00f")))),
                swap(Rule.PROGRESS_CASCADE, "TintTo", BY_HAND, on(meter, tint(1, "#f00")), "progress", "rect"),
                swap(
                        Rule.ANIMATE_RESIZES,
                        "Animate",
                        BY_HAND,
                        on(
                                "{'id': 'hero', 'kind': 'sprite', 'image': 'a.png', 'size': [64, 64]}",
                                animate("'delay': 1")),
                        "64",
                        "32"),
                new Case(
                        Rule.FOLLOW_LAGS,
                        "Follow",
                        FIXED,
                        text(SCENE, follow, track("other", move(1))),
                        text(SCENE, track("other", move(1)), follow)));
    }
}
