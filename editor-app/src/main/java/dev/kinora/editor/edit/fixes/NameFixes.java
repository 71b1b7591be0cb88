package dev.kinora.editor.edit.fixes;

import dev.kinora.editor.edit.document.RootEdits;
import dev.kinora.editor.edit.document.UnusedNames;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentPatch;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Message;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Corrects names that are mistyped or taken, and a claim to be the root that cannot hold. */
final class NameFixes {
    private NameFixes() {}

    static Optional<Fix> of(Message problem, Document document) {
        String pointer = problem.place().pointer();
        String near = Rule.nearName(problem).orElse("");
        if (!near.isEmpty()) {
            return Optional.of(
                    Rule.of(problem) == Rule.UNKNOWN_FIELD || Rule.of(problem) == Rule.UNKNOWN_ARGUMENT
                            ? new Fix("respell", given -> DocumentPatch.rename(given, pointer, near), near)
                            : setText("respell", pointer, near));
        }

        return switch (Rule.of(problem)) {
            case TWIN_ID -> rename(problem, document::hasTarget);
            case TWIN_ANIMATION ->
                rename(problem, name -> document.animation(name).isPresent());
            case TWIN_MOTION ->
                rename(problem, name -> document.motions().find(name).isPresent());
            case MISPLACED_ROOT ->
                Optional.of(new Fix("unroot", given -> RootEdits.mark(given, problem.argument(0), false)));
            case CURVE_AS_TYPE -> Optional.of(asEase(pointer, problem.argument(1)));
            default -> Optional.empty();
        };
    }

    private static Optional<Fix> rename(Message problem, Predicate<String> taken) {
        return Optional.of(
                setText("rename", problem.place().pointer(), UnusedNames.unique(problem.argument(0), taken)));
    }

    private static Fix setText(String key, String pointer, String name) {
        return new Fix(key, document -> DocumentPatch.setText(document, pointer, name), name);
    }

    private static Fix asEase(String type, String curve) {
        String beside = type.substring(0, type.lastIndexOf('/') + 1) + Fields.CURVE.name();
        UnaryOperator<Document> setCurve = document -> DocumentPatch.setText(document, beside, curve);
        return new Fix(
                "as-ease",
                document -> DocumentPatch.setText(setCurve.apply(document), type, Catalog.EASE.name()),
                curve);
    }
}
