package dev.kinora.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.edit.document.BuiltInMotions;
import dev.kinora.internal.document.MotionSpec;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps each bundle of both modules in step with its Chinese twin, and with the source that uses it. */
class BundlesTest {
    private static final List<Path> MODULES = List.of(Path.of("../action-core/src/main"), Path.of("src/main"));
    private static final String CHINESE = "_zh.properties";

    /** All that a Chinese text may say without a Chinese character. */
    private static final Set<String> UNTRANSLATED =
            Set.of("Kinora", "English", "By", "To", "Tag", "ID", "X Y W H", "C++", "Lua", "JavaScript");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d+)(,?)");
    private static final Pattern LITERAL = Pattern.compile("\"%?([\\w.-]+)\"");
    private static final Pattern CONSTANT = Pattern.compile("\\b[A-Z][A-Z_]+\\b");

    private static Set<String> literals;
    private static Set<String> names;

    @BeforeAll
    static void readSource() throws IOException {
        StringBuilder all = new StringBuilder();
        for (Path file : files(".java", ".fxml")) {
            all.append(Files.readString(file));
        }
        String source = all.toString();
        literals =
                LITERAL.matcher(source).results().map(found -> found.group(1)).collect(Collectors.toSet());
        names = Stream.of(
                        literals.stream(),
                        CONSTANT.matcher(source).results().map(MatchResult::group),
                        BuiltInMotions.ALL.stream().map(MotionSpec::name),
                        BuiltInMotions.ALL.stream().flatMap(motion -> motion.parameters().keySet().stream()))
                .flatMap(Function.identity())
                .map(BundlesTest::asConstant)
                .collect(Collectors.toSet());
    }

    static List<Path> bundles() throws IOException {
        return files(".properties").stream()
                // Icon codes are the same in every language.
                .filter(file -> !file.endsWith("icons.properties"))
                .map(file -> Path.of(file.toString().replace(CHINESE, ".properties")))
                .distinct()
                .toList();
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void chineseHasTheSameKeysAndPlaceholders(Path bundle) throws IOException {
        Map<String, String> english = read(bundle);
        Map<String, String> chinese = read(twin(bundle));

        assertThat(chinese.keySet()).containsExactlyInAnyOrderElementsOf(english.keySet());
        english.forEach((key, pattern) -> {
            assertThat(placeholders(chinese.get(key), false)).as(key).isEqualTo(placeholders(pattern, false));
            assertThat(placeholders(pattern, true))
                    .as("the arguments of %s that are known to be numbers", key)
                    .containsAll(placeholders(chinese.get(key), true));
        });
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void everyPatternFormatsWhole(Path bundle) throws IOException {
        for (Path file : List.of(bundle, twin(bundle))) {
            read(file).forEach((key, pattern) -> {
                for (int count = 0; count <= 2; count++) {
                    Object[] arguments = Collections.nCopies(10, count).toArray();
                    assertThat(MessageFormat.format(pattern, arguments)).as(key).doesNotContain("{", "}");
                }
                // MessageFormat drops a lone one, and Texts, which skips it without arguments, would show a pair.
                boolean formatted =
                        pattern.contains("{") || !bundle.toUri().getPath().contains("/editor/ui/");
                String lone = formatted ? pattern.replace("''", "") : pattern;
                assertThat(lone)
                        .as("%s in %s: write ’, or '' beside arguments", key, file)
                        .doesNotContain("'");
            });
        }
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void chineseIsTranslatedAndSaysByWhom(Path bundle) throws IOException {
        assertThat(Files.readAllLines(twin(bundle)).get(0)).startsWith("#").contains("model-translated");
        read(twin(bundle)).forEach((key, pattern) -> {
            String words = pattern.replaceAll("\\{\\d+}|[^\\p{L}+ ]", "").strip();
            if (!words.isEmpty() && !UNTRANSLATED.contains(words)) {
                assertThat(words).as(key).containsPattern("\\p{IsHan}");
            }
        });
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void theSourceUsesEveryKey(Path bundle) throws IOException {
        assertThat(read(bundle).keySet().stream().filter(key -> !isUsed(key))).isEmpty();
    }

    /** Whether the source spells the key out, or has all the pieces of {@code "prefix." + name + ".suffix"}. */
    private static boolean isUsed(String key) {
        if (literals.contains(key) || (!key.contains(".") && isName(key))) {
            return true;
        }
        for (int cut = 1; cut < key.length(); cut++) {
            String start = key.substring(0, cut);
            String rest = key.substring(cut);
            boolean prefix = start.endsWith(".") || (start.contains(".") && Character.isUpperCase(rest.charAt(0)));
            if ((prefix && literals.contains(start) && isName(rest))
                    || (rest.startsWith(".") && literals.contains(rest) && isUsed(start))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isName(String name) {
        return Stream.of(name.split("\\.")).allMatch(part -> part.matches("\\d*") || names.contains(asConstant(part)));
    }

    private static String asConstant(String name) {
        return name.replaceAll("[-_]", "").toUpperCase(Locale.ROOT);
    }

    private static Set<String> placeholders(String pattern, boolean onlyNumbers) {
        return PLACEHOLDER
                .matcher(pattern)
                .results()
                .filter(found -> !onlyNumbers || !found.group(2).isEmpty())
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
    }

    private static Path twin(Path bundle) {
        return Path.of(bundle.toString().replace(".properties", CHINESE));
    }

    private static Map<String, String> read(Path file) throws IOException {
        Properties properties = new Properties();
        try (Reader reader = Files.newBufferedReader(file)) {
            properties.load(reader);
        }
        return properties.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, properties::getProperty));
    }

    private static List<Path> files(String... endings) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path module : MODULES) {
            try (Stream<Path> all = Files.walk(module)) {
                all.filter(file -> Stream.of(endings).anyMatch(file.toString()::endsWith))
                        .sorted()
                        .forEach(found::add);
            }
        }
        return found;
    }
}
