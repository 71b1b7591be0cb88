package dev.kinora.editor.state;

import dev.kinora.editor.playback.WorkBudget;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.check.Problem;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import java.util.List;

/** The checker, for a {@link AsyncQuery}. */
public final class ProblemSearch {
    /** The {@link WorkBudget} of checking one action or node. */
    private static final int EFFORT = 60;

    private ProblemSearch() {}

    /** Announces the effort of checking a document, or of any like walk through all of it. */
    public static void announce(Document document) {
        WorkBudget.spend((long) EFFORT * document.nodes().size());
        for (AnimationSpec animation : document.animations()) {
            animation.tracks().forEach(track -> track.action().forEach(action -> WorkBudget.spend(EFFORT)));
        }
    }

    static List<Problem> problems(Document document, PictureCheck pictures) {
        announce(document);
        return Checker.check(document, pictures);
    }
}
