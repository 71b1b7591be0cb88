package dev.kinora.editor.state;

import dev.kinora.editor.recording.Effort;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.check.Problem;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import java.util.List;

/** The checker, for a {@link Question}. */
public final class Checking {
    /** The {@link Effort} of checking one action or node. */
    private static final int EFFORT = 60;

    private Checking() {}

    /** Announces the effort of checking a document, or of any like walk through all of it. */
    public static void announce(Document document) {
        Effort.spend((long) EFFORT * document.nodes().size());
        for (AnimationSpec animation : document.animations()) {
            animation.tracks().forEach(track -> track.action().forEach(action -> Effort.spend(EFFORT)));
        }
    }

    static List<Problem> problems(Document document, PictureCheck pictures) {
        announce(document);
        return Checker.check(document, pictures);
    }
}
