package dev.kinora.editor.assets.library;

import dev.kinora.editor.assets.Assets;
import dev.kinora.internal.spec.FrameSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the runs of pictures that make an animation. */
final class FrameStrips {
    /** How long a picture is shown when its atlas does not say. */
    private static final float DEFAULT_DELAY = 1 / 12f;

    /** An extension, and a mark of density such as {@code @2x}, whose digit is not a frame number. */
    private static final Pattern ENDING = Pattern.compile("(@\\d{1,2}x)?(\\.pvr)?(\\.\\p{Alpha}\\p{Alnum}{0,9})?$");

    private static final Pattern LAST_NUMBER = Pattern.compile("(?<!\\d)\\d++(?=\\D*+$)");
    private static final String PUNCTUATION = "[-_./:#()\\[\\]\\s]";

    /** What the pictures of one strip share: all but their number. */
    private record NamePattern(String before, String after, String ending) {}

    private FrameStrips() {}

    /**
     * The strips of pictures whose names differ only in their last number. A strip whose names are only numbers is
     * called {@code fallbackName}.
     */
    static List<Asset.Strip> numbered(List<Asset.Still> pictures, String fallbackName, Assets assets) {
        Map<NamePattern, List<Asset.Still>> byPattern = new LinkedHashMap<>();
        for (Asset.Still picture : NaturalOrder.sorted(pictures, Asset::name)) {
            String stem = ENDING.matcher(picture.name()).replaceFirst("");
            Matcher number = LAST_NUMBER.matcher(stem);
            if (number.find()) {
                NamePattern pattern = new NamePattern(
                        stem.substring(0, number.start()),
                        stem.substring(number.end()),
                        picture.name().substring(stem.length()));
                byPattern.computeIfAbsent(pattern, key -> new ArrayList<>()).add(picture);
            }
        }
        return byPattern.entrySet().stream()
                .filter(pattern -> pattern.getValue().size() > 1)
                .map(pattern -> of(nameOf(pattern.getKey(), fallbackName), pattern.getValue(), assets))
                .toList();
    }

    private static String nameOf(NamePattern pattern, String fallbackName) {
        String name = Stream.of(pattern.before(), pattern.after())
                .map(part -> part.replaceAll("^" + PUNCTUATION + "++|" + PUNCTUATION + "{1,4}$", ""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("_"));
        return name.isEmpty() ? fallbackName : name;
    }

    /** A strip that keeps its pictures' own durations, as multiples of the shortest. */
    static Asset.Strip of(String name, List<Asset.Still> run, Assets assets) {
        List<Float> seconds = run.stream()
                .map(picture -> assets.hints(picture.path()).seconds())
                .map(stated -> stated > 0 ? stated : DEFAULT_DELAY)
                .toList();
        float shortest = Collections.min(seconds);
        List<FrameSpec> frames = IntStream.range(0, run.size())
                .mapToObj(i -> new FrameSpec(run.get(i).path(), Math.round(seconds.get(i) / shortest * 1e4) / 1e4f))
                .toList();
        return new Asset.Strip(name, run.stream().distinct().toList(), frames, shortest);
    }
}
