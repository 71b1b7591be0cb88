package dev.kinora.editor.code;

import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Prints tracks as chains of tweens. {@link CreatorLeaves} has the actions that hold no others. */
final class CreatorPrinter implements TrackPrinter {
    /** A loop of shorter rounds would use up a counted repeat, and take many rounds in each frame. */
    private static final float SHORTEST_COUNTED_ROUND = 0.01f;

    /** A longer tween has its {@code start()} on a line of its own. */
    private static final int LONGEST_ONE_LINER = 80;

    /**
     * Where an action stands.
     *
     * @param isBorrowed whether the node is that of a {@code TargetedAction}. Creator 3.8.5 loses the target
     *     of a tween that is nested twice, so such steps hold their node themselves
     * @param isLooped whether it may play more than once
     * @param wrappers each {@code Ease} and {@code ReverseTime} round it, outermost first, since Creator eases single steps only
     */
    record Setting(String node, boolean isBorrowed, boolean isLooped, List<ActionSpec> wrappers) {
        Setting looped() {
            return new Setting(node, isBorrowed, true, wrappers);
        }

        Setting under(ActionSpec wrapper) {
            return new Setting(
                    node,
                    isBorrowed,
                    isLooped,
                    Stream.concat(wrappers.stream(), Stream.of(wrapper)).toList());
        }
    }

    private final Scope scope;
    private final Printing printing;
    private final ForeignCaveats caveats;
    private final CreatorLeaves leaves;
    private final Openings openings;

    CreatorPrinter(Scope scope) {
        this.scope = scope;
        this.printing = scope.printing;
        this.caveats = new ForeignCaveats(scope);
        this.leaves = new CreatorLeaves(scope, caveats);
        this.openings = new Openings();
    }

    @Override
    public Phrase track(Track track) {
        openings.add(track.action(), track.target()).forEach(action -> caveats.add(action, "creator-late-start"));
        return started(track, track.target()).within("", "").building(track.id(), "");
    }

    /** Starts the action of a track or a {@code RunAction}. */
    private Phrase started(Spec<?> holder, String node) {
        Setting setting = new Setting(node, false, false, List.of());
        ActionSpec action = holder.get(Fields.ACTION);
        boolean sped = action.is(Catalog.SPEED) && action.isComplete();
        List<Phrase> ending = new ArrayList<>();
        if (sped) {
            ending.add(scope.marked(Phrase.call(".timeScale", scope.number(action, Fields.SPEED)), action));
            action = action.get(Fields.ACTION);
        }
        if (action.is(Catalog.REPEAT_FOREVER) && action.isComplete()) {
            checkLoop(action, sped ? holder.get(Fields.ACTION).get(Fields.SPEED) : 1);
        }
        if (holder.has(Fields.TAG)) {
            ending.add(Phrase.call(".tag", Printing.literal(holder.get(Fields.TAG))));
        }
        ending.add(Phrase.call(".start"));
        CreatorStep step = action.is(Catalog.REPEAT_FOREVER) && action.isComplete()
                ? forever(action, setting)
                : step(action, setting);
        Phrase code = step.code();
        if (code.shape() == Phrase.Shape.CHAIN) {
            return chain(code.open(), code.parts(), ending).building(code.block(), code.remark());
        }
        if (ending.size() == 1 && !step.isLink()) {
            return tweenOf(step, setting).within("", ".start()");
        }
        if (ending.size() == 1
                && code.width() < LONGEST_ONE_LINER - head(setting).length()) {
            return code.within(head(setting), ".start()");
        }
        return chain(head(setting), List.of(step.asLink()), ending);
    }

    private void checkLoop(ActionSpec loop, float speed) {
        float round = loop.get(Fields.ACTION).duration();
        if (Quirks.mayFireTwice(loop)) {
            caveats.add(loop, "fires-otherwise");
        } else if (round >= SHORTEST_COUNTED_ROUND
                && round < speed * printing.document.stage().tick()) {
            caveats.add(loop, "creator-short-round");
        }
    }

    private CreatorStep forever(ActionSpec action, Setting setting) {
        ActionSpec body = action.get(Fields.ACTION);
        if (body.is(Catalog.REPEAT_FOREVER) && body.isComplete()) {
            return forever(body, setting).map(code -> scope.marked(code.within("", ""), action));
        }
        Phrase round = tweenOf(step(body, setting.looped()), setting);
        CreatorStep loop = body.duration() < SHORTEST_COUNTED_ROUND
                ? CreatorStep.link("repeatForever", round)
                : CreatorStep.link("repeat", Phrase.of(printing.use("FOREVER")), round);
        return loop.map(code -> scope.marked(code, action));
    }

    private CreatorStep step(ActionSpec action, Setting setting) {
        if (!action.isComplete() || action.is(Catalog.SPEED)) {
            caveats.add(action, "faulty-action");
            return CreatorStep.link("delay", printing.number(action.duration()))
                    .map(code -> scope.marked(code, action));
        }
        if (action.is(Catalog.REPEAT_FOREVER)) {
            return CreatorStep.link("delay", printing.number(0))
                    .map(code -> code.building(action.id(), "RepeatForever never plays inside another action"));
        }
        caveats.check(action, setting.node());
        if (Quirks.mayFireTwice(action)) {
            caveats.add(action, "fires-otherwise");
        }
        CreatorStep step = action.children().isEmpty() ? leaves.step(action, setting) : container(action, setting);
        return step.map(code -> scope.marked(code, action));
    }

    private CreatorStep container(ActionSpec action, Setting setting) {
        ActionSpec first = action.children().get(0);
        return switch (action.type().name()) {
            case "RunAction" -> CreatorStep.calling(started(action, setting.node()));
            case "Repeat" ->
                Quirks.isInstant(first)
                                && action.get(Fields.TIMES) == 0
                                && scope.parameter(action, Fields.TIMES).isEmpty()
                        ? CreatorStep.link("delay", printing.number(0))
                        : CreatorStep.link(
                                "repeat",
                                scope.number(action, Fields.TIMES),
                                tweenOf(step(first, setting.looped()), setting));
            case "TargetedAction" -> {
                Setting inner = new Setting(action.get(Fields.TARGET), true, setting.isLooped(), setting.wrappers());
                // A nested tween takes a moment, which could put what follows it in the next frame.
                yield Quirks.isInstant(first)
                        ? wrapped(first, inner)
                        : CreatorStep.link("then", tweenOf(step(first, inner), inner));
            }
            case "Ease" -> {
                if (!isOneStep(first)) {
                    caveats.add(action, "creator-group-ease");
                }
                yield wrapped(first, setting.under(action));
            }
            case "ReverseTime" -> {
                if (isOneStep(first)) {
                    yield wrapped(first, setting.under(action));
                }
                caveats.add(action, "creator-reverse");
                yield CreatorStep.link("reverseTime", tweenOf(step(first, setting), setting));
            }
            default -> group(action, setting);
        };
    }

    /** The child's code, in a phrase of its own that the wrapper's block can mark. */
    private CreatorStep wrapped(ActionSpec child, Setting setting) {
        return step(child, setting).map(code -> code.within("", ""));
    }

    private CreatorStep group(ActionSpec action, Setting setting) {
        List<CreatorStep> steps =
                action.children().stream().map(child -> step(child, setting)).toList();
        // Instants fire in turn anyway, and a chain fires each just once.
        if (action.is(Catalog.SEQUENCE) || action.children().stream().allMatch(Quirks::isInstant)) {
            return CreatorStep.whole(
                    chain(head(setting), steps.stream().map(CreatorStep::asLink).toList(), List.of()));
        }
        Openings.within(action, setting.node()).forEach(early -> caveats.add(early, "creator-late-start"));
        List<Phrase> members =
                steps.stream().map(step -> tweenOf(step, setting)).toList();
        CreatorStep parallel = new CreatorStep(Phrase.call(".parallel", members).shaped(Phrase.Shape.LIST), true);
        return setting.isLooped()
                ? CreatorStep.whole(
                        printing.call("afresh", scope.variableOf(setting.node()), tweenOf(parallel, setting)))
                : parallel;
    }

    /** Whether all the leaves of an action span the whole of it, so that a curve can be handed to each. */
    private static boolean isOneStep(ActionSpec action) {
        if (action.is(Catalog.SEQUENCE) || action.is(Catalog.REPEAT) || Quirks.isInstant(action)) {
            return false;
        }
        return action.children().stream().allMatch(CreatorPrinter::isOneStep)
                && action.children().stream()
                                .map(CreatorPrinter::lengthOf)
                                .distinct()
                                .count()
                        <= 1;
    }

    /** The seconds that one step takes, and the parameters that could change them. */
    private static String lengthOf(ActionSpec action) {
        return action.children().isEmpty()
                ? action.duration() + " "
                        + Stream.of(Fields.DURATION, Fields.DELAY, Fields.LOOPS)
                                .map(action::parameter)
                                .toList()
                : lengthOf(action.children().get(0));
    }

    private Phrase tweenOf(CreatorStep step, Setting setting) {
        return step.isLink() ? step.code().within(head(setting), "") : step.code();
    }

    private String head(Setting setting) {
        return printing.call("tween", scope.variableOf(setting.node())).text();
    }

    private static Phrase chain(String head, List<Phrase> links, List<Phrase> more) {
        return Phrase.call(head, Stream.concat(links.stream(), more.stream()).toList(), "")
                .shaped(Phrase.Shape.CHAIN);
    }
}
