package dev.kinora.editor.edit.fixes;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.text.Message;
import java.util.List;
import java.util.Optional;

/** Finds the fix for a problem. */
public final class Fixes {
    private Fixes() {}

    /**
     * The fix for a problem of that document, if it has one. A change to the motion is offered only if a trial shows
     * that it removes the problem and adds no other. A corrected name is always offered, though it may reveal further
     * problems.
     */
    public static Optional<Fix> of(Message problem, Document document) {
        Optional<Fix> ofName = NameFixes.of(problem, document);
        if (ofName.isPresent()) {
            return ofName;
        }
        return FixContext.of(problem, document).flatMap(context -> {
            List<Fix> candidates = MotionFixes.of(context);
            return candidates.isEmpty()
                    ? Optional.empty()
                    : candidates.stream().filter(context.removesProblem()).findFirst();
        });
    }
}
