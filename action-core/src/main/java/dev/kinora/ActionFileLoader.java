package dev.kinora;

import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.ActionInputs;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.SourceLines;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.text.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Turns any text that the library accepts into action JSON without errors. */
final class ActionFileLoader {
    private static final String BARE_ANIMATION = "action";
    private static final String BARE_TARGET = "self";

    /** Where a bare action lies in the document that is made round it. */
    private static final String BARE_POINTER = "/animations/0/tracks/0/action";

    private static final int MOST_ERRORS_TOLD = 10;

    private ActionFileLoader() {}

    static Document load(String name, byte[] text) throws ActionFileException {
        try {
            Optional<ActionSpec> bare = DocumentReader.readAction(text);
            Document document = bare.isPresent() ? around(bare.get()) : DocumentReader.read(text);
            refuseErrors(name, text, document, bare.isPresent() ? BARE_POINTER : "");
            return ActionExport.of(document);
        } catch (UnreadableFileException e) {
            String code = e.message().code();
            throw new ActionFileException(line(name, e.line(), code, e.getMessage()), e.line(), code);
        }
    }

    private static Document around(ActionSpec action) {
        AnimationSpec animation = AnimationSpec.of(BARE_ANIMATION, List.of(Track.of(BARE_TARGET, action)))
                .withParameters(ActionInputs.parametersOf(action));
        Map<String, List<String>> targets = new LinkedHashMap<>();
        for (String id : ActionExport.targetsOf(animation)) {
            targets.put(id, id.equals(BARE_TARGET) ? List.of() : List.of(id));
        }
        return Document.EMPTY.withTargets(targets, Map.of()).withAnimations(List.of(animation));
    }

    private static void refuseErrors(String name, byte[] text, Document document, String root)
            throws ActionFileException {
        List<Message> errors = Checker.errors(document);
        if (errors.isEmpty()) {
            return;
        }
        Function<Message, String> placeOf = error -> {
            String pointer = error.place().pointer();
            return pointer.startsWith(root) ? pointer.substring(root.length()) : "";
        };
        SourceLines source = SourceLines.of(text, errors.stream().map(placeOf).toList());
        ToIntFunction<Message> lineOf = error -> source.lineOf(placeOf.apply(error));
        StringJoiner message = new StringJoiner("\n");
        for (Message error : errors.subList(0, Math.min(errors.size(), MOST_ERRORS_TOLD))) {
            String advice = error.advice(Locale.ROOT);
            String cause = error.text(Locale.ROOT) + (advice.isEmpty() ? "" : "\n  " + advice);
            message.add(line(name, lineOf.applyAsInt(error), error.code(), cause));
        }
        if (errors.size() > MOST_ERRORS_TOLD) {
            message.add("and " + (errors.size() - MOST_ERRORS_TOLD) + " more");
        }
        Message first = errors.get(0);
        throw new ActionFileException(message.toString(), lineOf.applyAsInt(first), first.code());
    }

    private static String line(String name, int line, String code, String cause) {
        return name + ":" + line + ": " + code + ": " + cause;
    }
}
