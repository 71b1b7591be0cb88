package dev.kinora.editor.formats.code.gdx;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.FunctionScope;
import dev.kinora.editor.formats.code.printing.HelperFunctions;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.editor.formats.code.printing.Syntax;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Java 8 for libGDX's scene2d, as one class. */
public final class GdxDialect extends Dialect {
    /** Java's limit on the code of one method, less a margin for the estimate. */
    static final int MOST_BYTES = 60_000;

    private static final HelperFunctions HELPERS = new HelperFunctions(
            "libgdx/imports.java.txt",
            "libgdx/lookups.java.txt",
            "libgdx/playback.java.txt",
            "libgdx/curves.java.txt",
            "libgdx/groups.java.txt",
            "libgdx/moves.java.txt",
            "libgdx/actions.java.txt",
            "libgdx/looks.java.txt");
    private static final Pattern SMALL_WHOLE = Pattern.compile("-?[0-9]{1,7}");
    private static final Pattern CLASS_NAME = Pattern.compile("[A-Z]\\w*");

    private final String fileStem;
    private final String packageName;

    public GdxDialect(String fileStem, String packageName) {
        super(
                Syntax.JAVA,
                HELPERS,
                Map.of(
                        "Vec2",
                        "new Vector2",
                        "Play",
                        "new Playback",
                        "Node*",
                        "Group",
                        "const Vec2&",
                        "Vector2",
                        "const OnEvent&",
                        "OnEvent"));
        this.fileStem = fileStem;
        this.packageName = packageName;
    }

    @Override
    public Dialect inFile(String stem, String javaPackage) {
        return new GdxDialect(stem, javaPackage);
    }

    @Override
    public TrackPrinter trackPrinter(FunctionScope scope) {
        return new GdxPrinter(scope);
    }

    @Override
    public String number(float value) {
        String digits = super.number(value);
        return SMALL_WHOLE.matcher(digits).matches() ? digits : digits + "f";
    }

    @Override
    public CodeFragment child(PrintContext context, String parent, String name) {
        return context.call("findChild", CodeFragment.of(parent), context.text(name));
    }

    @Override
    public boolean needsBlocks(int variables, AnimationSpec animation) {
        return 20L * variables
                        + animation.tracks().stream()
                                .mapToLong(track -> bytesFor(track.action()))
                                .sum()
                > MOST_BYTES;
    }

    /** No less than the bytecode that builds an action. */
    static long bytesFor(ActionSpec action) {
        long bytes = 9
                + 16L * action.get(Fields.POINTS).size()
                + 21L * action.get(Fields.FRAMES).size();
        for (Field<?> field : action.type().fields()) {
            bytes += switch (field.kind()) {
                case PAIR, NUMBER_OR_PAIR, COLOR_DELTA -> 9;
                default -> 4;
            };
        }
        return bytes
                + action.children().stream().mapToLong(GdxDialect::bytesFor).sum();
    }

    @Override
    public void inBlock(PrintContext context, CodeWriter out, Runnable statements) {
        out.open(context.use("inOwnMethod") + "(() -> {");
        statements.run();
        out.close("});");
    }

    @Override
    public void prologue(CodeWriter out, List<String> imports) {
        out.comment("Exported by Kinora for libGDX 1.10 or later.");
        if (!packageName.isEmpty()) {
            out.line("package " + packageName + ";");
        }
        out.blankLine();
        imports.forEach(out::line);
        out.blankLine();
    }

    /** Only a class that is named as its file can be public. */
    @Override
    public int openModule(CodeWriter out, String module) {
        boolean usable = CLASS_NAME.matcher(fileStem).matches() && !HELPERS.mentions(fileStem);
        out.line("/** Each actor needs its node's name, and its origin at the node's anchor. */");
        out.open((usable ? "public final class " + fileStem : "final class " + module) + " {");
        out.line("private " + (usable ? fileStem : module) + "() {}");
        return 1;
    }

    @Override
    public void closeModule(CodeWriter out, String module, List<String> functions) {
        out.close("}");
    }

    /** Java has no default values, so an overload passes them. */
    @Override
    public void openFunction(CodeWriter out, String module, String result, String name, List<Argument> arguments) {
        List<Argument> required = arguments.stream()
                .filter(argument -> argument.parameterValue().isEmpty())
                .toList();
        if (required.size() < arguments.size()) {
            head(out, name, required);
            List<CodeFragment> passed = arguments.stream()
                    .map(argument -> CodeFragment.of(argument.parameterValue().orElse(argument.name())))
                    .toList();
            out.statement(CodeFragment.call(name, passed));
            out.close("}");
            out.blankLine();
        }
        head(out, name, arguments);
    }

    private void head(CodeWriter out, String name, List<Argument> arguments) {
        List<CodeFragment> declared = arguments.stream()
                .map(argument -> CodeFragment.of(spell(argument.type()) + " " + argument.name()))
                .toList();
        out.open(CodeFragment.call("public static void " + name + "(", declared, ") {"));
    }
}
