package dev.kinora.internal.text;

import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The messages of one resource bundle, which are {@link MessageFormat} patterns. A language that the bundle lacks gives
 * English, whatever the default locale.
 */
public record Wording(String bundle) {
    /** A marked name with its quotes, and with the spaces that Chinese puts round a Latin word. */
    private static final Pattern NAME = Pattern.compile("(?<before>(?:(?<=[\\p{IsHan}，；：]) )?[\"“]?)"
            + "<(?<kind>kind:)?(?:\\{(?<detail>\\d)}|(?<name>\\w+))>"
            + "(?<after>[\"”]?(?: (?=\\p{IsHan}))?)");

    /** Details are quoted as they are, so a number reads the same in every language. */
    public String get(Locale locale, String key, Object... details) {
        return MessageFormat.format(
                in(locale).getString(key),
                Arrays.stream(details).map(String::valueOf).toArray());
    }

    /**
     * A message whose pattern marks the file's names, as in {@code <RunAction>}, {@code <{0}>} or {@code <kind:{1}>}.
     * Those that have a title show it, in quotes.
     */
    public String get(Locale locale, Vocabulary vocabulary, String key, List<String> details) {
        List<String> arguments = new ArrayList<>(details);
        Matcher mark = NAME.matcher(in(locale).getString(key));
        String pattern = mark.replaceAll(found -> {
            String detail = mark.group("detail");
            String name = detail == null ? mark.group("name") : details.get(Integer.parseInt(detail));
            arguments.add((mark.group("kind") == null ? vocabulary.title(name) : vocabulary.kindTitle(name))
                    .map(title -> "“" + title + "”")
                    .orElse(mark.group("before") + name + mark.group("after")));
            return "{" + (arguments.size() - 1) + "}";
        });
        return MessageFormat.format(pattern, arguments.toArray());
    }

    public boolean has(String key) {
        return in(Locale.ROOT).containsKey(key);
    }

    public ResourceBundle in(Locale locale) {
        ResourceBundle found = ResourceBundle.getBundle(bundle, locale);
        // getBundle falls back to the default locale first, and a named module may not turn that off with a Control.
        return found.getLocale().getLanguage().equals(locale.getLanguage())
                ? found
                : ResourceBundle.getBundle(bundle, Locale.ROOT);
    }
}
