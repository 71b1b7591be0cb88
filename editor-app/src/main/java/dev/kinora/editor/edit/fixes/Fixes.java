package dev.kinora.editor.edit.fixes;

import dev.kinora.internal.check.Problem;
import dev.kinora.internal.document.Document;
import java.util.List;
import java.util.Optional;

/** Finds the fix for a problem. */
public final class Fixes {
    private Fixes() {}

    /**
     * The fix for a problem of that document, if it has one. A change to the motion is tried first, and is offered only
     * if it removes the problem and brings no other. A mended name may bring to light what it hid.
     */
    public static Optional<Fix> of(Problem problem, Document document) {
        Optional<Fix> ofName = NameFixes.of(problem, document);
        if (ofName.isPresent() || problem.location().animation() == null) {
            return ofName;
        }
        return FixContext.of(problem, document).flatMap(subject -> {
            List<Fix> candidates = MotionFixes.of(subject);
            return candidates.isEmpty()
                    ? Optional.empty()
                    : candidates.stream().filter(subject.cure()).findFirst();
        });
    }
}
