package dev.kinora.internal.text;

import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The words of one resource bundle, which are {@link MessageFormat} patterns. All text is worded here: labels by {@link
 * #get}, and a {@link Message} when it is shown. A language that the bundle lacks gives English.
 *
 * @param language that of labels, or null for the default locale's
 */
public record Texts(String bundleName, @Nullable Locale language) {
    private static final int LONGEST_EXCERPT = 300;

    /** Finding a resource searches every module, and most classes of a package ask for the same one. */
    private static final Map<String, Texts> OF_PACKAGE = new ConcurrentHashMap<>();

    /** What the bundles call {@code Ctrl+}. */
    private static final String SHORTCUT_KEY = System.getProperty("os.name").startsWith("Mac") ? "Cmd+" : "Ctrl+";

    /** A marked name with its quotes, and with the spaces that Chinese puts round a Latin word. */
    private static final Pattern NAME = Pattern.compile("(?<before>(?:(?<=[\\p{IsHan}，；：]) )?[\"“]?)"
            + "<(?<kind>kind:)?(?:\\{(?<argument>\\d)}|(?<name>\\w+))>"
            + "(?<after>[\"”]?(?: (?=\\p{IsHan}))?)");

    public static Texts named(String bundleName) {
        return new Texts(bundleName, null);
    }

    /** The {@code text.properties} of the nearest package that holds {@code member} and has one. */
    public static Texts of(Class<?> member) {
        return OF_PACKAGE.computeIfAbsent(member.getPackageName(), name -> {
            String holder = name;
            while (member.getResource("/" + holder.replace('.', '/') + "/text.properties") == null) {
                holder = holder.substring(0, holder.lastIndexOf('.'));
            }
            return named(holder + ".text");
        });
    }

    /** The same labels in one fixed language. */
    public Texts in(Locale fixed) {
        return new Texts(bundleName, fixed);
    }

    /** A label, in which numbers can choose between plurals. */
    public String get(String key, Object... arguments) {
        String pattern = bundle().getString(key).replace("Ctrl+", SHORTCUT_KEY);
        return arguments.length == 0 ? pattern : MessageFormat.format(pattern, arguments);
    }

    public boolean has(String key) {
        return bundle(Locale.ROOT).containsKey(key);
    }

    public Message error(String key, Object... arguments) {
        return message(Severity.ERROR, key, arguments);
    }

    public Message warning(String key, Object... arguments) {
        return message(Severity.WARNING, key, arguments);
    }

    /** Also for advice, and for a phrase that is an argument of another message. */
    public Message remark(String key, Object... arguments) {
        return message(Severity.REMARK, key, arguments);
    }

    /** Numbers are spelled at once, so that they read the same in every language. */
    public Message message(Severity severity, String key, Object... arguments) {
        List<Object> kept = Arrays.stream(arguments)
                .map(each -> each instanceof Message || each instanceof Excerpt ? each : String.valueOf(each))
                .toList();
        return new Message(severity, key, this, key, kept, Location.ROOT, null);
    }

    /**
     * Words a message. Its pattern marks the file's names, as in {@code <RunAction>}, {@code <{0}>} or {@code
     * <kind:{1}>}, and those that have a title in the vocabulary show it, in quotes.
     */
    String word(String key, List<Object> arguments, Locale locale, Vocabulary vocabulary) {
        List<String> shown = new ArrayList<>();
        arguments.forEach(argument -> shown.add(show(argument, locale, vocabulary)));
        Matcher mark = NAME.matcher(vocabulary.requote(bundle(locale).getString(key)));
        String pattern = mark.replaceAll(found -> {
            String index = mark.group("argument");
            String name = index == null ? mark.group("name") : shown.get(Integer.parseInt(index));
            shown.add((mark.group("kind") == null ? vocabulary.title(name) : vocabulary.kindTitle(name))
                    .map(title -> "“" + title + "”")
                    .orElse(mark.group("before") + name + mark.group("after")));
            return "{" + (shown.size() - 1) + "}";
        });
        return MessageFormat.format(pattern, shown.toArray());
    }

    private static String show(Object argument, Locale locale, Vocabulary vocabulary) {
        if (argument instanceof Excerpt excerpt) {
            String whole = show(excerpt.whole(), locale, vocabulary);
            return whole.length() > LONGEST_EXCERPT ? whole.substring(0, LONGEST_EXCERPT) + "..." : whole;
        }
        return argument instanceof Message part ? part.text(locale, vocabulary) : argument.toString();
    }

    /** For FXML. */
    public ResourceBundle bundle() {
        return bundle(language == null ? Locale.getDefault() : language);
    }

    private ResourceBundle bundle(Locale locale) {
        if (locale.getLanguage().equals(Locale.ENGLISH.getLanguage())) {
            return ResourceBundle.getBundle(bundleName, Locale.ROOT);
        }
        ResourceBundle found = ResourceBundle.getBundle(bundleName, locale);
        // getBundle falls back to the default locale first, and a named module may not turn that off with a Control.
        return found.getLocale().getLanguage().equals(locale.getLanguage())
                ? found
                : ResourceBundle.getBundle(bundleName, Locale.ROOT);
    }
}
