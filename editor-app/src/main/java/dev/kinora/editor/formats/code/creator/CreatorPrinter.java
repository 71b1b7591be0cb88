package dev.kinora.editor.formats.code.creator;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.EngineDifferences;
import dev.kinora.editor.formats.code.printing.ForeignCaveats;
import dev.kinora.editor.formats.code.printing.FunctionScope;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Prints tracks as chains of tweens. {@link CreatorLeaves} has the actions that hold no others. */
final class CreatorPrinter implements Dialect.TrackPrinter {
    /** A loop of shorter rounds would use up a counted repeat, and take many rounds in each frame. */
    private static final float SHORTEST_COUNTED_ROUND = 0.01f;

    /** A longer tween has its {@code start()} on a line of its own. */
    private static final int LONGEST_ONE_LINER = 80;

    private final FunctionScope scope;
    private final PrintContext context;
    private final ForeignCaveats caveats;
    private final CreatorLeaves leaves;
    private final EarlyReads earlyReads = new EarlyReads();

    CreatorPrinter(FunctionScope scope) {
        this.scope = scope;
        this.context = scope.context;
        this.caveats = new ForeignCaveats(scope);
        this.leaves = new CreatorLeaves(scope);
    }

    @Override
    public CodeFragment track(Track track) {
        ResolvedAction root = ResolvedAction.of(track);
        earlyReads.add(root).forEach(action -> context.addCaveat(action, "creator-late-start"));
        return started(track, root).within("", "").forBlock(track.id(), "");
    }

    /** Starts the action of a track or a {@code RunAction}. */
    private CodeFragment started(Spec<?> holder, ResolvedAction top) {
        ResolvedAction action = top;
        boolean hasSpeed = action.is(Catalog.SPEED) && action.spec.isComplete();
        List<CodeFragment> ending = new ArrayList<>();
        if (hasSpeed) {
            ending.add(scope.marked(CodeFragment.call(".timeScale", scope.number(top.spec, Fields.SPEED)), top.spec));
            action = top.child();
        }
        if (isLoop(action)) {
            checkLoop(action.spec, (float) action.pace());
        }
        if (holder.has(Fields.TAG)) {
            ending.add(CodeFragment.call(".tag", PrintContext.literal(holder.get(Fields.TAG))));
        }
        ending.add(CodeFragment.call(".start"));
        CreatorStep step = isLoop(action) ? forever(action) : step(action);
        CodeFragment code = step.code();
        if (code.shape() == CodeFragment.Shape.CHAIN) {
            return chain(code.open(), code.parts(), ending).forBlock(code.block(), code.lineComment());
        }
        if (ending.size() == 1 && !step.isLink()) {
            return tweenOf(step, action).within("", ".start()");
        }
        if (ending.size() == 1
                && code.width() < LONGEST_ONE_LINER - head(action).length()) {
            return code.within(head(action), ".start()");
        }
        return chain(head(action), List.of(step.asLink()), ending);
    }

    private void checkLoop(ActionSpec loop, float speed) {
        float round = loop.get(Fields.ACTION).duration();
        if (EngineDifferences.mayFireTwice(loop)) {
            context.addCaveat(loop, "fires-otherwise");
        } else if (round >= SHORTEST_COUNTED_ROUND
                && round < speed * context.document.stage().tick()) {
            context.addCaveat(loop, "creator-short-round");
        }
    }

    private static boolean isLoop(ResolvedAction action) {
        return action.is(Catalog.REPEAT_FOREVER) && action.spec.isComplete();
    }

    private CreatorStep forever(ResolvedAction action) {
        ResolvedAction body = action.child();
        if (isLoop(body)) {
            return forever(body).map(code -> scope.marked(code.within("", ""), action.spec));
        }
        CreatorStep loop = body.spec.duration() < SHORTEST_COUNTED_ROUND
                ? CreatorStep.link("repeatForever", tween(body))
                : CreatorStep.link("repeat", CodeFragment.of(context.use("FOREVER")), tween(body));
        return loop.map(code -> scope.marked(code, action.spec));
    }

    private CreatorStep step(ResolvedAction resolved) {
        ActionSpec action = resolved.spec;
        if (!action.isComplete() || action.is(Catalog.SPEED)) {
            context.addCaveat(action, "faulty-action");
            return CreatorStep.link("delay", context.number(action.duration())).map(code -> scope.marked(code, action));
        }
        if (action.is(Catalog.REPEAT_FOREVER)) {
            return CreatorStep.link("delay", context.number(0))
                    .map(code -> code.forBlock(action.id(), "RepeatForever never plays inside another action"));
        }
        caveats.check(action, resolved.node);
        if (EngineDifferences.mayFireTwice(action)) {
            context.addCaveat(action, "fires-otherwise");
        }
        CreatorStep step =
                action.children().isEmpty() ? leaves.step(resolved, timeWrappersOf(resolved)) : container(resolved);
        return step.map(code -> scope.marked(code, action));
    }

    /** Each {@code Ease} and {@code ReverseTime} that a leaf must apply itself, the outermost first. Creator eases single steps only. */
    private static List<ActionSpec> timeWrappersOf(ResolvedAction leaf) {
        return leaf.containers().stream()
                .map(outer -> outer.spec)
                .filter(outer -> outer.is(Catalog.EASE)
                        || (outer.is(Catalog.REVERSE_TIME) && isOneStep(outer.get(Fields.ACTION))))
                .toList();
    }

    private CreatorStep container(ResolvedAction resolved) {
        ActionSpec action = resolved.spec;
        ResolvedAction first = resolved.child();
        return switch (resolved.typeName()) {
            case "RunAction" -> CreatorStep.calling(started(action, first));
            case "Repeat" ->
                first.spec.isInstant()
                                && action.rounds() == 0
                                && scope.parameter(action, Fields.TIMES).isEmpty()
                        ? CreatorStep.link("delay", context.number(0))
                        : CreatorStep.link("repeat", scope.number(action, Fields.TIMES), tween(first));
            // A nested tween takes a moment, which could put what follows it in the next frame.
            case "TargetedAction" -> first.spec.isInstant() ? wrapped(first) : CreatorStep.link("then", tween(first));
            case "Ease" -> {
                if (!isOneStep(first.spec)) {
                    context.addCaveat(action, "creator-group-ease");
                }
                yield wrapped(first);
            }
            case "ReverseTime" -> {
                if (isOneStep(first.spec)) {
                    yield wrapped(first);
                }
                context.addCaveat(action, "creator-reverse");
                yield CreatorStep.link("reverseTime", tween(first));
            }
            default -> group(resolved);
        };
    }

    /** The child's code, in a fragment of its own that the wrapper's block can mark. */
    private CreatorStep wrapped(ResolvedAction child) {
        return step(child).map(code -> code.within("", ""));
    }

    private CreatorStep group(ResolvedAction action) {
        List<CreatorStep> steps = action.children.stream().map(this::step).toList();
        // Instants fire in turn anyway, and a chain fires each just once.
        if (action.is(Catalog.SEQUENCE) || action.spec.children().stream().allMatch(ActionSpec::isInstant)) {
            return CreatorStep.whole(
                    chain(head(action), steps.stream().map(CreatorStep::asLink).toList(), List.of()));
        }
        EarlyReads.within(action).forEach(early -> context.addCaveat(early, "creator-late-start"));
        List<CodeFragment> members =
                steps.stream().map(step -> tweenOf(step, action)).toList();
        CreatorStep parallel =
                new CreatorStep(CodeFragment.call(".parallel", members).shaped(CodeFragment.Shape.LIST), true);
        boolean looped = action.containers().stream()
                .anyMatch(outer -> outer.is(Catalog.REPEAT) || outer.is(Catalog.REPEAT_FOREVER));
        return looped
                ? CreatorStep.whole(context.call("afresh", scope.variableOf(action.node), tweenOf(parallel, action)))
                : parallel;
    }

    /** Whether all the leaves of an action span the whole of it, so that a curve can be handed to each. */
    private static boolean isOneStep(ActionSpec action) {
        if (action.is(Catalog.SEQUENCE) || action.is(Catalog.REPEAT) || action.isInstant()) {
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

    private CodeFragment tween(ResolvedAction action) {
        return tweenOf(step(action), action);
    }

    private CodeFragment tweenOf(CreatorStep step, ResolvedAction action) {
        return step.isLink() ? step.code().within(head(action), "") : step.code();
    }

    private String head(ResolvedAction action) {
        return context.call("tween", scope.variableOf(action.node)).text();
    }

    private static CodeFragment chain(String head, List<CodeFragment> links, List<CodeFragment> more) {
        return CodeFragment.call(
                        head, Stream.concat(links.stream(), more.stream()).toList(), "")
                .shaped(CodeFragment.Shape.CHAIN);
    }
}
