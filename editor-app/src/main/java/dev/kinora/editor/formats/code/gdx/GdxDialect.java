package dev.kinora.editor.formats.code.gdx;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.FunctionScope;
import dev.kinora.editor.formats.code.printing.HelperFunctions;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.PlaySyntax;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.editor.formats.code.printing.Syntax;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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
            "libgdx/looks.java.txt",
            "libgdx/text.java.txt",
            "libgdx/order.java.txt",
            "libgdx/sound.java.txt",
            "libgdx/motions.java.txt");
    private static final Pattern SMALL_WHOLE = Pattern.compile("-?[0-9]{1,7}");
    private static final Pattern CLASS_NAME = Pattern.compile("[A-Z]\\w*");

    private static final Set<String> INNER_CLASSES = Set.of("Nodes", PlaySyntax.EVENTS);

    private final String fileStem;
    private final String packageName;

    public GdxDialect(String fileStem, String packageName) {
        super(
                Syntax.JAVA,
                HELPERS,
                Map.of(
                        "Vec2",
                        "new Vector2",
                        "const Nodes&",
                        "Nodes",
                        "Node*",
                        "Actor",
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
    public PlaySyntax playSyntax(PrintContext context) {
        context.use("Group");
        return new GdxPlaySyntax(context);
    }

    @Override
    public boolean needsBlocks(int variables, AnimationSpec animation) {
        return variables > GdxPlaySyntax.MOST_NODES
                || 80L * variables
                                + animation.tracks().stream()
                                        .mapToLong(
                                                track -> bytesFor(track.action().played()))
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
        bytes += action.writes(Property.TEXT) ? 6 : 0;
        bytes += 30L * action.values().derivations().size();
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
        boolean usable = CLASS_NAME.matcher(fileStem).matches()
                && !HELPERS.mentions(fileStem)
                && !INNER_CLASSES.contains(fileStem);
        out.line("/** Each actor needs its node's name, and its origin at the node's anchor. */");
        out.open((usable ? "public final class " + fileStem : "final class " + module) + " {");
        out.line("private " + (usable ? fileStem : module) + "() {}");
        return 1;
    }

    @Override
    public void closeModule(CodeWriter out, String module, List<String> functions) {
        out.close("}");
    }

    /** Java has no default values or conversions, so overloads pass the parameters and take a root for the nodes. */
    @Override
    public void openFunction(CodeWriter out, String module, String result, String name, List<Argument> arguments) {
        List<Argument> required = arguments.stream()
                .filter(argument -> argument.parameterValue().isEmpty())
                .toList();
        String start = "public static " + result + " " + name + "(";
        Function<Stream<String>, CodeFragment> passing =
                values -> CodeFragment.call(name, values.map(CodeFragment::of).toList())
                        .within(result.equals("void") ? "" : "return ", "");
        for (List<Argument> taken : Stream.of(required, arguments).distinct().toList()) {
            if (taken.get(0).name().equals(Identifiers.GIVEN)) {
                List<Argument> rest = taken.subList(1, taken.size());
                head(
                        out,
                        start,
                        Stream.concat(
                                        Stream.of(new Argument("Group", Identifiers.ROOT, Optional.empty())),
                                        rest.stream())
                                .toList());
                out.statement(passing.apply(Stream.concat(
                        Stream.of("new Nodes(root)"), rest.stream().map(Argument::name))));
                out.close("}");
                out.blankLine();
            }
            head(out, start, taken);
            if (taken.size() < arguments.size()) {
                out.statement(passing.apply(arguments.stream()
                        .map(argument -> argument.parameterValue().orElse(argument.name()))));
                out.close("}");
                out.blankLine();
            }
        }
    }

    @Override
    public void openBuilder(CodeWriter out, String table, String result, String name, List<Argument> arguments) {
        head(out, "private static " + result + " " + name + "(", arguments);
    }

    private void head(CodeWriter out, String start, List<Argument> arguments) {
        Stream<String> declared = arguments.stream().map(argument -> spell(argument.type()) + " " + argument.name());
        out.open(CodeFragment.call(start, declared.map(CodeFragment::of).toList(), ") {"));
    }
}
