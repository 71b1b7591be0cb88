package dev.kinora.editor.edit.fixes;

import dev.kinora.editor.edit.chains.ChainFault;
import dev.kinora.editor.edit.document.MotionEdits;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the fix for a problem. */
public final class Fixes {
    private static final Pattern IN_MOTION = Pattern.compile("/motions/(\\d+)");

    private Fixes() {}

    /**
     * The fix for a problem of that document, if it has one. A change to the motion is offered only if a trial shows
     * that it removes the problem and adds no other. A corrected name is always offered, though it may reveal further
     * problems.
     */
    public static Optional<Fix> of(Message problem, Document document) {
        Optional<ChainFault> ofChain = ChainFault.of(problem);
        if (ofChain.isPresent()) {
            return ChainFixes.of(ofChain.get(), problem, document);
        }
        Optional<Fix> ofName = NameFixes.of(problem, document);
        if (ofName.isPresent()) {
            return ofName;
        }
        return ofBlocks(problem, document).or(() -> afterUnlinking(problem, document));
    }

    /** The motion in which a problem lies, and which its fix would change. */
    public static Optional<MotionSpec> motionOf(Message problem, Document document) {
        Matcher place = IN_MOTION.matcher(problem.place().pointer());
        return place.lookingAt()
                ? document.motions().all().stream()
                        .skip(Long.parseLong(place.group(1)))
                        .findFirst()
                : Optional.empty();
    }

    private static Optional<Fix> ofBlocks(Message problem, Document document) {
        return FixContext.of(problem, document).flatMap(context -> {
            List<Fix> candidates = MotionFixes.of(context);
            return candidates.isEmpty()
                    ? Optional.empty()
                    : candidates.stream().filter(context.removesProblem()).findFirst();
        });
    }

    /** What is wrong only in one instance's place is mended in blocks of its own, since the other instances are right. */
    @SuppressWarnings("ReferenceEquality")
    private static Optional<Fix> afterUnlinking(Message problem, Document document) {
        List<Long> atFault = List.of(problem.place().action(), problem.place().otherAction());
        UnaryOperator<Document> open = given -> given.mapAnimations(animation -> animation.mapActions(action ->
                action.link().isPresent() && action.played().anyMatch(block -> atFault.contains(block.id()))
                        ? MotionEdits.labelled(action.played(), action)
                        : action));
        Document opened = open.apply(document);
        return opened == document
                ? Optional.empty()
                : ofBlocks(problem, opened)
                        .map(fix -> fix.within(
                                "unlink-and",
                                given -> fix.apply(open.apply(given)).mapActions(Fixes::ownBlock)));
    }

    private static ActionSpec ownBlock(ActionSpec action) {
        return action.origin().isPresent() ? ActionSpec.of(action.type(), action.values()) : action;
    }
}
