package dev.kinora.editor.formats.code.printing;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The small functions that a language's printed code may call. In their files, each follows a line {@code //: name}. A name
 * that must be imported or included is a helper too, whose source is that line.
 */
public final class HelperFunctions {
    private static final Pattern HEADING = Pattern.compile("(?m)^(?://|--): (\\w+)\\R");

    private final List<String> unread;
    private final Map<String, String> sources = new LinkedHashMap<>();
    private final Map<String, Set<String>> needs = new HashMap<>();
    private final Set<String> words = new HashSet<>();

    /** A helper may call those that stand before it, in its own file or an earlier one. */
    public HelperFunctions(String... files) {
        unread = new ArrayList<>(List.of(files));
    }

    /** Every dialect is made when the program starts, but few of them get to print. */
    private synchronized void readFiles() {
        unread.forEach(file -> read(resource(file)));
        unread.clear();
    }

    private void read(String text) {
        List<MatchResult> headings = HEADING.matcher(text).results().toList();
        for (int index = 0; index < headings.size(); index++) {
            int end = index + 1 < headings.size() ? headings.get(index + 1).start() : text.length();
            String name = headings.get(index).group(1);
            String source = text.substring(headings.get(index).end(), end).strip();
            Set<String> needed = new HashSet<>(Set.of(name));
            for (String word : wordsOf(source)) {
                words.add(word);
                needed.addAll(needs.getOrDefault(word, Set.of()));
            }
            sources.put(name, source);
            needs.put(name, needed);
        }
    }

    /** The words that may name a helper: those of neither a comment nor a member. */
    private static List<String> wordsOf(String source) {
        return List.of(
                source.replaceAll("(?m)^\\s*(//|--|/\\*).*|(?<!\\.)\\.\\w+", "").split("\\W+", -1));
    }

    /** Whether any helper's code uses a word, in which case nothing else may have that name. */
    public boolean mentions(String word) {
        return has(word) || words.contains(word);
    }

    public boolean has(String name) {
        readFiles();
        return sources.containsKey(name);
    }

    /** The text of those helpers and of the ones that they call, which come first. */
    public List<String> sourcesOf(Set<String> used) {
        readFiles();
        Set<String> all = new HashSet<>();
        used.forEach(name -> all.addAll(Objects.requireNonNull(needs.get(name), name)));
        return sources.keySet().stream().filter(all::contains).map(sources::get).toList();
    }

    public static String resource(String file) {
        try (InputStream in = Objects.requireNonNull(HelperFunctions.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
