package dev.kinora.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page of figures. A figure's row starts with its name, and ends in four cells that are written from its result. */
final class SpeedPage {
    private static final Path FILE = Path.of("docs", "speed.md");

    private SpeedPage() {}

    static void record(Result result) throws IOException {
        String name = result.figure().name();
        String unit = result.figure().unit();
        Matcher row = Pattern.compile("(?m)^(\\| `" + Pattern.quote(name) + "` \\|(?:.*\\|)?)(?:[^|\\n]*\\|){4}$")
                .matcher(Files.readString(FILE));
        if (!row.find()) {
            throw new IOException(FILE + " has no row for `" + name + "`");
        }
        String cells = String.format(
                " %s %s | %s %s | **%s** | %s |",
                Result.rounded(result.ours()),
                unit,
                Result.rounded(result.peer()),
                unit,
                Result.rounded(result.ratio()),
                String.join(" ", result.remarks()));
        Files.writeString(FILE, row.replaceFirst("$1" + Matcher.quoteReplacement(cells)));
    }
}
