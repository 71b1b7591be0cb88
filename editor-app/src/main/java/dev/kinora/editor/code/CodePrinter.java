package dev.kinora.editor.code;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.json.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Prints animations as one source file: the helpers that they need, then a function for each. */
public final class CodePrinter {
    private static final String MODULE_ENDING = "Animations";

    private CodePrinter() {}

    /**
     * A faulty action is printed as a delay, with a caveat, so any document can be shown.
     *
     * @param name what the namespace or module is named after
     * @param withNodes whether to add the function that builds the nodes
     */
    public static Listing print(
            Dialect dialect,
            Document document,
            List<AnimationSpec> animations,
            String name,
            boolean withNodes,
            Margins margins) {
        Printing printing = new Printing(dialect, document);
        String module = moduleFor(name);
        Page head = new Page(dialect, margins, 0);
        StageSpec stage = document.stage();
        if (!stage.size().equals(StageSpec.DEFAULT.size()) || stage.fps() != StageSpec.DEFAULT.fps()) {
            head.comment("The stage is " + Numbers.shortest(stage.size().x()) + " x "
                    + Numbers.shortest(stage.size().y()) + ", at " + Numbers.shortest(stage.fps()) + " fps.");
        }
        int depth = dialect.openModule(head, module);
        Page body = new Page(dialect, margins, depth);
        List<String> functions = new ArrayList<>();
        Identifiers names = new Identifiers(dialect.helpers());
        for (AnimationSpec animation : animations) {
            String function = names.claim("play" + Identifiers.capitalized(animation.name()), "animation");
            functions.add(function);
            new AnimationPrinter(printing, animation, withNodes).print(body, module, function);
            body.gap();
        }
        if (withNodes) {
            functions.add(NodePrinter.FUNCTION);
            new NodePrinter(printing, body).print(module);
            body.gap();
        }
        dialect.closeModule(body, module, functions);
        for (String helper : dialect.helpers().sourcesOf(printing.helpersUsed)) {
            head.gap();
            helper.lines().forEach(line -> {
                if (line.isEmpty()) {
                    head.gap();
                } else {
                    head.line(line);
                }
            });
        }
        head.gap();
        int start = head.lines().size();
        return new Listing(
                Stream.concat(head.lines().stream(), body.lines().stream()).toList(),
                body.spans().stream()
                        .map(span -> new Listing.Span(span.block(), start + span.first(), start + span.last()))
                        .toList(),
                start,
                List.copyOf(printing.caveats));
    }

    private static String moduleFor(String name) {
        String words = Identifiers.capitalized(name.replaceFirst("^[^A-Za-z]+", ""));
        return words.endsWith(MODULE_ENDING) ? words : words + MODULE_ENDING;
    }
}
