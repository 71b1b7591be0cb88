package dev.kinora.editor;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.spec.ActionSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Moves actions of a document into motions, which should change nothing of how it plays. */
public final class IntoMotions {
    private final List<MotionSpec> motions = new ArrayList<>();

    private IntoMotions() {}

    /** Each track becomes one instance. */
    public static Document wholeTracks(Document document) {
        IntoMotions made = new IntoMotions();
        return made.finish(document.mapAnimations(animation ->
                animation.mapTracks(track -> track.mapAction(action -> made.instance(action, animation)))));
    }

    /** Each action that passes the test becomes an instance, also inside others that do. */
    public static Document where(Document document, Predicate<ActionSpec> chosen) {
        IntoMotions made = new IntoMotions();
        return made.finish(document.mapAnimations(animation ->
                animation.mapActions(action -> chosen.test(action) ? made.instance(action, animation) : action)));
    }

    private ActionSpec instance(ActionSpec action, AnimationSpec animation) {
        MotionSpec motion = MotionSpec.of("m" + motions.size(), animation.parameters(), action);
        motions.add(motion);
        return motion.passingOnParameters();
    }

    private Document finish(Document document) {
        return TraceComparison.reopened(document.withMotions(motions));
    }
}
