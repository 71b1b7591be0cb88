package dev.kinora.editor.formats.code.cocos;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.EngineHeader;
import dev.kinora.editor.formats.code.printing.HelperFunctions;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.PlaySyntax;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.editor.formats.code.printing.Syntax;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.spec.Catalog;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** C++11, as one header. cocos2d-x and Axmol differ only in their own header and namespace. */
public final class CppDialect extends CocosDialect {
    public static final String SCOPE = "::";

    private static final Pattern SMALL_WHOLE = Pattern.compile("-?[0-9]{1,7}");

    /** It stands outside the file's namespace, since all exported files share it. */
    private static final String HANDLE = HelperFunctions.resource("cpp/handle.h");

    private final EngineProfile engine;

    public CppDialect(EngineProfile engine) {
        super(
                Syntax.CPP,
                new HelperFunctions(
                        "cpp/playback.h",
                        "cpp/actions.h",
                        "cpp/lookups.h",
                        "cpp/text.h",
                        "cpp/sound.h",
                        "cpp/particles.h",
                        "cpp/nodes.h"),
                Map.of("axmol", "ax"));
        this.engine = engine;
    }

    @Override
    public Dialect forEngine(EngineProfile other) {
        return other == engine ? this : new CppDialect(other);
    }

    private String library() {
        return engine == EngineProfile.AXMOL ? "axmol" : "cocos2d";
    }

    @Override
    public PlaySyntax playSyntax(PrintContext context) {
        return new CppPlaySyntax(context);
    }

    @Override
    public String number(float value) {
        String digits = super.number(value);
        return SMALL_WHOLE.matcher(digits).matches() ? digits : seconds(value);
    }

    @Override
    public String seconds(float value) {
        String digits = super.number(value);
        return digits + (digits.contains(".") ? "f" : ".0f");
    }

    @Override
    public String quote(String text) {
        // Before C++17, two question marks may start a trigraph.
        return super.quote(text).replaceAll("(?<=\\?)\\?", "\\\\?");
    }

    @Override
    public String escape(String character) {
        return escapeBytes(character, "\\%03o");
    }

    @Override
    String factory(String className) {
        return className + "::create";
    }

    @Override
    List<CodeFragment> members(List<CodeFragment> actions) {
        return Stream.concat(actions.stream(), Stream.of(CodeFragment.of("nullptr")))
                .toList();
    }

    @Override
    CodeFragment callback(CodeFragment statement) {
        return CodeFragment.call("CallFuncN::create([=](Node* " + Identifiers.TARGET + ") {", List.of(statement), "})");
    }

    @Override
    public void prologue(CodeWriter out, String module, List<String> imports) {
        String guard = module.replaceAll(SCOPE + "|(?<=[a-z0-9])(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
        // A short name such as "ui" would else share its guard with a header of the game's.
        guard += guard.endsWith("ANIMATIONS") ? "_H" : "_KINORA_H";
        out.comment(EngineHeader.of(engine));
        out.line("#ifndef " + guard);
        out.line("#define " + guard);
        out.blankLine();
        out.line("#include \"" + library() + ".h\"");
        imports.stream().flatMap(String::lines).forEach(out::line);
        out.paragraph(HANDLE);
        out.blankLine();
    }

    @Override
    public int openModule(CodeWriter out, String module) {
        out.line("namespace " + module.replace(SCOPE, " { namespace ") + " {");
        out.blankLine();
        out.line("using namespace " + spell(library()) + ";");
        return 0;
    }

    /** A variable hides no namespace, but a namespace hides the engine's class of that name. */
    @Override
    public boolean reserves(String module) {
        if (Character.isUpperCase(module.charAt(0))) {
            return super.reserves(module)
                    || Catalog.ALL.stream().anyMatch(type -> type.name().equals(module));
        }
        return List.of("std", "cocos2d", "ax").contains(module) || Identifiers.isReserved(module);
    }

    @Override
    public void closeModule(CodeWriter out, String module, List<String> functions) {
        out.line("}".repeat(module.split(SCOPE, -1).length) + " // namespace " + module);
        out.blankLine();
        out.line("#endif");
    }

    @Override
    public void openFunction(CodeWriter out, String module, String result, String name, List<Argument> arguments) {
        List<CodeFragment> declared = arguments.stream()
                .map(argument -> CodeFragment.of(argument.type() + " " + argument.name()
                        + argument.fallback().map(value -> " = " + value).orElse("")))
                .toList();
        out.line(CodeFragment.call("inline " + result + " " + name, declared));
        out.open("{");
    }
}
