package dev.kinora.editor.code;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** C++11, as one header. cocos2d-x and Axmol differ only in their own header and namespace. */
final class CppDialect extends CocosDialect {
    private static final Pattern SMALL_WHOLE = Pattern.compile("-?[0-9]{1,7}");

    private final String engine;
    private final String title;

    CppDialect(String engine, String title) {
        super("helpers.h", Map.of("axmol", "ax"));
        this.engine = engine;
        this.title = title;
    }

    @Override
    String dot() {
        return "->";
    }

    @Override
    String declarer() {
        return "auto ";
    }

    @Override
    String number(float value) {
        String digits = super.number(value);
        return SMALL_WHOLE.matcher(digits).matches() ? digits : seconds(value);
    }

    @Override
    String seconds(float value) {
        String digits = super.number(value);
        return digits + (digits.contains(".") ? "f" : ".0f");
    }

    @Override
    String quote(String text) {
        // Before C++17, two question marks may start a trigraph.
        return super.quote(text).replaceAll("(?<=\\?)\\?", "\\\\?");
    }

    @Override
    String escape(String character) {
        return escapeBytes(character, "\\%03o");
    }

    @Override
    String maker(String className) {
        return className + "::create";
    }

    @Override
    List<Phrase> members(List<Phrase> actions) {
        return Stream.concat(actions.stream(), Stream.of(Phrase.of("nullptr"))).toList();
    }

    @Override
    Phrase callback(Phrase statement) {
        return Phrase.call("CallFuncN::create([=](Node* " + Identifiers.TARGET + ") {", List.of(statement), "})");
    }

    @Override
    int openModule(Page page, String module) {
        String guard = module.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_").toUpperCase(Locale.ROOT) + "_H";
        page.comment("Exported by Kinora for " + title + ".");
        page.line("#ifndef " + guard);
        page.line("#define " + guard);
        page.gap();
        page.line("#include \"" + engine + ".h\"");
        page.gap();
        page.line("namespace " + module + " {");
        page.gap();
        page.line("using namespace " + spell(engine) + ";");
        return 0;
    }

    @Override
    void closeModule(Page page, String module, List<String> functions) {
        page.line("} // namespace " + module);
        page.gap();
        page.line("#endif");
    }

    @Override
    void openFunction(Page page, String module, String result, String name, List<Argument> arguments) {
        List<Phrase> declared = arguments.stream()
                .map(argument -> Phrase.of(argument.type() + " " + argument.name()
                        + argument.fallback().map(value -> " = " + value).orElse("")))
                .toList();
        page.line(Phrase.call("inline " + result + " " + name, declared));
        page.line("{");
        page.indent();
    }
}
