package dev.kinora.editor.edit.fixes;

import dev.kinora.editor.edit.document.UnusedNames;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentPatch;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Message;
import java.util.Optional;

/** Corrects names that are mistyped or taken. */
final class NameFixes {
    private NameFixes() {}

    static Optional<Fix> of(Message problem, Document document) {
        String pointer = problem.place().pointer();
        String near = Rule.nearName(problem).orElse("");
        if (!near.isEmpty()) {
            return Optional.of(
                    Rule.of(problem) == Rule.UNKNOWN_FIELD
                            ? new Fix("respell", given -> DocumentPatch.rename(given, pointer, near), near)
                            : setText("respell", pointer, near));
        }

        return switch (Rule.of(problem)) {
            case TWIN_ID ->
                Optional.of(setText("rename", pointer, UnusedNames.unique(problem.argument(0), document::hasTarget)));
            case TWIN_ANIMATION ->
                Optional.of(setText(
                        "rename",
                        pointer,
                        UnusedNames.unique(
                                problem.argument(0),
                                name -> document.animation(name).isPresent())));
            case CURVE_AS_TYPE -> Optional.of(asEase(pointer, problem.argument(1)));
            default -> Optional.empty();
        };
    }

    private static Fix setText(String key, String pointer, String name) {
        return new Fix(key, document -> DocumentPatch.setText(document, pointer, name), name);
    }

    private static Fix asEase(String type, String curve) {
        String beside = type.substring(0, type.lastIndexOf('/') + 1) + Fields.CURVE.name();
        return new Fix(
                "as-ease",
                document -> DocumentPatch.setText(
                        DocumentPatch.setText(document, beside, curve), type, Catalog.EASE.name()),
                curve);
    }
}
