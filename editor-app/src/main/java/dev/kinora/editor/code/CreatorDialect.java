package dev.kinora.editor.code;

import java.util.List;
import java.util.Map;

/** TypeScript for Cocos Creator's tweens, as one module. */
final class CreatorDialect extends Dialect {
    CreatorDialect() {
        super(
                new Helpers("helpers.ts"),
                Map.of(
                        "Vec2", "v2",
                        "Node*", "Node",
                        "const Vec2&", "Vec2",
                        "const OnEvent&", "OnEvent",
                        "float", "number",
                        "int", "number"));
    }

    @Override
    TrackPrinter trackPrinter(Scope scope) {
        return new CreatorPrinter(scope);
    }

    @Override
    String dot() {
        return ".";
    }

    @Override
    String declarer() {
        return "const ";
    }

    @Override
    String escape(String character) {
        return escapeUnits(character);
    }

    @Override
    Phrase array(List<Phrase> elements) {
        return Phrase.call("[", elements, "]");
    }

    @Override
    Phrase child(Printing printing, String parent, String name) {
        return super.child(printing, parent, name).within("", "!");
    }

    @Override
    boolean helpersComeLast() {
        return true;
    }

    @Override
    void prologue(Page page, List<String> imports) {
        page.comment("Exported by Kinora for Cocos Creator 3.8.4 or later.");
        List<Phrase> names = imports.stream()
                .map(line -> Phrase.of(line.replaceAll(".*\\{ | }.*", "")))
                .toList();
        if (!names.isEmpty()) {
            page.line(Phrase.call("import { ", names, " } from \"cc\";").text());
        }
        page.gap();
    }

    @Override
    int openModule(Page page, String module) {
        return 0;
    }

    @Override
    void closeModule(Page page, String module, List<String> functions) {
        if (functions.isEmpty()) {
            page.line("export {};");
        }
    }

    @Override
    void openFunction(Page page, String module, String result, String name, List<Argument> arguments) {
        page.line(Phrase.call(
                "export function " + name + "(",
                arguments.stream().map(this::declared).map(Phrase::of).toList(),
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
