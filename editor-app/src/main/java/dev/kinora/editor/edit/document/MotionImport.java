package dev.kinora.editor.edit.document;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.Motions;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A document that has taken in motions from elsewhere. An equal motion of its own is used in place of a copy, and a
 * copy whose name is taken gets another.
 *
 * @param names what each of those motions is called in the document
 */
public record MotionImport(Document document, Map<String, String> names) {

    public static MotionImport of(Document document, List<MotionSpec> foreign) {
        Motions all = Motions.NONE.with(foreign);
        Map<String, String> names = new HashMap<>();
        Document result = document;
        for (MotionSpec motion : all.innermostFirst()) {
            MotionSpec adapted = motion.mapAction(action -> renamed(action, names));
            Optional<String> equal = equalIn(result, adapted);
            String name = equal.isPresent() ? equal.get() : freeName(result, all, motion.name());
            names.put(motion.name(), name);
            result = equal.isPresent() ? result : withCopy(result, adapted, name);
        }
        // Those that are left have errors. They may use each other, so all are named before any is copied.
        List<MotionSpec> faulty = all.names().stream()
                .filter(name -> !names.containsKey(name))
                .flatMap(name -> all.find(name).stream())
                .toList();
        if (!document.motions().all().containsAll(faulty)) {
            for (MotionSpec motion : faulty) {
                Document taken = result;
                names.put(
                        motion.name(),
                        UnusedNames.unique(
                                motion.name(),
                                name -> taken.motions().find(name).isPresent() || names.containsValue(name)));
            }
            for (MotionSpec motion : faulty) {
                result = withCopy(
                        result,
                        motion.mapAction(action -> renamed(action, names)),
                        names.getOrDefault(motion.name(), motion.name()));
            }
        }
        return new MotionImport(result, Map.copyOf(names));
    }

    private static Optional<String> equalIn(Document document, MotionSpec motion) {
        return Stream.concat(document.motions().find(motion.name()).stream(), document.motions().all().stream())
                .filter(own -> own.has(Fields.NAME) && own.equals(motion.with(Fields.NAME, own.name())))
                .map(MotionSpec::name)
                .findFirst();
    }

    private static String freeName(Document document, Motions foreign, String wanted) {
        return UnusedNames.unique(
                wanted,
                name -> document.motions().find(name).isPresent()
                        || (!name.equals(wanted) && foreign.find(name).isPresent()));
    }

    private static Document withCopy(Document document, MotionSpec motion, String name) {
        return MotionEdits.add(document, motion.with(Fields.NAME, name).mapAction(ActionSpec::withFreshIds));
    }

    private static ActionSpec renamed(ActionSpec action, Map<String, String> names) {
        return action.mapAll(each -> each.is(Catalog.MOTION) && names.containsKey(each.get(Fields.NAME))
                ? each.with(Fields.NAME, names.getOrDefault(each.get(Fields.NAME), ""))
                : each);
    }

    /** An action from the same place, with its instances naming the document's motions. */
    public ActionSpec adapt(ActionSpec action) {
        return renamed(action, names);
    }
}
