package dev.kinora.editor.manual;

import static dev.kinora.editor.manual.MarkdownTable.code;
import static dev.kinora.editor.manual.MarkdownTable.listed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.checks.RuleTables;
import dev.kinora.editor.cli.Main;
import dev.kinora.editor.edit.document.BuiltInMotions;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.registry.Formats;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.spec.ParameterValue;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.NumberFormat;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The generated parts of the manual are current. With {@code -Dregenerate=true} they are written again. */
class ReferenceTablesTest {
    private static final Path DOCS = Path.of("../docs");

    private static SchemaTables schema() throws IOException {
        return new SchemaTables(DOCS.resolve("kinora.schema.json"));
    }

    private static void assertRegion(String page, String name, String generated) throws IOException {
        Path file = DOCS.resolve(page);
        String text = Files.readString(file);
        Matcher region = Pattern.compile("(?s)<!-- generated: " + name + " -->\n(.*?)<!-- end -->")
                .matcher(text);
        assertThat(region.find()).as("%s has a region named %s", page, name).isTrue();
        String expected = "\n" + generated + "\n";
        if (Boolean.getBoolean("regenerate")) {
            Files.writeString(file, text.substring(0, region.start(1)) + expected + text.substring(region.end(1)));
        } else {
            assertThat(region.group(1))
                    .as("%s in docs/%s; run ReferenceTablesTest with -Dregenerate=true to write it again", name, page)
                    .isEqualTo(expected);
        }
    }

    @Test
    void actionsAndCurves() throws IOException {
        ActionTables tables = new ActionTables(schema());
        assertRegion("actions.md", "actions", tables.actions());
        assertRegion("actions.md", "curves", tables.curves());
    }

    @Test
    void builtInMotions() throws IOException {
        ResourceBundle words = ResourceBundle.getBundle("dev.kinora.editor.ui.palette.text", Locale.ROOT);
        MarkdownTable table = new MarkdownTable("motion", "parameters", "does");
        for (MotionSpec motion : BuiltInMotions.ALL) {
            table.row(
                    code(motion.name()),
                    listed(motion.parameters().entrySet().stream()
                            .map(each -> code(each.getKey()) + " (" + written(each.getValue()) + ")")),
                    words.getString("builtIn." + motion.name() + ".about"));
        }
        assertRegion("motions.md", "built-in", table.toString());
    }

    private static String written(ParameterValue value) {
        NumberFormat number = NumberFormat.getInstance(Locale.ROOT);
        return value.pair()
                ? "[" + number.format(value.x()) + ", " + number.format(value.y()) + "]"
                : number.format(value.x());
    }

    @Test
    void fieldsOfTheStageAndNodes() throws IOException {
        SchemaTables tables = schema();
        assertRegion("file-format.md", "stage", tables.stage());
        assertRegion("file-format.md", "nodes", tables.nodes());
    }

    @Test
    void errorsAndWarnings() throws IOException {
        assertRegion("checks.md", "errors", RuleTables.of(true));
        assertRegion("checks.md", "warnings", RuleTables.of(false));
    }

    @Test
    void exportFormats() throws IOException {
        MarkdownTable table = new MarkdownTable("`--to`", "format", "file", "animations in a file", "options");
        for (Format format : Formats.ALL) {
            table.row(
                    code(format.id()),
                    format.title(),
                    code(format.extension()),
                    format.takesEveryAnimation() ? "all" : "one",
                    listed(format.options().stream().map(option -> code("--" + option.name()))));
        }
        assertRegion("exporting.md", "formats", table.toString());
    }

    @Test
    void commandsAndTheirFlags() throws IOException {
        Matcher commands = Pattern.compile("(?m)^  ([a-z]+)  ").matcher(help("--help"));
        assertThat(commands.find()).isTrue();
        do {
            String command = commands.group(1);
            assertRegion("command-line.md", command, "```\n" + help(command, "--help") + "\n```\n");
        } while (commands.find());
    }

    private static String help(String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(Main.run(out, out, arguments)).isZero();
        return String.join(
                "\n",
                out.toString(StandardCharsets.UTF_8)
                        .strip()
                        .lines()
                        .map(String::stripTrailing)
                        .toList());
    }
}
