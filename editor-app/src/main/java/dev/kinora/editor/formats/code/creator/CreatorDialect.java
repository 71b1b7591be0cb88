package dev.kinora.editor.formats.code.creator;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.FunctionScope;
import dev.kinora.editor.formats.code.printing.HelperFunctions;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.editor.formats.code.printing.TrackPrinter;
import java.util.List;
import java.util.Map;

/** TypeScript for Cocos Creator's tweens, as one module. */
public final class CreatorDialect extends Dialect {
    public CreatorDialect() {
        super(
                new HelperFunctions("helpers.ts"),
                Map.of(
                        "Vec2", "v2",
                        "Node*", "Node",
                        "const Vec2&", "Vec2",
                        "const OnEvent&", "OnEvent",
                        "float", "number",
                        "int", "number"));
    }

    @Override
    public TrackPrinter trackPrinter(FunctionScope scope) {
        return new CreatorPrinter(scope);
    }

    @Override
    public String dot() {
        return ".";
    }

    @Override
    public String declarer() {
        return "const ";
    }

    @Override
    public String escape(String character) {
        return escapeUnits(character);
    }

    @Override
    public CodeFragment array(List<CodeFragment> elements) {
        return CodeFragment.call("[", elements, "]");
    }

    @Override
    public CodeFragment child(PrintContext printing, String parent, String name) {
        return super.child(printing, parent, name).within("", "!");
    }

    @Override
    public boolean helpersComeLast() {
        return true;
    }

    @Override
    public void prologue(CodeWriter page, List<String> imports) {
        page.comment("Exported by Kinora for Cocos Creator 3.8.4 or later.");
        List<CodeFragment> names = imports.stream()
                .map(line -> CodeFragment.of(line.replaceAll(".*\\{ | }.*", "")))
                .toList();
        if (!names.isEmpty()) {
            page.line(CodeFragment.call("import { ", names, " } from \"cc\";").text());
        }
        page.gap();
    }

    @Override
    public int openModule(CodeWriter page, String module) {
        return 0;
    }

    @Override
    public void closeModule(CodeWriter page, String module, List<String> functions) {
        if (functions.isEmpty()) {
            page.line("export {};");
        }
    }

    @Override
    public void openFunction(CodeWriter page, String module, String result, String name, List<Argument> arguments) {
        page.line(CodeFragment.call(
                "export function " + name + "(",
                arguments.stream().map(this::declared).map(CodeFragment::of).toList(),
                "): void {"));
        page.indent();
    }

    private String declared(Argument argument) {
        String type = ": " + spell(argument.type());
        return argument.name().equals(Identifiers.ON_EVENT)
                ? argument.name() + "?" + type
                : argument.name()
                        + type
                        + argument.fallback().map(value -> " = " + value).orElse("");
    }
}
