package dev.kinora.editor.formats.code;

import dev.kinora.editor.formats.code.cocos.CocosDialect;
import dev.kinora.editor.formats.code.cocos.NodePrinter;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.Listing;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.json.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints animations as one source file: a function for each, and the helpers that they need. */
public final class CodePrinter {
    private static final String MODULE_ENDING = "Animations";

    private CodePrinter() {}

    /**
     * A faulty action is printed as a delay, with a caveat, so any document can be shown.
     *
     * @param name what the namespace or module is named after
     * @param withNodes whether to add the function that builds the nodes, which only the cocos dialects have
     */
    public static Listing print(
            Dialect dialect,
            Document document,
            List<AnimationSpec> animations,
            String name,
            boolean withNodes,
            Margins margins) {
        PrintContext context = new PrintContext(dialect, document);
        String module = moduleFor(name);
        CodeWriter head = new CodeWriter(dialect, margins, 0);
        StageSpec stage = document.stage();
        if (!stage.size().equals(StageSpec.DEFAULT.size()) || stage.fps() != StageSpec.DEFAULT.fps()) {
            head.comment("The stage is " + Numbers.shortest(stage.size().x()) + " x "
                    + Numbers.shortest(stage.size().y()) + ", at " + Numbers.shortest(stage.fps()) + " fps.");
        }
        float contentScale = document.settings().contentScale();
        if (contentScale != 1) {
            head.comment("Expects a content scale factor of " + Numbers.shortest(contentScale) + ".");
        }
        int depth = dialect.openModule(head, module);
        CodeWriter body = new CodeWriter(dialect, margins, depth);
        List<String> functions =
                new ArrayList<>(new FunctionsPrinter(context, animations, withNodes && dialect instanceof CocosDialect)
                        .print(body, module));
        if (withNodes && dialect instanceof CocosDialect cocos) {
            functions.add(NodePrinter.FUNCTION);
            new NodePrinter(cocos, context, body).print(module);
            body.blankLine();
        }
        Map<Boolean, List<String>> imported = dialect.helpers().sourcesOf(context.helpersUsed).stream()
                .collect(Collectors.partitioningBy(
                        source -> source.startsWith("import ") || source.startsWith("#include ")));
        // In C++ and Lua a function must stand above its callers, and the JavaScript follows them.
        CodeWriter helpers = dialect instanceof CocosDialect ? head : body;
        imported.getOrDefault(false, List.of()).forEach(helper -> helpers.paragraph(helper));
        dialect.closeModule(body, module, functions);
        head.blankLine();
        CodeWriter top = new CodeWriter(dialect, margins, 0);
        dialect.prologue(top, module, imported.getOrDefault(true, List.of()));
        int start = top.lines().size() + head.lines().size();
        return new Listing(
                Stream.of(top, head, body).flatMap(out -> out.lines().stream()).toList(),
                body.spans().stream()
                        .map(span -> new Listing.Span(span.block(), start + span.first(), start + span.last()))
                        .toList(),
                start,
                List.copyOf(context.caveats));
    }

    /** The name of the namespace, module or class for a file of that name. */
    static String moduleFor(String name) {
        String words = Identifiers.capitalized(name.replaceFirst("^[^A-Za-z]+", ""));
        return words.endsWith(MODULE_ENDING) ? words : words + MODULE_ENDING;
    }
}
