package dev.kinora.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** Compares a trace with the engine's, within the tolerance that its floats allow. */
public final class Traces {
    private static final Set<String> FLOATS = Set.of(
            "x",
            "y",
            "rotationX",
            "rotationY",
            "scaleX",
            "scaleY",
            "skewX",
            "skewY",
            "width",
            "height",
            "value",
            "size",
            "rotation");
    private static final Pattern UNQUOTED_COMMA = Pattern.compile(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)");

    private Traces() {}

    public static List<String> expected(Conformance.TraceCase trace) throws IOException {
        return read(trace.expected());
    }

    public static List<String> read(Path gzipped) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(gzipped))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        }
    }

    public static void assertMatches(String printed, List<String> expected) {
        List<String> actual = printed.lines().toList();
        assertThat(actual).hasSameSizeAs(expected).startsWith(expected.get(0));
        String[] columns = cells(expected.get(0));
        for (int row = 1; row < expected.size(); row++) {
            String[] want = cells(expected.get(row));
            String[] got = cells(actual.get(row));
            assertThat(got).hasSameSizeAs(columns);
            for (int column = 0; column < columns.length; column++) {
                if (!agree(columns[column], got[column], want[column])) {
                    throw new AssertionError("frame %s, node %s: %s is %s, not %s"
                            .formatted(want[0], want[1], columns[column], got[column], want[column]));
                }
            }
        }
    }

    public static String[] cells(String row) {
        return row.indexOf('"') < 0 ? row.split(",", -1) : UNQUOTED_COMMA.split(row, -1);
    }

    private static boolean agree(String column, String actual, String expected) {
        boolean world = column.startsWith("world");
        if (actual.equals(expected) || actual.isEmpty() || expected.isEmpty() || !(world || FLOATS.contains(column))) {
            return actual.equals(expected);
        }
        double wanted = Double.parseDouble(expected);
        return Math.abs(Double.parseDouble(actual) - wanted) <= (world ? 0.01 : 0.001) + 1e-5 * Math.abs(wanted);
    }
}
