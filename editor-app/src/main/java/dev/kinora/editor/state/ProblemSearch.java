package dev.kinora.editor.state;

import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;

/** The cost of checking a document, for an {@link AsyncQuery}. */
public final class ProblemSearch {
    /** The steps of checking one action or node. */
    private static final int STEPS_EACH = 60;

    private ProblemSearch() {}

    /** Reports the number of steps that checking a document takes, or any similar pass over all of it. */
    public static void announce(Document document, Work work) {
        work.spend((long) STEPS_EACH * document.nodes().size());
        for (AnimationSpec animation : document.animations()) {
            animation.tracks().forEach(track -> track.action().played().forEach(action -> work.spend(STEPS_EACH)));
        }
    }
}
