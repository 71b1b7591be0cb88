package dev.kinora.editor.code;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Java 8 for libGDX's scene2d, as one class. */
final class GdxDialect extends Dialect {
    /** Java's limit on the code of one method, less a margin for the estimate. */
    static final int MOST_BYTES = 60_000;

    private static final Helpers HELPERS = new Helpers("helpers.java.txt");
    private static final Pattern SMALL_WHOLE = Pattern.compile("-?[0-9]{1,7}");
    private static final Pattern CLASS_NAME = Pattern.compile("[A-Z]\\w*");

    private final String fileStem;
    private final String packageName;

    GdxDialect(String fileStem, String packageName) {
        super(
                HELPERS,
                Map.of(
                        "Vec2", "new Vector2",
                        "Node*", "Group",
                        "const Vec2&", "Vector2",
                        "const OnEvent&", "OnEvent"));
        this.fileStem = fileStem;
        this.packageName = packageName;
    }

    @Override
    public Dialect inFile(String stem, String javaPackage) {
        return new GdxDialect(stem, javaPackage);
    }

    @Override
    TrackPrinter trackPrinter(Scope scope) {
        return new GdxPrinter(scope);
    }

    @Override
    String dot() {
        return ".";
    }

    @Override
    String declarer() {
        return "Actor ";
    }

    @Override
    String number(float value) {
        String digits = super.number(value);
        return SMALL_WHOLE.matcher(digits).matches() ? digits : digits + "f";
    }

    @Override
    String escape(String character) {
        return escapeUnits(character);
    }

    @Override
    Phrase child(Printing printing, String parent, String name) {
        return printing.call("child", Phrase.of(parent), printing.text(name));
    }

    @Override
    boolean needsBlocks(int variables, AnimationSpec animation) {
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
    void inBlock(Printing printing, Page page, Runnable statements) {
        page.line(printing.use("inOwnMethod") + "(() -> {");
        page.indent();
        statements.run();
        page.close("});");
    }

    @Override
    boolean helpersComeLast() {
        return true;
    }

    @Override
    void prologue(Page page, List<String> imports) {
        page.comment("Exported by Kinora for libGDX 1.10 or later.");
        if (!packageName.isEmpty()) {
            page.line("package " + packageName + ";");
        }
        page.gap();
        imports.forEach(page::line);
        page.gap();
    }

    /** Only a class that is named as its file can be public. */
    @Override
    int openModule(Page page, String module) {
        boolean usable = CLASS_NAME.matcher(fileStem).matches() && !HELPERS.mentions(fileStem);
        page.line("/** Each actor needs its node's name, and its origin at the node's anchor. */");
        page.line((usable ? "public final class " + fileStem : "final class " + module) + " {");
        page.indent();
        page.line("private " + (usable ? fileStem : module) + "() {}");
        return 1;
    }

    @Override
    void closeModule(Page page, String module, List<String> functions) {
        page.close("}");
    }

    /** Java has no default values, so an overload passes them. */
    @Override
    void openFunction(Page page, String module, String result, String name, List<Argument> arguments) {
        List<Argument> required =
                arguments.stream().filter(argument -> !hasDefault(argument)).toList();
        if (required.size() < arguments.size()) {
            head(page, name, required);
            page.statement(Phrase.call(
                    name,
                    arguments.stream()
                            .map(argument ->
                                    hasDefault(argument) ? argument.fallback().orElseThrow() : argument.name())
                            .map(Phrase::of)
                            .toList()));
            page.close("}");
            page.gap();
        }
        head(page, name, arguments);
    }

    private static boolean hasDefault(Argument argument) {
        return argument.fallback().isPresent() && !argument.name().equals(Identifiers.ON_EVENT);
    }

    private void head(Page page, String name, List<Argument> arguments) {
        List<Phrase> declared = arguments.stream()
                .map(argument -> Phrase.of(spell(argument.type()) + " " + argument.name()))
                .toList();
        page.line(Phrase.call("public static void " + name + "(", declared, ") {"));
        page.indent();
    }
}
