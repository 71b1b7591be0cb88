package dev.kinora.editor.formats.code.creator;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.FunctionScope;
import dev.kinora.editor.formats.code.printing.HelperFunctions;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.PlaySyntax;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.editor.formats.code.printing.Syntax;
import java.util.List;
import java.util.Map;

/** TypeScript for Cocos Creator, as one module. */
public final class CreatorDialect extends Dialect {
    public CreatorDialect() {
        super(
                Syntax.TYPESCRIPT,
                new HelperFunctions(
                        "creator/imports.ts",
                        "creator/lookups.ts",
                        "creator/playback.ts",
                        "creator/curves.ts",
                        "creator/groups.ts",
                        "creator/moves.ts",
                        "creator/actions.ts",
                        "creator/looks.ts",
                        "creator/text.ts",
                        "creator/order.ts",
                        "creator/sound.ts",
                        "creator/motions.ts"),
                Map.of(
                        "Vec2",
                        "v2",
                        "Director::getInstance()",
                        "gameView",
                        "const Nodes&",
                        "Node | Nodes",
                        "const Vec2&",
                        "Vec2",
                        "const OnEvent&",
                        "OnEvent",
                        "Node*",
                        "Node",
                        "bool",
                        "boolean",
                        "float",
                        "number",
                        "int",
                        "number"));
    }

    @Override
    public TrackPrinter trackPrinter(FunctionScope scope) {
        return new CreatorPrinter(scope);
    }

    @Override
    public PlaySyntax playSyntax(PrintContext context) {
        return new CreatorPlaySyntax(context);
    }

    @Override
    public void prologue(CodeWriter out, List<String> imports) {
        out.comment("Exported by Kinora for Cocos Creator 3.8.4 or later.");
        List<CodeFragment> names = imports.stream()
                .map(line -> CodeFragment.of(line.replaceAll(".*\\{ | }.*", "")))
                .toList();
        out.line(CodeFragment.call("import { ", names, " } from \"cc\";").text());
        out.blankLine();
    }

    @Override
    public int openModule(CodeWriter out, String module) {
        return 0;
    }

    @Override
    public void nameModule(CodeWriter out, String module, List<String> members) {
        out.blankLine();
        out.statement(CodeFragment.call(
                "export const " + module + " = { ",
                members.stream().map(CodeFragment::of).toList(),
                " }"));
    }

    @Override
    public void closeModule(CodeWriter out, String module, List<String> functions) {}

    @Override
    public void openFunction(CodeWriter out, String module, String result, String name, List<Argument> arguments) {
        head(out, "export function " + name, result, arguments);
    }

    @Override
    public void openBuilder(CodeWriter out, String table, String result, String name, List<Argument> arguments) {
        head(out, "function " + name, result, arguments);
    }

    private void head(CodeWriter out, String start, String result, List<Argument> arguments) {
        out.open(CodeFragment.call(
                start + "(",
                arguments.stream().map(this::declared).map(CodeFragment::of).toList(),
                "): " + result + " {"));
    }

    private String declared(Argument argument) {
        String type = ": " + spell(argument.type());
        return argument.name().equals(Identifiers.ON_EVENT)
                ? argument.name() + (argument.fallback().isPresent() ? "?" + type : type + " | undefined")
                : argument.name()
                        + type
                        + argument.fallback().map(value -> " = " + value).orElse("");
    }
}
