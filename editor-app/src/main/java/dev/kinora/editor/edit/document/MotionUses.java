package dev.kinora.editor.edit.document;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Instances;
import java.util.HashMap;
import java.util.Map;

/** Counts where motions are used. */
public final class MotionUses {
    private MotionUses() {}

    /** For each name, the instances that are written in the animations and in other motions. */
    public static Map<String, Integer> in(Document document) {
        Map<String, Integer> counts = new HashMap<>();
        document.topActions()
                .forEach(action -> Instances.forEachIn(
                        action, instance -> counts.merge(instance.get(Fields.NAME), 1, Integer::sum)));
        return counts;
    }

    public static int of(Document document, String motion) {
        return in(document).getOrDefault(motion, 0);
    }
}
